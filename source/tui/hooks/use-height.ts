import {type DOMElement, measureElement} from 'ink';
import {type RefObject, useLayoutEffect, useRef, useState} from 'react';

const PLENTY = 10_000;

/** The rows that a `Box` was given, up to those wanted. One that gets them all is not drawn a second time. */
export function useHeight(wanted = PLENTY): [RefObject<DOMElement | null>, number] {
  const box = useRef<DOMElement>(null);
  const [limit, setLimit] = useState(PLENTY);
  useLayoutEffect(() => {
    const height = box.current ? measureElement(box.current).height : PLENTY;
    setLimit(height < wanted ? height : PLENTY);
  });
  return [box, Math.min(wanted, limit)];
}
