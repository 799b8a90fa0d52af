import {CARD_GAMES, type Card, isFinished} from '../cards/card.js';
import {firstAttempt} from '../cards/saved-cards.js';
import type {Duel} from '../duels/duel.js';
import {matchResults, resultsFor, rungsBeaten, strangerThrows} from '../duels/saved-matches.js';
import {firstStranger} from '../duels/stranger.js';
import type {Entry, Facts} from '../entry.js';
import {isSamePlayer} from '../input/names.js';

/** How a player's day stands. */
export interface Day {
  readonly date: string;
  readonly card: Card;
  /** Given once it has been begun. */
  readonly stranger?: Duel;
  readonly streak: number;
  readonly rungsBeaten: number;
  /** Yesterday's card, if it was left halfway. */
  readonly waiting?: Card;
}

export function dayOf(facts: Facts, player: string): Day {
  const {today, entries} = facts;
  const yesterday = firstAttempt(facts, dayBefore(today), player);
  const dates = entries.flatMap(
    (entry) => (isSamePlayer(entry.name, player) && dailyFinishedBy(entry)) || [],
  );
  return {
    date: today,
    card: firstAttempt(facts, today, player),
    stranger:
      strangerThrows(entries, player, today).length > 0 ? firstStranger(facts, player, '') : undefined,
    rungsBeaten: rungsBeaten(resultsFor(matchResults(entries), player)),
    streak: streakOf(new Set(dates), today),
    waiting: yesterday.slots.some(Boolean) && !isFinished(yesterday.slots) ? yesterday : undefined,
  };
}

/** The date of the Card or Stranger that this entry finished, if it was opened on that date. */
export function dailyFinishedBy(entry: Entry): string | undefined {
  if (entry.kind === 'match') return entry.final && entry.stranger?.date;
  return 'card' in entry && entry.card?.daily && entry.card.slot === CARD_GAMES.length
    ? entry.card.code
    : undefined;
}

/** Days in a row, ending today or yesterday. Dates are compared as written, so no time zone comes into it. */
export function streakOf(dates: ReadonlySet<string>, today: string): number {
  let streak = 0;
  for (let date = dates.has(today) ? today : dayBefore(today); dates.has(date); date = dayBefore(date))
    streak += 1;
  return streak;
}

export function dayBefore(date: string): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  if (day > 1) return dateOf(year, month, day - 1);
  if (month === 1) return dateOf(year - 1, 12, 31);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const lengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30];
  return dateOf(year, month - 1, lengths[month - 2] ?? 0);
}

export function dateOf(year: number, month: number, day: number): string {
  return `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}
