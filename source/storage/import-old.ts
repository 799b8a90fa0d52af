import {pointsOf} from '../engine/games/games.js';
import {fold} from '../engine/input/plain-text.js';
import {sum} from '../engine/lists.js';
import type {Entry} from '../engine/records/entry.js';
import {hasPlayer} from '../engine/records/name-change.js';
import {idMadeFrom, oldestFirst} from './ids.js';
import type {OldRecord, OldRound, OldThrow, Slot} from './old-format.js';
import {importMatches} from './old-matches.js';
import {underLatestNames} from './old-names.js';
import {inSteps, type Work} from './work.js';

// Format versions 1 to 3 stop here. Only this file and those named old-* know what they mean.

export interface Imported {
  readonly entries: Entry[];
  /** This many throws broke the rules, given the rest of their match. */
  readonly contradictions: number;
}

/** Turns old records, without copies, into today's entries. The same records always give the same ids. */
export function* importOld(records: OldRecord[]): Work<Imported> {
  const entries: Entry[] = [];
  const throws: OldThrow[] = [];
  const cards: OldCards = new Map();
  yield* inSteps(underLatestNames(records.sort(oldestFirst)), (record) => {
    if (record.kind === 'rename' || record.kind === 'remove' || !hasPlayer(record)) return;
    if (record.kind === 'match') throws.push(record);
    else if ('slot' in record && record.slot) entries.push(...entriesOfCardRound(cards, record, record.slot));
    else entries.push(record);
  });
  return {entries, contradictions: yield* importMatches(throws, entries)};
}

const ROUNDS_A_CARD = 9;

/** For each player and code, this holds the points of each slot of the first attempt. */
type OldCards = Map<string, Map<string, Map<number, number>>>;

/** A card was nine fixed rounds, scored in points. If two machines filled the same slot, the earlier round stands. */
function entriesOfCardRound(cards: OldCards, round: OldRound, {code, attempt, slot, daily}: Slot): Entry[] {
  const {name, at} = round;
  const byCode = cards.get(fold(name)) ?? new Map<string, Map<number, number>>();
  const slots = byCode.get(code) ?? new Map<number, number>();
  if (slots.size === 0) cards.set(fold(name), byCode.set(code, slots));
  const isRepeat = attempt > 1 || slots.has(slot);
  if (!isRepeat) slots.set(slot, pointsOf(round));

  const entries: Entry[] = [isRepeat ? {...round, isRepeat} : round];
  if (!isRepeat && slots.size === ROUNDS_A_CARD) {
    const kind = 'nine-round-card';
    entries.push({name, at, id: idMadeFrom(round, kind), kind, code, points: sum([...slots.values()])});
  }
  if (daily && slot === ROUNDS_A_CARD)
    entries.push({name, at, id: idMadeFrom(round, 'day'), kind: 'day', date: code});
  return entries;
}
