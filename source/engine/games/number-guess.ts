import {type Distribution, distributionOf, mean} from '../chance/distribution.js';
import {between} from '../chance/random.js';
import {NUMBER_WORDS, type QuestionOf} from '../input/answers.js';
import {itemAt, mostBy, range} from '../lists.js';
import type {GameRules} from './game.js';

export const SIDES = 6;
export const SUMS = range(2, 2 * SIDES);

/** The best tier comes first, and only the first tier that a guess reaches pays. */
export const TIERS = [
  {within: 0, points: 10},
  {within: 2, points: 5},
  {within: 4, points: 1},
] as const;

export type Roll = readonly [number, number];

export interface DiceRound {
  readonly kind: 'dice';
  readonly guess: number;
  readonly dice: Roll;
}

export function sumOf([first, second]: Roll): number {
  return first + second;
}

export function payout(guess: number, sum: number): number {
  return TIERS.find(({within}) => Math.abs(guess - sum) <= within)?.points ?? 0;
}

const EVERY_ROLL = range(1, SIDES).flatMap((first) => range(1, SIDES).map((second) => first + second));
const SUM_CHANCES = distributionOf(EVERY_ROLL);

export function chanceOfSum(sum: number): number {
  return SUM_CHANCES[sum] ?? 0;
}

function guessDistribution(guess: number): Distribution {
  return distributionOf(EVERY_ROLL.map((sum) => payout(guess, sum)));
}

export function expectedFromGuess(guess: number): number {
  return mean(guessDistribution(guess));
}

export const BEST_GUESS = mostBy(SUMS, expectedFromGuess);

export const NUMBER_GUESS: GameRules<number, Roll, DiceRound, QuestionOf<'guess', number>> = {
  menu: {number: 1, names: ['number guess', 'dice', 'guess']},
  question: {
    kind: 'guess',
    choices: SUMS.map((sum) => ({value: sum, number: sum, names: [itemAt(NUMBER_WORDS, sum)]})),
  },
  bestBet: BEST_GUESS,
  draw: (random) => [between(random, 1, SIDES), between(random, 1, SIDES)],
  possibleDraws: () =>
    SUMS.map((sum) => ({draw: [Math.floor(sum / 2), Math.ceil(sum / 2)], chance: chanceOfSum(sum)})),
  settle: (guess, dice) => ({kind: 'dice', guess, dice}),
  betIn: ({guess}) => guess,
  score: ({guess, dice}) => payout(guess, sumOf(dice)),
  odds: guessDistribution,
};
