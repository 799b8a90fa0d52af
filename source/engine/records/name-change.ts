import {isSamePlayer} from '../input/names.js';
import type {Entry} from './entry.js';

export type NameChange =
  | {readonly kind: 'rename'; readonly name: string; readonly to: string}
  | {readonly kind: 'remove'; readonly name: string};

/** This takes a removed player's place in a match between friends, so that the other keeps their result. */
export const NOBODY = '';

interface Names {
  readonly name: string;
  readonly friend?: string;
}

/** Says whether an entry still belongs to anyone. */
export function hasPlayer({name, friend = NOBODY}: Names): boolean {
  return name !== NOBODY || friend !== NOBODY;
}

export function nameAfter(change: NameChange, name: string): string {
  if (!isSamePlayer(name, change.name)) return name;
  return change.kind === 'rename' ? change.to : NOBODY;
}

/** Gives the new value of each of an entry's names that is the player's, or nothing if neither is. */
export function namesChangedBy(change: NameChange, {name, friend}: Names): Partial<Names> | undefined {
  const theirs = Object.entries({name, friend}).filter(([, each]) => each && isSamePlayer(each, change.name));
  if (theirs.length === 0) return undefined;
  return Object.fromEntries(theirs.map(([field]) => [field, nameAfter(change, change.name)]));
}

export function afterChange(entries: readonly Entry[], change: NameChange): Entry[] {
  return entries.map((entry) => ({...entry, ...namesChangedBy(change, entry)})).filter(hasPlayer);
}
