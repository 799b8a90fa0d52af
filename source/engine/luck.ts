import {approximateTail, type Batch, chanceBelow, chiSquaredTail, mean} from './distribution.js';
import type {Account} from './ledger.js';
import {sum} from './lists.js';
import {OUTCOME_POINTS} from './modified-rpsls.js';
import {chanceOfSum, expectedFromGuess, guessDistribution, SUMS} from './number-guess.js';
import {BEST_PLAY, type Game} from './round.js';

/** Convolution is quadratic in the rounds. Past this many, an approximation stands in for it. */
export const MOST_EXACT_ROUNDS = 300;

/** The chi-squared test wants five of the rarest sum to be expected. */
export const ROLLS_TO_JUDGE = Math.round(5 / Math.min(...SUMS.map(chanceOfSum)));

export interface Luck {
  readonly rounds: number;
  readonly points: number;
  readonly expected: number;
  /** The chance, with the same guesses, of a total at least this far out on this side. */
  readonly chance: number;
}

export function luckIn(account: Account, game: Game): Luck {
  const {rounds, points} = account.games[game];
  const batches: Batch[] =
    game === 'dice'
      ? [...account.guesses].map(([guess, times]) => ({distribution: guessDistribution(guess), times}))
      : [{distribution: BEST_PLAY[game], times: rounds}];
  const expected = sum(batches.map(({distribution, times}) => mean(distribution) * times));

  if (rounds > MOST_EXACT_ROUNDS) {
    const step = game === 'mrpsls' ? OUTCOME_POINTS.tie : 1;
    return {rounds, points, expected, chance: approximateTail(batches, points, step)};
  }
  const each = batches.flatMap(({distribution, times}) => Array.from({length: times}, () => distribution));
  const chance = points >= expected ? 1 - chanceBelow(each, points) : chanceBelow(each, points + 1);
  return {rounds, points, expected, chance: Math.max(0, chance)};
}

/** Expected points lost by not guessing the best number. Choice, not luck. */
export function pointsGivenUp({guesses}: Account): number {
  const best = mean(BEST_PLAY.dice);
  return sum([...guesses].map(([guess, times]) => (best - expectedFromGuess(guess)) * times));
}

/** How often fair dice stray at least this far from the fair curve, once there are rolls enough to say. */
export function chanceOfSuchDice({sums, games}: Account): number | undefined {
  const rolls = games.dice.rounds;
  if (rolls < ROLLS_TO_JUDGE) return undefined;
  const strays = SUMS.map((total) => {
    const fair = rolls * chanceOfSum(total);
    return ((sums.get(total) ?? 0) - fair) ** 2 / fair;
  });
  return chiSquaredTail(sum(strays), SUMS.length - 1);
}
