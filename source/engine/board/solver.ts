import {BETS, type Bet} from '../games/games.js';
import {itemAt, mostBy} from '../lists.js';
import {type Board, EVERY_SQUARE, SQUARES, starsOn} from './board.js';
import {gainOf, type PossibleMotion, possibleMotions} from './motion.js';
import {MOST_RETRIES, type Position, retriesAfterKeeping, START, TURNS} from './position.js';

// The solver works backwards from the last turn. It only adds and multiplies, which every machine does alike. A deal
// goes through some half a million motions, which is why the loops here are plain ones.

/** A prospect is all that one bet can lead to from one square. */
interface Prospect {
  readonly bet: Bet;
  readonly motions: readonly PossibleMotion[];
  /** The stars that the bet expects on this turn from hits and walks, which are never retried. */
  readonly sureGain: number;
  /** The stars that it expects from misses, if they are kept. */
  readonly missGain: number;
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

export function prospectOf(board: Board, square: number, bet: Bet): Prospect {
  const motions = possibleMotions(square, bet);
  let sureGain = 0;
  let missGain = 0;
  for (const motion of motions) {
    const gain = motion.chance * gainOf(board, square, motion);
    if (motion.kind === 'miss') missGain += gain;
    else sureGain += gain;
  }
  return {bet, motions, sureGain, missGain};
}

let lastSolved: Solution | undefined;

/** Best play considers every bet. The last solution is kept, because the board that was dealt is soon reviewed. */
export function solveBestPlay(board: Board): Solution {
  if (lastSolved?.board !== board)
    lastSolved = solve(
      board,
      EVERY_SQUARE.map((square) => BETS.map((bet) => prospectOf(board, square, bet))),
    );
  return lastSolved;
}

/** Adding the same chances in another order can change their last digits, so differences this small are ignored. */
const ROUNDING_ERROR = 1e-9;

/** A greedy player considers only the bets that expect the most stars on this turn, but keeps and retries well. */
export function solveGreedyPlay({board, strategy}: Solution): Solution {
  const gain = ({sureGain, missGain}: Prospect): number => sureGain + missGain;
  const greediest = strategy.map((prospects) => {
    const least = gain(mostBy(prospects, gain)) - ROUNDING_ERROR;
    return prospects.filter((prospect) => gain(prospect) > least);
  });
  return solve(board, greediest);
}

/** A retry leads to the same turn with one retry fewer, so those positions are solved first. */
function solve(board: Board, strategy: Strategy): Solution {
  const solution = {board, strategy, worths: new Float64Array(indexOf(TURNS + 1, 0, 0))};
  for (let turn = TURNS - 1; turn >= 0; turn--)
    for (let retries = 0; retries <= MOST_RETRIES; retries++) {
      const outlook = outlookFrom(solution, turn, retries);
      for (let square = 0; square < SQUARES; square++)
        solution.worths[indexOf(turn, retries, square)] = bestWorth(
          outlook,
          square,
          itemAt(strategy, square),
        );
    }
  return solution;
}

/** An outlook says what each way for a round to end is worth, by square, on one turn with so many retries in hand. */
interface Outlook {
  /** The stars still to come after a hit or a walk. */
  readonly arrived: Float64Array;
  /** The same after a kept miss, with the mark that it lands on. */
  readonly kept: Float64Array;
  /** A retry is looked up by the square that the peg stays on. */
  readonly retried: Float64Array;
}

/** An outlook goes round the board this often, so that even the longest walk needs no wrapping. */
const LAPS = 3;
const NO_RETRY = new Float64Array(SQUARES).fill(Number.NEGATIVE_INFINITY);

function outlookFrom({board, worths}: Solution, turn: number, retries: number): Outlook {
  const row = (later: number, inHand: number): Float64Array =>
    worths.subarray(indexOf(later, inHand, 0), indexOf(later, inHand, SQUARES));
  return {
    arrived: lapped(row(turn + 1, retries)),
    kept: lapped(
      row(turn + 1, retriesAfterKeeping(retries)).map((worth, square) => worth + starsOn(board, square)),
    ),
    retried: retries > 0 ? row(turn, retries - 1) : NO_RETRY,
  };
}

function lapped(row: Float64Array): Float64Array {
  const laps = new Float64Array(LAPS * SQUARES);
  for (let lap = 0; lap < LAPS; lap++) laps.set(row, lap * SQUARES);
  return laps;
}

function bestWorth(outlook: Outlook, square: number, prospects: readonly Prospect[]): number {
  let best = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < prospects.length; index++)
    best = Math.max(best, worthOf(outlook, square, prospects[index] as Prospect));
  return best;
}

function worthOf({arrived, kept, retried}: Outlook, square: number, {motions, sureGain}: Prospect): number {
  const ifRetried = retried[square] as number;
  let worth = sureGain;
  for (let index = 0; index < motions.length; index++) {
    const {kind, steps, chance} = motions[index] as PossibleMotion;
    const to = square + steps;
    worth += chance * (kind === 'miss' ? Math.max(kept[to] as number, ifRetried) : (arrived[to] as number));
  }
  return worth;
}

/** Gives the stars still to come from a position. With best play, from the start, that is the exact par. */
export function worthAt({worths}: Solution, {turn, retries, square} = START): number {
  return worths[indexOf(turn, retries, square)] as number;
}

/** A bet's worth is the stars still to come, if it is made and the solved strategy follows. */
export function worthsOfBets(solution: Solution, {turn, retries, square}: Position): Map<Bet, number> {
  const outlook = outlookFrom(solution, turn, retries);
  return new Map(
    itemAt(solution.strategy, square).map((prospect) => [prospect.bet, worthOf(outlook, square, prospect)]),
  );
}

/** Of bets that are worth the same, this gives the first. */
export function bestBetAt(solution: Solution, position: Position): Bet {
  return mostBy([...worthsOfBets(solution, position)], ([, worth]) => worth)[0];
}
