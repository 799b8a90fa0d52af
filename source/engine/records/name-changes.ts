import {fold} from '../input/plain-text.js';
import type {Entry} from './entry.js';

/** A removed player's entries are kept under this name, because their friends' results still need them. */
export const NOBODY = '';

export function isNameChange({kind}: Entry): boolean {
  return kind === 'rename' || kind === 'remove';
}

/** The entries, oldest first, each under the name that its player has now. A change applies to what came before it. */
export function underLatestNames(entries: Entry[]): Entry[] {
  if (!entries.some(isNameChange)) return entries;
  const laterNames = new Map<string, string>();
  const latest = (name: string): string => laterNames.get(fold(name)) ?? name;
  const renamed = entries.toReversed().map((entry): Entry => {
    if (entry.kind === 'remove') laterNames.set(fold(entry.name), NOBODY);
    if (entry.kind === 'rename')
      laterNames.set(fold(entry.name), latest(entry.to)).set(fold(entry.to), latest(entry.to));
    if (entry.kind === 'match' && entry.friend)
      return {...entry, name: latest(entry.name), friend: latest(entry.friend)};
    return latest(entry.name) === entry.name ? entry : {...entry, name: latest(entry.name)};
  });
  return renamed.reverse();
}
