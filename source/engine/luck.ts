import {chanceBelow, chiSquaredTail, type Distribution, mean, normalTail, variance} from './distribution.js';
import type {Account} from './ledger.js';
import {sum} from './lists.js';
import {chanceOfSum, expectedFromGuess, guessDistribution, SUMS} from './number-guess.js';
import {BEST_PLAY, type Game} from './round.js';

/** Convolution is quadratic in the rounds. Past this many, the normal curve stands in for it. */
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
  const bets: [Distribution, number][] =
    game === 'dice'
      ? [...account.guesses].map(([guess, times]) => [guessDistribution(guess), times])
      : [[BEST_PLAY[game], rounds]];
  const total = (measure: (bet: Distribution) => number): number =>
    sum(bets.map(([bet, times]) => measure(bet) * times));
  const expected = total(mean);

  if (rounds > MOST_EXACT_ROUNDS) {
    // Totals move in whole steps, and half a step is the usual correction for that.
    const step = game === 'mrpsls' ? BEST_PLAY.mrpsls.findIndex((chance, at) => at > 0 && chance > 0) : 1;
    const z = (Math.abs(points - expected) - step / 2) / Math.sqrt(total(variance));
    return {rounds, points, expected, chance: normalTail(z)};
  }
  const each = bets.flatMap(([bet, times]) => Array.from({length: times}, () => bet));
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
