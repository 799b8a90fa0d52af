import type {Bet} from '../games/games.js';
import {itemAt} from '../lists.js';
import {type Board, EVERY_SQUARE, SQUARES, starsOn, TURNS} from './board.js';
import {DISTINCT_BETS, type Stride, stridesOf} from './strides.js';

// The solver works backwards from the last turn. It only adds, multiplies and divides, which every machine does alike.

export interface Solution {
  /** The stars that a whole card can be expected to bring. With best play, this is the exact par. */
  readonly expected: number;
  /**
   * For each turn, from 0, this holds what a landing on each square is worth: its own stars, and those that are
   * still to come from there.
   */
  readonly prizes: readonly Float64Array[];
}

/** Lists the bets that a player would consider on a square. */
export type Strategy = (square: number) => readonly Bet[];

/** Solves a board for a player who takes the best of the bets that they consider. By default that is all of them. */
export function solve(board: Board, strategy: Strategy = () => DISTINCT_BETS): Solution {
  const considered = EVERY_SQUARE.map((square) => strategy(square).map(stridesOf));
  const stars = starsOnEach(board);
  const prizes = [stars];
  while (prizes.length < TURNS) prizes.unshift(prizesBefore(itemAt(prizes, 0), stars, considered));
  return {expected: bestAverage(itemAt(prizes, 0), 0, itemAt(considered, 0)), prizes};
}

function starsOnEach(board: Board): Float64Array {
  return new Float64Array(EVERY_SQUARE.map((square) => starsOn(board, square)));
}

type Strides = readonly Stride[];

// Every deal runs the next three functions thousands of times, so they use plain loops.

function prizesBefore(
  prizes: Float64Array,
  stars: Float64Array,
  considered: readonly Strides[][],
): Float64Array {
  const earlier = new Float64Array(SQUARES);
  for (let square = 0; square < SQUARES; square++)
    earlier[square] = (stars[square] ?? 0) + bestAverage(prizes, square, considered[square] ?? []);
  return earlier;
}

function bestAverage(prizes: Float64Array, from: number, choices: readonly Strides[]): number {
  let best = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < choices.length; index++)
    best = Math.max(best, average(prizes, from, choices[index] ?? []));
  return best;
}

function average(prizes: Float64Array, from: number, strides: Strides): number {
  let total = 0;
  for (let index = 0; index < strides.length; index++) {
    const {steps, chance} = strides[index] as Stride;
    total += chance * (prizes[(from + steps) % SQUARES] ?? 0);
  }
  return total;
}

/** A bet's worth is the stars still to come, if it is made on this turn and best play follows. */
export function worthOf({prizes}: Solution, turn: number, square: number, bet: Bet): number {
  return average(itemAt(prizes, turn), square, stridesOf(bet));
}

/** Adding the same chances in another order can change their last digits, so differences this small are ignored. */
const ROUNDING_ERROR = 1e-9;

/** Gives every distinct bet that ties for the most worth. */
export function bestBets(solution: Solution, turn: number, square: number): Bet[] {
  const worths = DISTINCT_BETS.map((bet) => worthOf(solution, turn, square, bet));
  const most = Math.max(...worths);
  return DISTINCT_BETS.filter((_, index) => itemAt(worths, index) > most - ROUNDING_ERROR);
}

export function bestBet(solution: Solution, turn: number, square: number): Bet {
  return itemAt(bestBets(solution, turn, square), 0);
}

/** A greedy player looks no further than the next landing, which is to play every turn as if it were the last. */
export function greedyStrategy(solution: Solution): Strategy {
  return (square) => bestBets(solution, TURNS - 1, square);
}
