import {type Distribution, distributionOf, mean} from './distribution.js';
import {range} from './lists.js';
import {between, type Random} from './random.js';

export const SIDES = 6;
export const SUMS = range(2, 2 * SIDES);

/** Best first: only the first tier that a guess reaches pays. */
export const TIERS = [
  {within: 0, points: 10},
  {within: 2, points: 5},
  {within: 4, points: 1},
] as const;

export type Dice = readonly [number, number];

export interface DiceRound {
  readonly kind: 'dice';
  readonly guess: number;
  readonly dice: Dice;
}

export function rollDice(random: Random): Dice {
  return [between(random, 1, SIDES), between(random, 1, SIDES)];
}

export function sumOf([first, second]: Dice): number {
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

export function guessDistribution(guess: number): Distribution {
  return distributionOf(EVERY_ROLL.map((sum) => payout(guess, sum)));
}

export function expectedFromGuess(guess: number): number {
  return mean(guessDistribution(guess));
}

export function chanceToScore(guess: number): number {
  return 1 - (guessDistribution(guess)[0] ?? 0);
}

export const BEST_GUESS = SUMS.reduce((best, guess) =>
  expectedFromGuess(guess) > expectedFromGuess(best) ? guess : best,
);
