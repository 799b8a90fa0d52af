import {type Bet, gameOf, rulesOf} from '../games/games.js';
import {sum} from '../lists.js';
import {SQUARES, squareAfter} from './board.js';

/** One distance that a bet can move the peg. */
export interface Stride {
  readonly steps: number;
  readonly chance: number;
}

export interface Landing {
  readonly square: number;
  readonly chance: number;
}

/**
 * Each of these moves the peg in its own way, and any other bet moves it just like one of them: a guess of 8 like
 * a guess of 6, and every move like Rock.
 */
export const DISTINCT_BETS: readonly Bet[] = [7, 6, 5, 4, 3, 2, 'rock', 'flip'];

const known = new Map<Bet, readonly Stride[]>();

/**
 * Gives the chance of each distance, once a round pays. A round that pays nothing is no turn, so it is left out.
 * A coin run that goes right round the board counts as the shorter distance to the same square.
 */
export function stridesOf(bet: Bet): readonly Stride[] {
  const strides = known.get(bet) ?? workOutStrides(bet);
  known.set(bet, strides);
  return strides;
}

function workOutStrides(bet: Bet): Stride[] {
  const paying = rulesOf(gameOf(bet)).odds(bet).with(0, 0);
  const chanceToPay = sum(paying);
  const chances = new Map<number, number>();
  for (const [points, chance] of paying.entries())
    if (chance > 0)
      chances.set(points % SQUARES, (chances.get(points % SQUARES) ?? 0) + chance / chanceToPay);
  return [...chances].map(([steps, chance]) => ({steps, chance}));
}

export function landingsOf(bet: Bet, from: number): Landing[] {
  return stridesOf(bet).map(({steps, chance}) => ({square: squareAfter(from, steps), chance}));
}
