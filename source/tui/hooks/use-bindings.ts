import type {Keyboard} from '../../terminal/keyboard.js';
import {KEY} from '../../terminal/keys.js';
import {useKeys} from '../../terminal/use-keys.js';

export interface Hint {
  readonly keys: string;
  readonly does: string;
}

/** One table drives both the input and the footer, so the footer cannot promise a key that does nothing. */
export interface Binding {
  readonly keys: readonly string[] | ((key: string, keyboard: Keyboard) => boolean);
  readonly onPress: (key: string, keyboard: Keyboard) => void;
  /** A binding without a hint works, but is not listed in the footer. */
  readonly hint?: Hint;
}

/** Runs the first binding that has the key. Nothing else hears it, unless that binding passes it on. */
export function useBindings(bindings: readonly Binding[]): void {
  useKeys((key, keyboard) => {
    // These two belong to the terminal layer.
    if (key === KEY.suspend || key === KEY.repaint) return;
    const owner = bindings.find(({keys}) =>
      typeof keys === 'function' ? keys(key, keyboard) : keys.includes(key),
    );
    owner?.onPress(key, keyboard);
  });
}

/** Only the first binding for a key ever runs, so a later hint for the same key is left out. */
export function hintsOf(bindings: readonly Binding[]): Hint[] {
  const hints = bindings.flatMap(({hint}) => hint ?? []);
  return hints.filter((hint) => hints.find(({keys}) => keys === hint.keys) === hint);
}

/** Passes a key on to Ink, for ink-text-input or ink-select-input to act on. */
export const toWidget: Binding['onPress'] = (key, keyboard) => keyboard.passOn(key);

/** A raw terminal does not turn Ctrl+C into a signal by itself. */
export const QUIT: Binding = {
  keys: [KEY.interrupt],
  onPress: () => process.emit('SIGINT', 'SIGINT'),
  hint: {keys: 'Ctrl+C', does: 'quit'},
};

/** Where Esc is the way out, the footer leaves Ctrl+C out. */
export const QUIT_QUIETLY: Binding = {...QUIT, hint: undefined};

export function escapeTo(does: string, onPress: () => void): Binding {
  return {keys: [KEY.escape], onPress, hint: {keys: 'Esc', does}};
}

export function rulesKey(onPress: () => void): Binding {
  return {keys: ['?'], onPress, hint: {keys: '?', does: 'rules'}};
}
