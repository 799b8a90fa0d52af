import {BETS, type Bet} from '../games/games.js';
import {itemAt, mostBy} from '../lists.js';
import {type Board, EVERY_SQUARE, SQUARES, squareAfter, starsOn} from './board.js';
import {gainOf, type PossibleMotion, possibleMotions} from './motion.js';
import {MOST_RETRIES, type Position, retriesAfterKeeping, START, TURNS} from './position.js';

// The solver works backwards from the last turn. It only adds and multiplies, which every machine does alike. A deal
// goes through some half a million motions, which is why the loops here are plain ones.

/** A prospect is all that one bet can lead to from one square. */
interface Prospect {
  readonly bet: Bet;
  readonly motions: readonly PossibleMotion[];
  /** The stars that the bet expects on this turn, if a miss is kept. */
  readonly gain: number;
}

/** A strategy lists, for each square, the prospects that a player considers there. */
export type Strategy = readonly (readonly Prospect[])[];

export interface Solution {
  readonly board: Board;
  readonly strategy: Strategy;
  /** Holds the stars still to come from every position. `indexOf` says where each one is. */
  readonly worths: Float64Array;
}

function indexOf(turn: number, retries: number, square: number): number {
  return (turn * (MOST_RETRIES + 1) + retries) * SQUARES + square;
}

/** Best play considers every bet. */
export function bestStrategy(board: Board): Strategy {
  return EVERY_SQUARE.map((square) =>
    BETS.map((bet) => {
      const motions = possibleMotions(square, bet);
      let gain = 0;
      for (const motion of motions) gain += motion.chance * gainOf(board, square, motion);
      return {bet, motions, gain};
    }),
  );
}

/** Adding the same chances in another order can change their last digits, so differences this small are ignored. */
const ROUNDING_ERROR = 1e-9;

/** A greedy player considers only the bets that expect the most stars on this turn, but keeps and retries well. */
export function greedyStrategy(best: Strategy): Strategy {
  return best.map((prospects) => {
    const most = Math.max(...prospects.map(({gain}) => gain));
    return prospects.filter(({gain}) => gain > most - ROUNDING_ERROR);
  });
}

/** A retry leads to the same turn with one retry fewer, so those positions are solved first. */
export function solve(board: Board, strategy = bestStrategy(board)): Solution {
  const solution = {board, strategy, worths: new Float64Array(indexOf(TURNS + 1, 0, 0))};
  for (let turn = TURNS - 1; turn >= 0; turn--)
    for (let retries = 0; retries <= MOST_RETRIES; retries++)
      for (let square = 0; square < SQUARES; square++)
        solution.worths[indexOf(turn, retries, square)] = bestWorth(solution, {turn, retries, square});
  return solution;
}

function bestWorth(solution: Solution, position: Position): number {
  let best = Number.NEGATIVE_INFINITY;
  for (const prospect of itemAt(solution.strategy, position.square))
    best = Math.max(best, worthOfProspect(solution, position, prospect));
  return best;
}

function worthOfProspect({board, worths}: Solution, position: Position, {motions, gain}: Prospect): number {
  const {turn, retries, square} = position;
  const afterHit = indexOf(turn + 1, retries, 0);
  const afterKeeping = indexOf(turn + 1, retriesAfterKeeping(retries), 0);
  const retried = worthOfRetrying(worths, position);
  let worth = gain;
  for (let index = 0; index < motions.length; index++) {
    const {kind, steps, chance} = motions[index] as PossibleMotion;
    const to = squareAfter(square, steps);
    if (kind !== 'miss') worth += chance * (worths[afterHit + to] as number);
    // The gain counts the mark that a miss lands on, so a retry has to give that back.
    else worth += chance * Math.max(worths[afterKeeping + to] as number, retried - starsOn(board, to));
  }
  return worth;
}

function worthOfRetrying(worths: Float64Array, {turn, retries, square}: Position): number {
  return retries > 0 ? (worths[indexOf(turn, retries - 1, square)] as number) : Number.NEGATIVE_INFINITY;
}

/** Gives the stars still to come from a position. With best play, from the start, that is the exact par. */
export function worthAt({worths}: Solution, {turn, retries, square} = START): number {
  return worths[indexOf(turn, retries, square)] as number;
}

/** A bet's worth is the stars still to come, if it is made and the solved strategy follows. */
export function worthsOfBets(solution: Solution, position: Position): Map<Bet, number> {
  const prospects = itemAt(solution.strategy, position.square);
  return new Map(prospects.map((prospect) => [prospect.bet, worthOfProspect(solution, position, prospect)]));
}

/** Of bets that are worth the same, this gives the first. */
export function bestBetAt(solution: Solution, position: Position): Bet {
  return mostBy([...worthsOfBets(solution, position)], ([, worth]) => worth)[0];
}
