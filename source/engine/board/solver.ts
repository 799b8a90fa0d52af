import type {Bet} from '../games/games.js';
import {itemAt} from '../lists.js';
import {type Board, EVERY_SQUARE, SQUARES, starsOn, TURNS} from './board.js';
import {DISTINCT_BETS, type Stride, stridesOf} from './strides.js';

// The solver works backwards from the last turn. It only adds and multiplies, which every machine does alike.

/**
 * Holds what a landing on each square is worth: its own stars, and those that are still to come from there. It goes
 * round the board twice, so that a stride past the last square needs no wrapping.
 */
type Prizes = Float64Array;

export interface Solution {
  /** The stars that a whole card can be expected to bring. With best play, this is the exact par. */
  readonly expected: number;
  /** There is one of these for each turn, from 0. */
  readonly prizes: readonly Prizes[];
}

/** Lists, for each square, the ways to move that a player would consider there. */
export type Strategy = readonly (readonly (readonly Stride[])[])[];

export function alwaysAmong(bets: readonly Bet[]): Strategy {
  const considered = bets.map(stridesOf);
  return EVERY_SQUARE.map(() => considered);
}

const BEST_PLAY = alwaysAmong(DISTINCT_BETS);

/** Solves a board for a player who takes the best of the bets that they consider. By default that is all of them. */
export function solve(board: Board, strategy = BEST_PLAY): Solution {
  const stars = EVERY_SQUARE.map((square) => starsOn(board, square));
  let latest: Prizes = new Float64Array([...stars, ...stars]);
  const prizes = [latest];
  while (prizes.length < TURNS) {
    latest = prizesBefore(latest, stars, strategy);
    prizes.unshift(latest);
  }
  return {expected: bestAverage(latest, 0, itemAt(strategy, 0)), prizes};
}

// A deal runs the next three functions thousands of times before the first screen, so they use plain loops.

function prizesBefore(prizes: Prizes, stars: readonly number[], strategy: Strategy): Prizes {
  const earlier = new Float64Array(2 * SQUARES);
  for (let square = 0; square < SQUARES; square++)
    earlier[square] = (stars[square] as number) + bestAverage(prizes, square, itemAt(strategy, square));
  return earlier.copyWithin(SQUARES, 0);
}

function bestAverage(prizes: Prizes, from: number, considered: Strategy[number]): number {
  let best = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < considered.length; index++)
    best = Math.max(best, average(prizes, from, considered[index] as Stride[]));
  return best;
}

function average(prizes: Prizes, from: number, strides: readonly Stride[]): number {
  let total = 0;
  for (let index = 0; index < strides.length; index++) {
    const {steps, chance} = strides[index] as Stride;
    total += chance * (prizes[from + steps] as number);
  }
  return total;
}

/** A bet's worth is the stars still to come, if it is made on this turn and best play follows. */
export function worthOf({prizes}: Solution, turn: number, square: number, bet: Bet): number {
  return average(itemAt(prizes, turn), square, stridesOf(bet));
}

/** Of bets that are worth the same, this gives the first. */
export function bestBet(solution: Solution, turn: number, square: number): Bet {
  const worths = DISTINCT_BETS.map((bet) => worthOf(solution, turn, square, bet));
  return itemAt(DISTINCT_BETS, worths.indexOf(Math.max(...worths)));
}

/** Adding the same chances in another order can change their last digits, so differences this small are ignored. */
const ROUNDING_ERROR = 1e-9;

/**
 * A greedy player looks no further than the next landing, which is to play every turn as if it were the last. They
 * get the benefit of the doubt wherever bets tie.
 */
export function greedyStrategy({prizes}: Solution): Strategy {
  const stars = itemAt(prizes, TURNS - 1);
  return BEST_PLAY.map((considered, square) => {
    const least = bestAverage(stars, square, considered) - ROUNDING_ERROR;
    return considered.filter((strides) => average(stars, square, strides) > least);
  });
}
