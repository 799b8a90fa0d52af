import {useState} from 'react';
import {type Screen, underPage} from '../../engine/state.js';

/** A bookmark holds a screen's page, or its place in a list, while the rules cover that screen. */
export interface Bookmark {
  /** There is no place until the player has moved. */
  readonly place: number | undefined;
  readonly setPlace: (place: number) => void;
}

export function useBookmark(screen: Screen): Bookmark {
  const {kind} = underPage(screen);
  const [kept, keep] = useState<{kind: Screen['kind']; place?: number}>({kind});
  if (kept.kind !== kind) keep({kind});
  return {place: kept.kind === kind ? kept.place : undefined, setPlace: (place) => keep({kind, place})};
}
