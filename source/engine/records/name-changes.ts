import {isSamePlayer} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import {type Entry, type NameChangeEntry, orderingTimeOf} from './entry.js';

/** A removed player's entries are kept under this name, because their friends' results still need them. */
export const NOBODY = '';

export function isNameChange(entry: Entry): entry is NameChangeEntry {
  return entry.kind === 'rename' || entry.kind === 'remove';
}

/** Gives the same entries, each under the name that its player has now. A change applies to what came before it. */
export function underLatestNames(entries: Entry[]): Entry[] {
  if (!entries.some(isNameChange)) return entries;
  const ordered = entries.toSorted((one, other) => orderingTimeOf(one) - orderingTimeOf(other));
  const laterNames = new Map<string, string>();
  const latest = (name: string): string => laterNames.get(fold(name)) ?? name;
  const renamed = new Map<Entry, {name: string; friend?: string}>();
  for (const entry of ordered.toReversed()) {
    if (entry.kind === 'remove') laterNames.set(fold(entry.name), NOBODY);
    else if (entry.kind === 'rename')
      laterNames.set(fold(entry.name), latest(entry.to)).set(fold(entry.to), latest(entry.to));
    else if (entry.kind === 'match' && entry.friend)
      renamed.set(entry, {name: latest(entry.name), friend: latest(entry.friend)});
    else if (latest(entry.name) !== entry.name) renamed.set(entry, {name: latest(entry.name)});
  }
  const beginnings = beginningsAcrossChanges(ordered);
  return entries.map((entry) => {
    const first = beginnings.get(entry) ?? entry;
    const names = renamed.get(first) ?? {name: first.name};
    return names.name === entry.name && names.friend === undefined ? entry : {...entry, ...names};
  });
}

/** Names the match or card that an entry is a part of, and says whether the entry begins it. */
function partOf(entry: Entry): {whole: string; isFirst: boolean} | undefined {
  if (entry.kind === 'match') return {whole: `match ${entry.match}`, isFirst: entry.throw === 1};
  const card = 'oldCard' in entry ? entry.oldCard : undefined;
  return card && {whole: `card ${card.attempt} ${card.code}`, isFirst: card.slot === 1};
}

/**
 * Another machine may carry on with a match or card under a name that has since been changed. This pairs each
 * such entry with the one that began its match or card, so that both can be given the same name.
 */
function beginningsAcrossChanges(ordered: readonly Entry[]): Map<Entry, Entry> {
  const begunBy = new Map<string, Map<string, Entry>>();
  const begunUnder = (name: string): Map<string, Entry> => {
    const begun = begunBy.get(fold(name)) ?? new Map<string, Entry>();
    begunBy.set(fold(name), begun);
    return begun;
  };
  const beginnings = new Map<Entry, Entry>();
  for (const entry of ordered) {
    if (entry.kind === 'rename')
      for (const [whole, first] of begunUnder(entry.name)) begunUnder(entry.to).set(whole, first);
    const part = partOf(entry);
    if (!part) continue;
    const first = part.isFirst ? undefined : begunUnder(entry.name).get(part.whole);
    if (first) beginnings.set(entry, first);
    else begunUnder(entry.name).set(part.whole, entry);
  }
  return beginnings;
}

/**
 * Says whether a new entry involves a name that this change affects. If so, the entry must be ordered after the
 * change.
 */
export function mustFollow(entry: Entry, change: NameChangeEntry): boolean {
  const names = [entry.name, 'friend' in entry && entry.friend, entry.kind === 'rename' && entry.to];
  const changed = [change.name, isNameChange(entry) && change.kind === 'rename' && change.to];
  return names.some((name) => name && changed.some((other) => other && isSamePlayer(name, other)));
}
