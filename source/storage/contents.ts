import type {Entry} from '../engine/records/entry.js';
import {noneSkipped, type Skipped} from '../engine/records/problems.js';
import * as read from './fields.js';
import {recordsIn} from './find-records.js';
import {type Note, recordIn, VERSION} from './format.js';
import {idGiver, oldestFirst, sourceOf} from './ids.js';
import {importOld} from './import-old.js';
import {type OldRecord, oldRecordIn} from './old-format.js';
import {inSteps, type Work} from './work.js';

/** This is what some bytes of a history file hold, whichever releases wrote them. */
export interface Contents {
  /** These are oldest first. Where a record has copies, this has the first in the file. */
  readonly entries: Entry[];
  readonly notes: Note[];
  readonly skipped: Skipped;
  /** An imported record can change what earlier ones mean, so it cannot be read by itself. */
  readonly hasImports: boolean;
}

/** Gives what a JSON value holds, or the reason why it is skipped. */
export function decode(value: unknown): Entry | Note | {kind: 'old'; record: OldRecord} | keyof Skipped {
  try {
    const saved = read.fields(value);
    const version = read.whole(saved.v);
    if (version > VERSION) return 'newer';
    return version === VERSION ? recordIn(saved) : {kind: 'old', record: oldRecordIn(saved)};
  } catch (error) {
    if (error === read.DAMAGE) return 'damaged';
    throw error;
  }
}

/** Adds an id to a set, and says whether it is new there. */
const isFirst = (ids: Set<string>, id: string): boolean => ids.size < ids.add(id).size;

/** `onSkip` is given the bytes of each line that cannot be read. */
export function* contentsOf(bytes: Buffer, onSkip?: (line: Buffer) => void): Work<Contents> {
  const [skipped, withId] = [noneSkipped(), idGiver()];
  const [ids, oldIds] = [new Set<string>(), new Set<string>()];
  const notes: Note[] = [];
  const old: OldRecord[] = [];
  const entries: Entry[] = [];
  /** These are rewritten copies of old records that come earlier in the file. */
  const laterCopies: Entry[] = [];
  yield* inSteps(recordsIn(bytes, decode), (found) => {
    if (found.kind === 'skipped') {
      skipped[found.cause] += 1;
      onSkip?.(found.bytes);
    } else if (found.kind === 'old') {
      if (isFirst(oldIds, withId(found.record).id)) old.push(found.record);
    } else if (found.kind === 'par' || found.kind === 'warned') notes.push(found);
    else {
      const {id} = withId(found);
      if (old.length > 0 && oldIds.has(sourceOf(id))) laterCopies.push(found);
      else if (isFirst(ids, id)) entries.push(found);
    }
  });

  const imported = yield* importOld(old);
  skipped.damaged += imported.contradictions;
  const all = imported.entries.filter(({id}) => ids.size === 0 || !ids.has(id)).concat(entries);
  return {
    entries: withCopies(all, laterCopies).sort(oldestFirst),
    notes,
    skipped,
    hasImports: old.length > 0,
  };
}

/** A later copy still counts if the import dropped its original, because merging never hides a round. */
function withCopies(entries: Entry[], copies: readonly Entry[]): Entry[] {
  if (copies.length === 0) return entries;
  const ids = new Set(entries.map(({id}) => id));
  return entries.concat(copies.filter(({id}) => isFirst(ids, id)));
}
