import type {Entry} from '../engine/records/entry.js';
import {noneSkipped, type Skipped} from '../engine/records/problems.js';
import * as read from './fields.js';
import {recordsIn} from './find-records.js';
import {type Note, recordIn, VERSION} from './format.js';
import {idGiver, oldestFirst, SeenIds, sourceOf} from './ids.js';
import {importOld} from './importer/import-old.js';
import {type OldRecord, oldRecordIn} from './importer/old-format.js';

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

/** `onSkip` is given the bytes of each line that cannot be read. */
export function contentsOf(bytes: Buffer, onSkip?: (line: Buffer) => void): Contents {
  const [skipped, withId, oldIds] = [noneSkipped(), idGiver(), new SeenIds()];
  const notes: Note[] = [];
  const old: OldRecord[] = [];
  const current: Entry[] = [];
  /** These are rewritten copies of old records that come earlier in the file. */
  const laterCopies: Entry[] = [];
  for (const found of recordsIn(bytes, decode)) {
    if (found.kind === 'skipped') {
      skipped[found.cause] += 1;
      onSkip?.(found.bytes);
    } else if (found.kind === 'old') {
      if (oldIds.add(withId(found.record))) old.push(found.record);
    } else if (found.kind === 'par' || found.kind === 'warned') notes.push(found);
    else {
      const entry = withId(found);
      (old.length > 0 && oldIds.has(sourceOf(entry)) ? laterCopies : current).push(entry);
    }
  }

  const imported = importOld(old);
  skipped.damaged += imported.contradictions;
  // Sorting keeps copies in this order, so the first in the file stands.
  const sorted = current.concat(imported.entries, laterCopies).sort(oldestFirst);
  const ids = new SeenIds();
  return {entries: sorted.filter((entry) => ids.add(entry)), notes, skipped, hasImports: old.length > 0};
}
