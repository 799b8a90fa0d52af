import type {Entry, Stamp} from '../../engine/records/entry.js';
import {hasPlayer} from '../../engine/records/name-change.js';
import {idMadeFrom, oldestFirst} from '../ids.js';
import {fillSlot, type OldCards, ROUNDS_A_CARD} from './old-cards.js';
import type {OldRecord, OldRound, OldThrow, Slot} from './old-format.js';
import {closeMatch, importThrow, type OldMatches} from './old-matches.js';
import {underLatestNames} from './old-names.js';

// The importer turns what older releases saved into today's entries, each time that the file is read. It leaves the
// old records as they are, and nothing outside this folder knows what they mean.
//
// Versions 1 to 3 saved only rounds and throws, and worked out the rest by replaying them. Importing does that replay:
//   1. old-format.ts reads each record, and checks it by itself.
//   2. old-names.ts applies the renames and removals that version 3 saved as records.
//   3. old-cards.ts adds up each card of nine fixed rounds.
//   4. old-matches.ts gives each finished match a result, once old-throws.ts has checked its throws against each other.
//   5. pars.ts gives each win its par.

export interface Imported {
  readonly entries: Entry[];
  /** How many throws broke the rules, given the rest of their match. */
  readonly contradictions: number;
}

/** Turns old records, without copies, into today's entries. The same records always give the same ids. */
export function importOld(records: OldRecord[]): Imported {
  const entries: Entry[] = [];
  const cards: OldCards = new Map();
  const matches: OldMatches = new Map();
  let contradictions = 0;

  function addThrow(thrown: OldThrow): void {
    const entry = importThrow(matches, thrown);
    if (entry) entries.push(entry);
    else contradictions += 1;
    if (entry && thrown.final && thrown.stranger?.daily) addDay(thrown, thrown.stranger.code);
  }

  function addCardRound(round: OldRound, slot: Slot): void {
    const {isRepeat, points} = fillSlot(cards, round, slot);
    const {name, at} = round;
    const kind = 'nine-round-card';
    entries.push(isRepeat ? {...round, isRepeat} : round);
    if (points !== undefined)
      entries.push({kind, name, at, id: idMadeFrom(round, kind), code: slot.code, points});
    if (slot.daily && slot.slot === ROUNDS_A_CARD) addDay(round, slot.code);
  }

  /** Finishing a card or a Stranger on its date earned that day, even as practice. No streak may get shorter. */
  function addDay(source: Stamp, date: string): void {
    entries.push({kind: 'day', name: source.name, at: source.at, id: idMadeFrom(source, 'day'), date});
  }

  for (const record of underLatestNames(records.sort(oldestFirst))) {
    if (record.kind === 'rename' || record.kind === 'remove' || !hasPlayer(record)) continue;
    if (record.kind === 'match') addThrow(record);
    else if ('slot' in record && record.slot) addCardRound(record, record.slot);
    else entries.push(record);
  }
  for (const withOneId of matches.values()) entries.push(...withOneId.flatMap(closeMatch));
  return {entries, contradictions};
}
