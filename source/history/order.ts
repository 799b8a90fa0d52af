import type {Entry} from '../engine/entry.js';
import {decode, stampOf} from './format.js';

// A file may have been merged, sorted or copied into itself, so its order and its repeats mean nothing.

interface Stamped {
  readonly record: unknown;
  readonly at: number;
  readonly id: string;
}

/** By time, and then by the count that ends each id. Records with no id keep their order within a millisecond. */
export function inOrder(records: readonly unknown[]): Stamped[] {
  return records
    .map((record) => ({record, ...stampOf(record)}))
    .sort(
      (one, other) =>
        one.at - other.at ||
        one.id.length - other.id.length ||
        (one.id < other.id ? -1 : Number(one.id > other.id)),
    );
}

/** A record with an id counts once, however many copies there are. Two alike without one may both be real. */
export function* entriesIn(records: Iterable<Stamped>, skipped = {damaged: 0, newer: 0}): Generator<Entry> {
  const seen = new Set<string>();
  for (const {record, at, id} of records) {
    if (seen.has(id)) continue;
    const entry = decode(record, at);
    if (id && entry !== 'damaged') seen.add(id);
    if (typeof entry === 'string') skipped[entry] += 1;
    else yield entry;
  }
}
