import {isSamePlayer} from '../../engine/input/names.js';
import {fold} from '../../engine/input/plain-text.js';
import {type NameChange, NOBODY, nameAfter} from '../../engine/records/name-change.js';
import type {Edit} from '../edit-records.js';
import type {Imported} from './import-old.js';
import {type NameField, nameFieldsOf, type OldRecord, savedName} from './old-format.js';
import {isSameOwner, type Owner, ownersIn} from './old-names.js';

// Says how today's renames and removals edit old records. Each name that they write is marked as settled. Otherwise
// the renames and removals that version 3 saved would apply to it, and whoever took a removed name would be hidden.

/** The names to write into a record, by field. */
type NewNames = Partial<Record<NameField, string>>;

export type NameEdit = NewNames | 'drop' | undefined;

/**
 * Makes a function that says what the change does to any old record of the file. Such a record may be a copy of one
 * that release 2.0 rewrote, so `inheritedBy` says what is done to the entry that stands for it.
 */
export function oldEditor(
  {records, contradictions}: Imported,
  change: NameChange,
  inheritedBy: (record: OldRecord) => NameEdit,
): (record: OldRecord) => Edit | 'reject' | undefined {
  const ownerOf = ownersIn(records);
  const finalName = ({name, isHidden}: Owner): string => (isHidden ? NOBODY : nameAfter(change, name));
  const isRemoved = (name: string): boolean => change.kind === 'remove' && isSamePlayer(name, change.name);

  /** A rename takes only what is the player's. A removal also takes the name from wherever else it was saved. */
  function newNamesOf(record: OldRecord, standing: OldRecord): NewNames {
    const names: NewNames = {};
    for (const field of nameFieldsOf(record)) {
      const owner = ownerOf(standing, field);
      const isTheirs = owner.isHidden ? isRemoved(owner.name) : isSamePlayer(owner.name, change.name);
      if (isTheirs || isRemoved(savedName(record, field))) names[field] = finalName(owner);
    }
    return names;
  }

  function editOf(record: OldRecord, standing: OldRecord, knockOns?: NewNames): Edit | 'reject' | undefined {
    const inherited = inheritedBy(record);
    if (inherited === 'drop') return inherited;
    if (contradictions.has(standing)) return 'reject';
    const names = newNamesOf(record, standing);
    const all = {...names, ...knockOns, ...inherited};
    if (isEmpty(all)) return undefined;
    const isNobodys = nameFieldsOf(record).every((field) => finalName(ownerOf(standing, field)) === NOBODY);
    return isNobodys && !isEmpty(names) ? 'drop' : fieldsFor(record, all);
  }

  // Other records may owe their player to a saved rename that is about to be edited or dropped. So the change is tried
  // out, and each name that would come to mean someone else is settled too. That can move yet other names, so it is
  // tried until none moves.
  const knockOns = new Map<OldRecord, NewNames>();
  let hasMoved: boolean;
  do {
    hasMoved = false;
    const trial = new Map<OldRecord, OldRecord>();
    for (const record of records) {
      const edit = editOf(record, record, knockOns.get(record));
      if (typeof edit !== 'string') trial.set(record, edit ? {...record, ...edit} : record);
    }
    const ownerInTrial = ownersIn([...trial.values()]);
    for (const [record, tried] of trial)
      for (const field of nameFieldsOf(record)) {
        const owner = ownerOf(record, field);
        if (tried.settled?.includes(field) || isSameOwner(owner, ownerInTrial(tried, field))) continue;
        knockOns.set(record, {...knockOns.get(record), [field]: finalName(owner)});
        hasMoved = true;
      }
  } while (hasMoved);

  // A copy goes by the record that stands. If that is dropped, so is the copy, which would otherwise take its place.
  const [isStanding, byId] = [new Set(records), new Map(records.map((record) => [record.id, record]))];
  return (record) => {
    const standing = isStanding.has(record) ? record : byId.get(record.id);
    if (!standing) return undefined;
    const names = knockOns.get(standing);
    return editOf(standing, standing, names) === 'drop' ? 'drop' : editOf(record, standing, names);
  };
}

function isEmpty(names: NewNames): boolean {
  return Object.keys(names).length === 0;
}

function fieldsFor(record: OldRecord, names: NewNames): Exclude<Edit, 'drop'> {
  const settled = nameFieldsOf(record).filter((field) => field in names || record.settled?.includes(field));
  const key = 'hasKey' in record && record.hasKey && {key: `player:${fold(names.name ?? record.name)}`};
  return {...names, ...key, settled};
}
