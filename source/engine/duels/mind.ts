import {likeliest, type NumberedHands} from '../../mind-reader/cycle.js';
import {
  type Habit,
  type HabitCounts,
  noHabits,
  noteHabits,
  strongestHabit,
} from '../../mind-reader/habits.js';
import {learn, type Reader, readerAfter} from '../../mind-reader/reader.js';
import {binomialTail} from '../chance/distribution.js';
import {type Random, weightedIndex} from '../chance/random.js';
import {CYCLES, type Hands, type Move, type Outcome, type RuleSet} from '../games/moves.js';
import {itemAt} from '../lists.js';

// The predictor in mind-reader/ works with numbers. This file translates between those and named moves.

export const REMEMBERED_ROUNDS = 300;
export const THROWS_TO_JUDGE = 10;

export interface Mind {
  readonly rules: RuleSet;
  readonly reader: Reader;
  /**
   * The Mind Reader began the duel knowing this many saved throws. The habits and hits below count only the current
   * duel.
   */
  readonly remembered: number;
  readonly habits: HabitCounts;
  /** A hit is a throw in which the player made the move that the Mind Reader thought likeliest. */
  readonly hits: number;
  readonly rounds: number;
}

export type Forecast = Readonly<Partial<Record<Move, number>>>;
export type NamedHabit = Habit<Move>;

function numbered(rules: RuleSet, {player, opponent}: Hands): NumberedHands {
  return {player: CYCLES[rules].indexOf(player), opponent: CYCLES[rules].indexOf(opponent)};
}

export function newMind(rules: RuleSet, memories: readonly Hands[]): Mind {
  const size = CYCLES[rules].length;
  const past = memories.map((hands) => numbered(rules, hands));
  return {
    rules,
    reader: readerAfter(size, past),
    remembered: past.length,
    habits: noHabits(size),
    hits: 0,
    rounds: 0,
  };
}

/** The Mind Reader cannot cheat, because it is never given the player's coming move. */
export function chooseMove({rules, reader}: Mind, random: Random): Move {
  return itemAt(CYCLES[rules], weightedIndex(random, reader.policy));
}

export function observe(mind: Mind, hands: Hands): Mind {
  const round = numbered(mind.rules, hands);
  return {
    ...mind,
    reader: learn(mind.reader, round),
    habits: noteHabits(mind.habits, round),
    hits: mind.hits + (likeliest(mind.reader.forecast) === round.player ? 1 : 0),
    rounds: mind.rounds + 1,
  };
}

export function forecastOf({rules, reader}: Mind): Forecast {
  return Object.fromEntries(CYCLES[rules].map((move, place) => [move, reader.forecast[place]]));
}

export function habitOf({rules, habits}: Mind): NamedHabit | undefined {
  return strongestHabit(habits, CYCLES[rules]);
}

/** Counts the throws that followed an outcome, and how many of them repeated the player's move. */
export function dossierOf(
  {habits}: Mind,
  after: Outcome,
): {readonly repeats: number; readonly throws: number} {
  const times = (response: string): number =>
    habits.habits.find((habit) => habit.occasion === after && habit.response === response)?.whole.times ?? 0;
  return {repeats: times('stay'), throws: times('stay') + times('climb') + times('descend')};
}

/**
 * Gives the hits that it would expect against a random player, and the chance of at least as many as it really
 * got.
 */
export function hitsByChance({rules, hits, rounds}: Mind): {expected: number; chance: number} {
  const size = CYCLES[rules].length;
  return {expected: rounds / size, chance: binomialTail(hits, rounds, 1 / size)};
}
