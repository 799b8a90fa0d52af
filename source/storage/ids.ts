import type {Entry, Stamp} from '../engine/records/entry.js';

// Copies of a record share an id and a time, and so count once. An id has one of three forms:
//   5f1c09e27ab430-2           a session's random prefix and a count
//   ~1798113600000-80417256-1  worked out for a record that was saved without one
//   5f1c09e27ab430-2+result    an entry that the importer makes from the record with that id

/**
 * Makes a function that must be called with every record, in the file's order. It gives an id to each record that
 * has none, in such a way that a copy of the record gets the same id. The id joins the record's time, a hash of its
 * content, and a count that tells apart identical records saved in the same millisecond.
 */
export function idGiver(): <Saved extends Stamp & {readonly kind: string}>(record: Saved) => Saved {
  const alike = new Map<number, number>();
  let time: number | undefined;
  return (record) => {
    if (record.at !== time && alike.size > 0) alike.clear();
    time = record.at;
    if (record.id) return record;
    // V8 handles a number of 30 bits fastest.
    const hash = hashOf(record, FNV_BASIS) >>> 2;
    // Nobody arrives twice in one millisecond, so a second such visit begins a copy.
    if (record.kind === 'visit' && alike.has(hash)) alike.clear();
    const count = (alike.get(hash) ?? 0) + 1;
    alike.set(hash, count);
    return Object.assign(record, {id: `~${time}-${hash}-${count}`});
  };
}

const FNV_BASIS = 0x811c9dc5;

const mixed = (hash: number, unit: number): number => Math.imul(hash ^ unit, 0x01000193);

/** FNV-1a over the values, in their order. Ids that it made are saved, so it must never change. */
function hashOf(value: unknown, start: number): number {
  if (typeof value === 'number') return mixed(start, value);
  let hash = start;
  if (typeof value === 'string')
    for (let at = 0; at < value.length; at++) hash = mixed(hash, value.charCodeAt(at));
  else if (typeof value === 'object' && value)
    for (const part of Object.values(value)) hash = hashOf(part, hash);
  return hash;
}

export function idMadeFrom({id}: Stamp, kind: Entry['kind']): string {
  return `${id}+${kind}`;
}

/** Gives the stamp of the record that an entry was made from. */
export function sourceOf({name, at, id}: Stamp): Stamp {
  return {name, at, id: id.replace(/\+[\w-]+$/, '')};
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

/**
 * Recognises copies. Play is saved in order, and a record that is later than all before it cannot be a copy. So the
 * ids, which are slow to index, are indexed only when a record is out of order.
 */
export class SeenIds {
  readonly #indexed = new Set<string>();
  readonly #waiting: string[] = [];
  #latest: Stamp | undefined;

  has(record: Stamp): boolean {
    return !this.#isLatest(record) && this.#lookUp(record.id);
  }

  /** Says whether the record is new. */
  add(record: Stamp): boolean {
    if (this.#isLatest(record)) this.#latest = record;
    else if (this.#lookUp(record.id)) return false;
    this.#waiting.push(record.id);
    return true;
  }

  #isLatest(record: Stamp): boolean {
    return !this.#latest || oldestFirst(this.#latest, record) < 0;
  }

  #lookUp(id: string): boolean {
    for (const each of this.#waiting.splice(0)) this.#indexed.add(each);
    return this.#indexed.has(id);
  }
}
