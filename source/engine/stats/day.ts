import {TURNS} from '../board/position.js';
import type {CardSummary} from '../board/review.js';
import {addDays, dayNumber} from '../dates.js';
import {throwsWritten} from '../duels/notation.js';
import type {RatedMatch} from '../duels/par.js';
import type {Facts} from '../facts.js';
import {range} from '../lists.js';
import {type OffDate, offDateOf} from '../records/attempt.js';
import {historyOf, type PlayerHistory} from '../records/history.js';
import {type BoardTotals, boardTotals, type CardProgress, progressOf} from './boards.js';
import {rungsBeaten} from './ladder.js';

/** A `Day` holds what the menu shows about one player: today's two puzzles, the past week, the boards and the Ladder. */
export interface Day {
  readonly card: CardProgress;
  readonly stranger: StrangerProgress;
  /** Today comes last. */
  readonly week: readonly PastDay[];
  readonly streak: number;
  readonly rungsBeaten: number;
  readonly boards: BoardTotals;
  /** Yesterday's card, if it was left unfinished. */
  readonly waiting?: CardProgress;
}

export interface StrangerProgress {
  /** The number of throws is unknown if a saved one is damaged, and then only practice is left. */
  readonly throws: number | undefined;
  readonly summary?: RatedMatch;
}

/** Holds the scores of one date's two puzzles, if they were finished. */
export interface PastDay {
  readonly date: string;
  readonly card?: CardSummary & {readonly offDate?: OffDate};
  readonly stranger?: RatedMatch & {readonly offDate?: OffDate};
}

function pastDay({cards, strangers}: PlayerHistory, date: string): PastDay {
  const [card, stranger] = [cards.get(date), strangers.get(date)];
  return {
    date,
    card: card?.summary && {...card.summary, offDate: offDateOf(card)},
    stranger: stranger?.summary && {...stranger.summary, offDate: offDateOf(stranger)},
  };
}

export function dayOf(facts: Facts, name: string): Day {
  const {today} = facts;
  const player = historyOf(facts.history, name);
  const yesterday = player.cards.get(addDays(today, -1));
  const stranger = player.strangers.get(today);
  return {
    card: progressOf(player.cards.get(today)),
    stranger: stranger
      ? {throws: stranger.notation ? throwsWritten(stranger.notation) : undefined, summary: stranger.summary}
      : {throws: 0},
    week: range(-6, 0).map((days) => pastDay(player, addDays(today, days))),
    rungsBeaten: rungsBeaten(player),
    boards: boardTotals(player),
    streak: streakOf(player.days, today),
    waiting: yesterday && yesterday.card.turns < TURNS ? progressOf(yesterday) : undefined,
  };
}

/** Finds the latest date whose Stranger the player has not finished, other than the one just played. */
export function latestUnplayed({history, today}: Facts, player: string, justPlayed?: string): string {
  const {strangers} = historyOf(history, player);
  let date = today;
  while (date === justPlayed || strangers.get(date)?.summary) date = addDays(date, -1);
  return date;
}

/** Counts the days in a row that end today or yesterday. */
export function streakOf(days: ReadonlySet<number>, today: string): number {
  const last = dayNumber(today) - (days.has(dayNumber(today)) ? 0 : 1);
  let streak = 0;
  while (days.has(last - streak)) streak += 1;
  return streak;
}

export function longestStreak(days: ReadonlySet<number>): number {
  let [longest, streak] = [0, 0];
  for (const day of [...days].sort((one, other) => one - other)) {
    streak = days.has(day - 1) ? streak + 1 : 1;
    longest = Math.max(longest, streak);
  }
  return longest;
}
