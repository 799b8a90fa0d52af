import {type Card, isFinished} from '../card.js';
import {addDays, dayNumber} from '../dates.js';
import {firstCard} from '../history/attempts.js';
import {type Facts, historyOf} from '../history/history.js';
import {type MatchResult, throwsThatStand} from '../history/saved-matches.js';
import {rungsBeaten} from './ladder.js';

/** How a player's day stands. */
export interface Day {
  readonly date: string;
  readonly card: Card;
  readonly stranger: StrangerProgress;
  readonly streak: number;
  readonly rungsBeaten: number;
  /** Yesterday's card, if it was left halfway. */
  readonly waiting?: Card;
}

export interface StrangerProgress {
  /** Unknown if one has been lost, and then only practice is left. */
  readonly throws: number | undefined;
  readonly result?: MatchResult;
}

export function dayOf(facts: Facts, name: string): Day {
  const {today} = facts;
  const player = historyOf(facts.history, name);
  const yesterday = firstCard(facts, name, addDays(today, -1));
  const stranger = player.strangers.get(today);
  return {
    date: today,
    card: firstCard(facts, name, today),
    stranger: stranger ? {throws: throwsThatStand(stranger)?.length, result: stranger.result} : {throws: 0},
    rungsBeaten: rungsBeaten(player),
    streak: streakOf(player.days, today),
    waiting: yesterday.slots.some(Boolean) && !isFinished(yesterday.slots) ? yesterday : undefined,
  };
}

/** Days in a row, ending today or yesterday. */
export function streakOf(days: ReadonlySet<number>, today: string): number {
  const last = dayNumber(today) - (days.has(dayNumber(today)) ? 0 : 1);
  let streak = 0;
  while (days.has(last - streak)) streak += 1;
  return streak;
}
