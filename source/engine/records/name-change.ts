import {isSamePlayer} from '../input/names.js';
import type {Entry} from './entry.js';

export type NameChange =
  | {readonly kind: 'rename'; readonly name: string; readonly to: string}
  | {readonly kind: 'remove'; readonly name: string};

/** This takes a removed player's place in a match between friends, so that the other keeps their result. */
export const NOBODY = '';

/** Says whether an entry still belongs to anyone. */
export function hasPlayer(entry: Pick<Entry, 'name'> & {readonly friend?: string}): boolean {
  return entry.name !== NOBODY || (entry.friend ?? NOBODY) !== NOBODY;
}

/** Gives the entries as they are after a rename or removal. */
export function afterChange(entries: readonly Entry[], change: NameChange): Entry[] {
  const newName = change.kind === 'rename' ? change.to : NOBODY;
  // A player who is joined by another takes the new spelling too.
  const after = (name: string): string =>
    isSamePlayer(name, change.name) || isSamePlayer(name, newName) ? newName : name;
  return entries
    .map((entry) =>
      'friend' in entry && entry.friend !== undefined
        ? {...entry, name: after(entry.name), friend: after(entry.friend)}
        : {...entry, name: after(entry.name)},
    )
    .filter(hasPlayer);
}
