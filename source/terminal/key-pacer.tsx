import {useInput} from 'ink';
import {type ReactNode, useEffect, useReducer} from 'react';

interface Props {
  readonly onReady: () => void;
  readonly children: ReactNode;
}

/** Reports when a key has had its whole effect. A parent's effects run last, after its children listen anew. */
export function KeyPacer({onReady, children}: Props): ReactNode {
  const [keysSeen, seeKey] = useReducer((count: number) => count + 1, 0);
  useInput(seeKey);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the count is there to run this once for each key
  useEffect(onReady, [onReady, keysSeen]);
  return children;
}
