import {chanceBelow, chiSquaredTail, mean, normalTail, variance} from '../chance/distribution.js';
import {type Game, rulesOf} from '../games/games.js';
import {chanceOfSum, SUMS} from '../games/number-guess.js';
import {sum} from '../lists.js';
import type {PlayerTotals} from './totals.js';

/**
 * The exact calculation takes time that grows with the square of the rounds. Past this many, the normal curve is
 * used.
 */
export const MOST_EXACT_ROUNDS = 300;

/** The chi-squared test is reliable only once the rarest sum is expected at least five times. */
export const ROLLS_TO_JUDGE = Math.round(5 / Math.min(...SUMS.map(chanceOfSum)));

export interface Luck {
  readonly rounds: number;
  readonly points: number;
  readonly expected: number;
  /** The chance, with the same guesses, of a total at least this far out on this side. */
  readonly chance: number;
}

export function luckIn(stats: PlayerTotals, game: Game): Luck {
  const {rounds, points, bets} = stats.games[game];
  const batches = [...bets].map(([bet, times]) => ({distribution: rulesOf(game).odds(bet), times}));
  const expected = sum(batches.map(({distribution, times}) => mean(distribution) * times));

  if (rounds > MOST_EXACT_ROUNDS) {
    const spread = Math.sqrt(sum(batches.map(({distribution, times}) => variance(distribution) * times)));
    return {rounds, points, expected, chance: normalTail(Math.abs(points - expected) / spread)};
  }
  const each = batches.flatMap(({distribution, times}) => Array.from({length: times}, () => distribution));
  const chance = points >= expected ? 1 - chanceBelow(each, points) : chanceBelow(each, points + 1);
  return {rounds, points, expected, chance: Math.max(0, chance)};
}

/** Gives the chance that fair dice would look at least this uneven. There is none until enough have been rolled. */
export function chanceOfSuchDice({sums, games}: PlayerTotals): number | undefined {
  const rolls = games.dice.rounds;
  if (rolls < ROLLS_TO_JUDGE) return undefined;
  const strays = SUMS.map((total) => {
    const fair = rolls * chanceOfSum(total);
    return ((sums.get(total) ?? 0) - fair) ** 2 / fair;
  });
  return chiSquaredTail(sum(strays), SUMS.length - 1);
}
