import {type Key, useInput} from 'ink';

/** One table drives both the input and the footer, so the footer cannot promise a key that does nothing. */
export interface Binding {
  /** What the footer shows. A binding without a hint is a quiet synonym. */
  readonly hint?: {readonly keys: string; readonly does: string; readonly isOptional?: boolean};
  /** Left out when a widget or the terminal layer handles the key. */
  readonly when?: (input: string, key: Key) => boolean;
  readonly run?: () => void;
}

export const QUIT: Binding = {hint: {keys: 'Ctrl+C', does: 'quit'}};

export function escapeTo(does: string, run: () => void): Binding {
  return {hint: {keys: 'Esc', does}, when: (_, key) => key.escape, run};
}

export function optional(binding: Binding): Binding {
  return {...binding, hint: binding.hint && {...binding.hint, isOptional: true}};
}

export function useBindings(bindings: readonly Binding[]): void {
  useInput((input, key) => bindings.find(({when}) => when?.(input, key))?.run?.());
}
