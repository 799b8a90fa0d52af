import type {Entry} from '../engine/records/entry.js';
import type {Skipped} from '../engine/records/problems.js';
import * as read from './fields.js';
import type {Scan} from './find-records.js';
import {type Note, recordIn, VERSION} from './format.js';
import {idGiver, oldestFirst, SeenIds, sourceOf} from './ids.js';
import {type Imported, importOld} from './importer/import-old.js';
import type {ImportNote} from './importer/notes.js';
import type {OldRecord} from './importer/old-format.js';
import {importRoomCards} from './importer/room-cards.js';
import {hasOldAttempt, importAttempts} from './importer/version-4.js';
import {type ImportedItem, importedItemIn} from './importer/versions.js';

/** What one record holds. */
export type Item = Entry | Note | ImportedItem;

/** Gives what a JSON value holds, or the reason why it is skipped. */
export function decode(value: unknown): Item | keyof Skipped {
  try {
    const saved = read.fields(value);
    const version = read.whole(saved.v);
    return version > VERSION ? 'newer' : (importedItemIn(saved, version) ?? recordIn(saved));
  } catch (error) {
    if (error === read.DAMAGE) return 'damaged';
    throw error;
  }
}

/** What the records of a history file add up to, whichever releases wrote them. */
export interface Contents {
  /** Oldest first. Of a record that has copies, the first in the file stands. */
  readonly entries: Entry[];
  readonly notes: (Note | ImportNote)[];
  readonly skipped: Skipped;
  readonly imported: Imported;
  /** These names are in the file, and so can be removed, even if no player has them. */
  readonly hiddenNames: readonly string[];
  /** What an imported record means depends on those before it, so it cannot be read by itself. */
  readonly hasImports: boolean;
}

/** Each record that was found without an id is given one. */
export function contentsOf({found, skipped}: Scan<Item>): Contents {
  const [withId, oldIds] = [idGiver(), new SeenIds()];
  const notes: Contents['notes'] = [];
  const old: OldRecord[] = [];
  const current: Entry[] = [];
  /** Release 2.0 rewrote old records as version 4. These are such copies, of records that come earlier in the file. */
  const laterCopies: Entry[] = [];
  const namesInCopies = new Set<string>();
  function stands(record: Entry | OldRecord, seen: SeenIds): boolean {
    if (seen.add(record)) return true;
    namesInCopies.add(record.name);
    if ('friend' in record && record.friend) namesInCopies.add(record.friend);
    return false;
  }
  for (const {item} of found) {
    if (item.kind === 'old') {
      if (stands(withId(item.record), oldIds)) old.push(item.record);
    } else if (item.kind === 'warned' || item.kind === 'par' || item.kind === 'rejected') notes.push(item);
    else {
      const entry = withId(item);
      (old.length > 0 && oldIds.has(sourceOf(entry)) ? laterCopies : current).push(entry);
    }
  }

  const importNotes = notes.filter((note) => note.kind !== 'warned');
  const imported = importOld(old, importNotes);
  // Sorting keeps copies in this order, so the first in the file stands.
  const sorted = current.concat(imported.entries, laterCopies).sort(oldestFirst);
  const ids = new SeenIds();
  const entries = importRoomCards(sorted.filter((entry) => stands(entry, ids)));
  const hasOldAttempts = entries.some(hasOldAttempt);
  return {
    entries: hasOldAttempts ? importAttempts(entries) : entries,
    notes,
    skipped: {...skipped, damaged: skipped.damaged + imported.contradictions.size},
    imported,
    hiddenNames: [...imported.hiddenNames, ...namesInCopies],
    hasImports: hasOldAttempts || old.length > 0,
  };
}
