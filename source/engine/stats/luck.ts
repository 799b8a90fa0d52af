import {approximateTail, type Batch, chanceBelow, chiSquaredTail, mean} from '../chance/distribution.js';
import {bestPlay, type Game, rulesOf} from '../games/games.js';
import {chanceOfSum, SUMS} from '../games/number-guess.js';
import {sum} from '../lists.js';
import type {PlayerTotals} from './totals.js';

/**
 * The exact calculation takes time that grows with the square of the rounds. Past this many, an approximation is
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
  const batches: Batch[] = [...bets].map(([bet, times]) => ({distribution: rulesOf(game).odds(bet), times}));
  const expected = sum(batches.map(({distribution, times}) => mean(distribution) * times));

  if (rounds > MOST_EXACT_ROUNDS) {
    const step = bestPlay(game).reduce(
      (common, chance, paid) => (chance > 0 ? divisorOf(common, paid) : common),
      0,
    );
    return {rounds, points, expected, chance: approximateTail(batches, points, step)};
  }
  const each = batches.flatMap(({distribution, times}) => Array.from({length: times}, () => distribution));
  const chance = points >= expected ? 1 - chanceBelow(each, points) : chanceBelow(each, points + 1);
  return {rounds, points, expected, chance: Math.max(0, chance)};
}

const divisorOf = (one: number, other: number): number => (other === 0 ? one : divisorOf(other, one % other));

/** Gives the points that the player can expect to have lost by not always guessing the best number. */
export function pointsGivenUp({games}: PlayerTotals): number {
  const best = mean(bestPlay('dice'));
  return sum(
    [...games.dice.bets].map(([guess, times]) => (best - mean(rulesOf('dice').odds(guess))) * times),
  );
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
