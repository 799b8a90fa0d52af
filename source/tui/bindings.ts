import {type Key, useInput} from 'ink';

export interface Hint {
  readonly keys: string;
  readonly does: string;
  /** A narrow footer leaves out optional hints first, and then the words of obvious ones. */
  readonly isOptional?: boolean;
  readonly isObvious?: boolean;
}

/** One table drives both the input and the footer, so the footer cannot promise a key that does nothing. */
export interface Binding {
  /** A binding without a hint is a quiet synonym. */
  readonly hint?: Hint;
  /** Left out when a widget or the terminal layer handles the key. */
  readonly when?: (input: string, key: Key) => boolean;
  readonly run?: () => void;
}

export const QUIT: Binding = {hint: {keys: 'Ctrl+C', does: 'quit'}};

export function escapeTo(does: string, run: () => void): Binding {
  return {hint: {keys: 'Esc', does}, when: (_, key) => key.escape, run};
}

export function rulesKey(run: () => void): Binding {
  return {hint: {keys: '?', does: 'rules'}, when: (input) => input === '?', run};
}

export function optional(binding: Binding): Binding {
  return {...binding, hint: binding.hint && {...binding.hint, isOptional: true}};
}

/**
 * Ink gives each key to every listener: these bindings, the field, the menu and the animation. All of them
 * see the state from before the key, so their order never matters, and at most one sends an action.
 */
export function useBindings(bindings: readonly Binding[]): void {
  useInput((input, key) => bindings.find(({when}) => when?.(input, key))?.run?.());
}
