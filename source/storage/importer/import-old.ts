import {itemAt} from '../../engine/lists.js';
import type {Entry, Stamp} from '../../engine/records/entry.js';
import {hasPlayer} from '../../engine/records/name-change.js';
import {idMadeFrom, oldestFirst} from '../ids.js';
import {type ImportNote, rejectionOf} from './notes.js';
import {fillSlot, type OldCards, ROUNDS_A_CARD} from './old-cards.js';
import type {OldRecord, OldRound, OldThrow, Slot} from './old-format.js';
import {closeMatch, importThrow, type OldMatches} from './old-matches.js';
import {underLatestNames} from './old-names.js';

// The importer turns what older releases saved into today's entries, each time that the file is read. It leaves the
// old records as they are. versions.ts picks out the records that are the importer's to read.
//
// Versions 1 to 3 saved only rounds and throws, and worked out the rest by replaying them. Importing does that replay:
//   1. old-format.ts reads each record, and checks it by itself.
//   2. old-names.ts applies the renames and removals that version 3 saved as records.
//   3. old-cards.ts adds up each card of nine fixed rounds.
//   4. old-matches.ts gives each finished match a result, once old-throws.ts has checked its throws against each other.
//   5. pars.ts gives each win its par.
//
// Version 4 needs no replay. version-4.ts keeps the rounds and results of its cards, and lets their boards go.
// When a player is renamed or removed, old-edits.ts says what that does to each old record.

export interface Imported {
  readonly entries: Entry[];
  /** The old records that were replayed, oldest first. */
  readonly records: readonly OldRecord[];
  /** The throws that break the rules, given the rest of their match. */
  readonly contradictions: ReadonlySet<OldRecord>;
  /** The names that a removal in version 3 hid, and that are still in the file. */
  readonly hiddenNames: readonly string[];
}

/** Turns old records, without copies, into today's entries. The same records always give the same ids. */
export function importOld(old: readonly OldRecord[], notes: readonly ImportNote[]): Imported {
  const entries: Entry[] = [];
  const cards: OldCards = new Map();
  const matches: OldMatches = new Map();
  const rejected = new Set(notes.filter(({kind}) => kind === 'rejected').map(({of}) => of));
  const contradictions = new Set(
    rejected.size > 0 ? old.filter((each) => rejected.has(rejectionOf(each).of)) : [],
  );
  const records = old.filter((record) => !contradictions.has(record)).sort(oldestFirst);

  function addThrow(thrown: OldThrow & OldRecord): boolean {
    const entry = importThrow(matches, thrown);
    if (entry) entries.push(entry);
    if (entry && thrown.final && thrown.stranger?.daily) addDay(thrown, thrown.stranger.code);
    return entry !== undefined;
  }

  function addCardRound(round: OldRound, slot: Slot): void {
    const {isPractice, points} = fillSlot(cards, round, slot);
    const {name, at} = round;
    const kind = 'nine-round-card';
    entries.push(isPractice ? {...round, isPractice} : round);
    if (points !== undefined)
      entries.push({kind, name, at, id: idMadeFrom(round, kind), code: slot.code, points});
    if (slot.daily && slot.slot === ROUNDS_A_CARD) addDay(round, slot.code);
  }

  /** Finishing a card or a Stranger on its date earned that day, even as practice. No streak may get shorter. */
  function addDay(source: Stamp, date: string): void {
    entries.push({kind: 'day', name: source.name, at: source.at, id: idMadeFrom(source, 'day'), date});
  }

  const {renamed, hiddenNames} = underLatestNames(records);
  for (const [index, record] of renamed.entries()) {
    if (record.kind === 'rename' || record.kind === 'remove' || !hasPlayer(record)) continue;
    if (record.kind === 'match') {
      if (!addThrow(record)) contradictions.add(itemAt(records, index));
    } else if ('slot' in record && record.slot) addCardRound(record, record.slot);
    else entries.push(record);
  }
  for (const withOneId of matches.values()) entries.push(...withOneId.flatMap(closeMatch));
  return {entries, records, contradictions, hiddenNames};
}
