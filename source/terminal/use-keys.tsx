import {useStdin} from 'ink';
import {type ReactNode, useEffect, useReducer} from 'react';
import type {Keyboard} from './keyboard.js';

function useKeyboard(): Keyboard {
  return useStdin().stdin as unknown as Keyboard;
}

export function useKeys(onKey: (key: string, keyboard: Keyboard) => void): void {
  const keyboard = useKeyboard();
  useEffect(() => {
    const listener = (key: string): void => onKey(key, keyboard);
    keyboard.on('key', listener);
    return () => void keyboard.off('key', listener);
  });
}

/**
 * Tells the keyboard when a key has had its whole effect. React runs a parent's effects last, so by then every
 * child has its new key listener in place.
 */
export function KeyPacer({children}: {readonly children: ReactNode}): ReactNode {
  const keyboard = useKeyboard();
  const [keysSeen, countKey] = useReducer((count: number) => count + 1, 0);
  useKeys(countKey);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the count is there to run this once for each key
  useEffect(keyboard.ready, [keysSeen]);
  return children;
}
