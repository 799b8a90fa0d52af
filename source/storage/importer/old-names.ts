import {isSamePlayer} from '../../engine/input/names.js';
import {fold} from '../../engine/input/plain-text.js';
import {NOBODY} from '../../engine/records/name-change.js';
import {type NameField, nameFieldsOf, type OldRecord, savedName} from './old-format.js';

// In format version 3, a rename or removal is a record, which applies to every earlier record of versions 1 to 3. So
// the name that a record was saved under may not be its player's.

/** The player whom a saved name means. */
export interface Owner {
  /** Their latest name. */
  readonly name: string;
  /** They were removed. That only hid their records, which are still in the file. */
  readonly isHidden: boolean;
}

export function isSameOwner(one: Owner, other: Owner): boolean {
  return one.isHidden === other.isHidden && isSamePlayer(one.name, other.name);
}

/** A rename that a rewrite has edited has been carried out, and applies to nothing more. */
function isNameChange({kind, settled}: OldRecord): boolean {
  return (kind === 'rename' || kind === 'remove') && !settled;
}

/** Makes a function that says whom each name in these records means. They must be oldest first. */
export function ownersIn(records: readonly OldRecord[]): (record: OldRecord, field: NameField) => Owner {
  const ordered = records.some(isNameChange)
    ? records.toSorted((one, other) => (one.orderedAt ?? one.at) - (other.orderedAt ?? other.at))
    : [];
  // Going back in time, this holds whom each changed name means at that moment.
  const meanings = new Map<string, Owner>();
  const meaningOf = (name: string): Owner => meanings.get(fold(name)) ?? {name, isHidden: false};
  const owners = new Map<OldRecord, Partial<Record<NameField, Owner>>>();
  for (const record of ordered.toReversed()) {
    if (isNameChange(record)) {
      const owner = record.kind === 'rename' ? meaningOf(record.to) : {name: record.name, isHidden: true};
      for (const field of nameFieldsOf(record)) meanings.set(fold(savedName(record, field)), owner);
    }
    const fields = nameFieldsOf(record).filter((field) => !record.settled?.includes(field));
    owners.set(
      record,
      Object.fromEntries(fields.map((field) => [field, meaningOf(savedName(record, field))])),
    );
  }
  const beginnings = beginningsAcrossChanges(ordered.filter(({settled}) => !settled?.includes('name')));
  return (record, field) => {
    const own = owners.get(record)?.[field];
    if (!own) return {name: savedName(record, field), isHidden: false};
    return owners.get(beginnings.get(record) ?? record)?.[field] ?? own;
  };
}

/** Gives the same records, each under the names that its players have now, and the names that are hidden. */
export function underLatestNames(records: readonly OldRecord[]): {
  renamed: readonly OldRecord[];
  hiddenNames: string[];
} {
  if (!records.some(isNameChange)) return {renamed: records, hiddenNames: []};
  const ownerOf = ownersIn(records);
  const hiddenNames = new Set<string>();
  const renamed = records.map((record) => {
    const names = nameFieldsOf(record).map((field) => {
      const {name, isHidden} = ownerOf(record, field);
      if (isHidden) hiddenNames.add(name).add(savedName(record, field));
      return [field, isHidden ? NOBODY : name];
    });
    return {...record, ...Object.fromEntries(names)};
  });
  return {renamed, hiddenNames: [...hiddenNames]};
}

/** Names the match or card that a record is a part of, and says whether the record begins it. */
function partOf(record: OldRecord): {whole: string; isFirst: boolean} | undefined {
  if (record.kind === 'match') return {whole: `match ${record.match}`, isFirst: record.throw === 1};
  if (!('slot' in record && record.slot)) return undefined;
  const {attempt, code, slot} = record.slot;
  return {whole: `card ${attempt} ${code}`, isFirst: slot === 1};
}

/**
 * Another machine may have carried on with a match or card under a name that had been changed. This pairs each such
 * record with the one that began its match or card, so that both can be given the same name.
 */
function beginningsAcrossChanges(ordered: readonly OldRecord[]): Map<OldRecord, OldRecord> {
  const begunBy = new Map<string, Map<string, OldRecord>>();
  const begunUnder = (name: string): Map<string, OldRecord> => {
    const begun = begunBy.get(fold(name)) ?? new Map<string, OldRecord>();
    begunBy.set(fold(name), begun);
    return begun;
  };
  const beginnings = new Map<OldRecord, OldRecord>();
  for (const record of ordered) {
    if (record.kind === 'rename' && isNameChange(record))
      for (const [whole, first] of begunUnder(record.name)) begunUnder(record.to).set(whole, first);
    const part = partOf(record);
    if (!part) continue;
    const first = part.isFirst ? undefined : begunUnder(record.name).get(part.whole);
    if (first) beginnings.set(record, first);
    else begunUnder(record.name).set(part.whole, record);
  }
  return beginnings;
}
