import {type DOMElement, measureElement} from 'ink';
import {type RefObject, useLayoutEffect, useRef, useState} from 'react';

const PLENTY = 10_000;

/** Measures how many of the wanted rows a `Box` was given. Only a box that gets fewer causes a second render. */
export function useHeight(wanted = PLENTY): [RefObject<DOMElement | null>, number] {
  const box = useRef<DOMElement>(null);
  const [limit, setLimit] = useState(PLENTY);
  useLayoutEffect(() => {
    const height = box.current ? measureElement(box.current).height : PLENTY;
    setLimit(height < wanted ? height : PLENTY);
  });
  return [box, Math.min(wanted, limit)];
}
