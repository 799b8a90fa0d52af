import type {Entry} from '../../engine/records/entry.js';
import * as read from '../fields.js';
import {type ImportNote, parNoteIn, rejectionIn} from './notes.js';
import {type OldRecord, oldRecordIn} from './old-format.js';
import {hasRoomCard, roomRecordIn} from './room-cards.js';
import {version4EntryIn} from './version-4.js';

export type ImportedItem = Entry | ImportNote | {readonly kind: 'old'; readonly record: OldRecord};

/** Reads a record that only the importer understands. Gives nothing if it reads as one of the current format. */
export function importedItemIn(saved: read.Fields, version: number): ImportedItem | undefined {
  const {kind} = saved;
  if (kind === 'rejected') return rejectionIn(saved);
  if (version < 4) return {kind: 'old', record: oldRecordIn(saved)};
  if (kind === 'par') return parNoteIn(saved);
  // Release 2.0 saved these two kinds when it rewrote what it had imported.
  if (kind === 'day') return {kind, ...read.stamp(saved), date: read.date(saved.date)};
  if (kind === 'nine-round-card')
    return {kind, ...read.stamp(saved), code: read.code(saved.code), points: read.whole(saved.points, 0)};
  if (version === 4) return version4EntryIn(saved);
  return hasRoomCard(saved) ? roomRecordIn(saved) : undefined;
}
