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

// The Mind Reader knows only places on a cycle. This file speaks to it in moves.

export const REMEMBERED_ROUNDS = 300;
export const THROWS_TO_JUDGE = 10;

export interface Mind {
  readonly rules: RuleSet;
  readonly reader: Reader;
  /** How many saved rounds it started with. Habits and hits count this duel alone. */
  readonly remembered: number;
  readonly habits: HabitCounts;
  /** Rounds in which the move that it thought likeliest was played. */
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

/** Takes no move of the player's: that is why the Mind Reader cannot peek. */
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

/** What the player did with their own move after each outcome. */
export function dossierOf(
  {habits}: Mind,
  after: Outcome,
): Readonly<Record<'stay' | 'climb' | 'descend', number>> {
  const times = (response: string): number =>
    habits.habits.find((habit) => habit.occasion === after && habit.response === response)?.whole.times ?? 0;
  return {stay: times('stay'), climb: times('climb'), descend: times('descend')};
}

/** How many hits a random player would allow, and how likely they are to allow as many as this one did. */
export function hitsByChance({rules, hits, rounds}: Mind): {expected: number; chance: number} {
  const size = CYCLES[rules].length;
  return {expected: rounds / size, chance: binomialTail(hits, rounds, 1 / size)};
}
