import {useInput} from 'ink';
import {useReducer} from 'react';

/** Changes with every key, whether or not the key does anything. */
export function useKeyCount(): number {
  const [count, countKey] = useReducer((soFar: number) => soFar + 1, 0);
  useInput(countKey);
  return count;
}
