import {fold} from '../../engine/input/plain-text.js';
import {NOBODY} from '../../engine/records/name-change.js';
import type {OldRecord} from './old-format.js';

// In format version 3, a rename or removal is a record, which applies to every earlier record of versions 1 to 3.

/** Gives the same records, each under the name that its player has now. */
export function underLatestNames(records: OldRecord[]): OldRecord[] {
  if (!records.some(({kind}) => kind === 'rename' || kind === 'remove')) return records;
  const ordered = records.toSorted((one, other) => (one.orderedAt ?? one.at) - (other.orderedAt ?? other.at));
  const laterNames = new Map<string, string>();
  const latest = (name: string): string => laterNames.get(fold(name)) ?? name;
  const renamed = new Map<OldRecord, {name: string; friend?: string}>();
  for (const record of ordered.toReversed()) {
    if (record.kind === 'remove') laterNames.set(fold(record.name), NOBODY);
    else if (record.kind === 'rename')
      laterNames.set(fold(record.name), latest(record.to)).set(fold(record.to), latest(record.to));
    else if (record.kind === 'match' && record.friend)
      renamed.set(record, {name: latest(record.name), friend: latest(record.friend)});
    else if (latest(record.name) !== record.name) renamed.set(record, {name: latest(record.name)});
  }
  const beginnings = beginningsAcrossChanges(ordered);
  return records.map((record) => {
    const first = beginnings.get(record) ?? record;
    const names = renamed.get(first) ?? {name: first.name};
    return names.name === record.name && names.friend === undefined ? record : {...record, ...names};
  });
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
    if (record.kind === 'rename')
      for (const [whole, first] of begunUnder(record.name)) begunUnder(record.to).set(whole, first);
    const part = partOf(record);
    if (!part) continue;
    const first = part.isFirst ? undefined : begunUnder(record.name).get(part.whole);
    if (first) beginnings.set(record, first);
    else begunUnder(record.name).set(part.whole, record);
  }
  return beginnings;
}
