import {type ReactNode, useEffect} from 'react';
import {useKeyCount} from './use-key-count.js';

interface Props {
  readonly onReady: () => void;
  readonly children: ReactNode;
}

/** Reports when a key has had its whole effect. A parent's effects run last, after its children listen anew. */
export function KeyPacer({onReady, children}: Props): ReactNode {
  const keysSeen = useKeyCount();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the count is there to run this once for each key
  useEffect(onReady, [onReady, keysSeen]);
  return children;
}
