import type {Entry, Stamp} from '../engine/records/entry.js';

// Copies of a record share an id, and so count once. An id has one of three forms:
//   5f1c09e27ab430-2         a session's random prefix and a count
//   ~1798113600000-1x9k2f-1  worked out for a record that was saved without one
//   either, and +result      an entry that the importer makes from the record with that id

/**
 * Makes a function that is shown every record in the file's order. To one without an id, it gives an id that its
 * copy gets too: its time, a hash of its content, and a count of those alike in the neighbouring lines of that
 * millisecond.
 */
export function idGiver(): <Saved extends Stamp & {readonly kind: string}>(record: Saved) => Saved {
  const alike = new Map<number, number>();
  let time: number | undefined;
  return (record) => {
    if (record.at !== time && alike.size > 0) alike.clear();
    time = record.at;
    if (record.id) return record;
    const hash = hashOf(JSON.stringify(record));
    // Nobody arrives twice in one millisecond, so a second such visit begins a copy.
    if (record.kind === 'visit' && alike.has(hash)) alike.clear();
    const count = (alike.get(hash) ?? 0) + 1;
    alike.set(hash, count);
    return Object.assign(record, {id: `~${time}-${hash.toString(36)}-${count}`});
  };
}

/** This is FNV-1a. Ids that it made are saved, so it must never change. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export function idMadeFrom({id}: Stamp, kind: Entry['kind']): string {
  return `${id}+${kind}`;
}

export function sourceOf(id: string): string {
  return id.replace(/\+[\w-]+$/, '');
}

export function sessionOf({id}: Stamp): string {
  return id.slice(0, id.lastIndexOf('-') + 1);
}

/**
 * Entries are ordered by time and then by id, so that the order of lines in the file does not matter. An id that was
 * worked out says nothing of order, so those entries stay as they come.
 */
export function oldestFirst(one: Stamp, other: Stamp): number {
  if (one.at !== other.at) return one.at - other.at;
  const id = one.id[0] === '~' ? '' : one.id;
  const otherId = other.id[0] === '~' ? '' : other.id;
  return id.length - otherId.length || (id < otherId ? -1 : Number(id > otherId));
}
