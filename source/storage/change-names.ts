import type {Entry, Stamp} from '../engine/records/entry.js';
import {hasPlayer, type NameChange, namesChangedBy} from '../engine/records/name-change.js';
import {totalSkipped} from '../engine/records/problems.js';
import {contentsOf, decode, type Item} from './contents.js';
import {type Edit, edited} from './edit-records.js';
import {findRecords, type Place} from './find-records.js';
import {encode} from './format.js';
import {idGiver} from './ids.js';
import {rejectionOf} from './importer/notes.js';
import {type NameEdit, oldEditor} from './importer/old-edits.js';
import type {OldRecord} from './importer/old-format.js';

export interface Changed {
  readonly bytes: Buffer;
  /** How many lines were kept as they are, because they cannot be read or are not accepted. */
  readonly kept: number;
}

/** Gives a history's bytes after a rename or removal. Only the records that name the player are edited or dropped. */
export function withNameChanged(file: Buffer, change: NameChange): Changed {
  const scan = findRecords(file, decode);
  const withoutId = new Set(scan.found.filter(({item}) => recordOf(item)?.id === ''));
  const {entries, imported, skipped} = contentsOf(scan);
  // Copies may hold other names, as after a rename and a merge. A removal takes those along with the name that stands.
  const followed = change.kind === 'remove' ? entries : [];
  const standingEdits = new Map(followed.map((entry) => [keyOfCopies(entry), editOf(entry, change)]));
  const inheritedBy = (record: Stamp): NameEdit => standingEdits.get(keyOfCopies(record));
  const editOfOld = oldEditor(imported, change, inheritedBy);
  const withId = idGiver();
  const timesOfShiftedIds = new Set<number>();

  const edits = new Map<Place, Edit>();
  const rejections = new Set<string>();
  for (const found of scan.found) {
    const {item} = found;
    const record = recordOf(item);
    if (!record) continue;
    const edit = item.kind === 'old' ? editOfOld(item.record) : editOf(record, change, inheritedBy(record));
    if (edit === 'drop') {
      edits.set(found, 'drop');
      continue;
    }
    // A record that has no id gets one from its content and its neighbours. If a change to either would give it
    // another, the present one is written down, so that the record and its copies still count once.
    const isBare = withoutId.has(found);
    const {id} = withId(isBare && typeof edit !== 'object' ? {...record, id: ''} : record);
    if (id !== record.id) timesOfShiftedIds.add(record.at);
    if (edit === 'reject') rejections.add(encode(rejectionOf({...record, id})));
    else if (isBare && (edit || timesOfShiftedIds.has(record.at))) edits.set(found, {...edit, id: record.id});
    else if (edit) edits.set(found, edit);
  }
  const bytes = Buffer.concat([edited(scan, edits), Buffer.from([...rejections].join(''))]);
  return {bytes, kept: totalSkipped(skipped)};
}

/** A note names nobody, and gives nothing. */
function recordOf(item: Item): Entry | OldRecord | undefined {
  if (item.kind === 'old') return item.record;
  return 'id' in item ? item : undefined;
}

function editOf(record: Stamp, change: NameChange, inherited?: NameEdit): NameEdit {
  if (inherited === 'drop') return inherited;
  const own = namesChangedBy(change, record);
  if (!own && !inherited) return undefined;
  const names = {...inherited, ...own};
  return hasPlayer({...record, ...names}) ? names : 'drop';
}

function keyOfCopies({at, id}: Stamp): string {
  return `${at} ${id}`;
}
