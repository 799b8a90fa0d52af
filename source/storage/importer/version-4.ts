import {fold} from '../../engine/input/plain-text.js';
import {type AttemptSnapshot, earnsStreak} from '../../engine/records/attempt.js';
import type {Entry} from '../../engine/records/entry.js';
import * as read from '../fields.js';
import {idMadeFrom} from '../ids.js';

// Version 4 differs from today's only in its cards, on which the peg moved by a round's points. They cannot be
// replayed, so they keep their rounds, their results and their streak days, and lose their boards.

interface OldAttempt extends AttemptSnapshot {
  /** Counts its rounds so far. */
  readonly rounds: number;
}

/** Only `importAttempts` looks at `oldAttempt`. */
type Version4Entry = Entry & {readonly oldAttempt?: OldAttempt};

/** Gives nothing unless the record is of a card. Throws `DAMAGE` if the rules did not allow what was saved. */
export function version4EntryIn(saved: read.Fields): Version4Entry | undefined {
  const {kind, card} = saved;
  if (kind === 'decision') return read.damaged();
  if (kind === 'card') return finishedCardIn(saved);
  if (card === undefined || (kind !== 'dice' && kind !== 'mrpsls' && kind !== 'coin')) return undefined;
  return Object.assign(read.round(kind, saved, read.stamp(saved)), {oldAttempt: attemptIn(card)});
}

function finishedCardIn(saved: read.Fields): Version4Entry {
  if (typeof saved.givenUp !== 'number' || saved.givenUp < 0) read.damaged();
  return {
    kind: 'card',
    ...read.stamp(saved),
    stars: read.whole(saved.stars, -9, 27),
    par: read.whole(saved.par, -9, 27),
    bestTurns: read.whole(saved.bestTurns, 0, 9),
    oldAttempt: saved.card === undefined ? undefined : attemptIn(saved.card),
  };
}

function attemptIn(card: unknown): OldAttempt {
  const saved = read.fields(card);
  if (!/^[.*3x]{50}$/.test(read.text(saved.board))) read.damaged();
  const bets = read.list(saved.bets);
  for (const bet of bets)
    if (bet !== 'flip') typeof bet === 'number' ? read.whole(bet, 2, 12) : read.move(bet);
  return {rounds: bets.length, ...read.attempt(saved)};
}

export function hasOldAttempt(entry: Version4Entry): boolean {
  return entry.oldAttempt !== undefined;
}

/**
 * Settles what counted on cards with a code. The entries must come oldest first. If two machines played one code, a
 * round that took it no further was practice, and the result that came first stands.
 */
export function importAttempts(entries: readonly Version4Entry[]): Entry[] {
  const furthest = new Map<string, number>();
  return entries.flatMap((entry): Entry | Entry[] => {
    const {oldAttempt} = entry;
    if (!oldAttempt) return entry;
    const key = `${fold(entry.name)}\n${oldAttempt.code}`;
    const reached = entry.kind === 'card' ? Number.POSITIVE_INFINITY : oldAttempt.rounds;
    const counts = !oldAttempt.isPractice && reached > (furthest.get(key) ?? 0);
    if (counts) furthest.set(key, reached);
    if (entry.kind !== 'card') return counts ? entry : Object.assign(entry, {isPractice: true});
    const {name, at} = entry;
    const day: Entry = {kind: 'day', name, at, id: idMadeFrom(entry, 'day'), date: oldAttempt.code};
    return [...(counts ? [entry] : []), ...(earnsStreak(oldAttempt) ? [day] : [])];
  });
}
