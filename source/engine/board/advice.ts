import type {Bet} from '../games/games.js';
import {itemAt} from '../lists.js';
import {type Aim, aimOf} from './aim.js';
import {SQUARES} from './board.js';
import {MOST_RETRIES, type Position, retriesAfterKeeping, TURNS} from './position.js';
import type {JudgedChoice} from './review.js';
import {bestBetAt, prospectOf, type Solution} from './solver.js';

// Advice explains a choice in things that can be pointed at on the board.

/**
 * The better bet takes more stars now, or its misses land on better squares, or it will most likely miss and so earn
 * a retry, or it leaves the peg better placed.
 */
export type Reason = 'more-stars' | 'safer-misses' | 'earns-retry' | 'better-placed';

export type Advice =
  /** `next` is what best play would do next, where that is the reason. */
  | {
      readonly kind: 'bet';
      readonly chosen: Aim;
      readonly better: Aim;
      readonly reason: Reason;
      readonly next?: Aim;
    }
  /** The miss should have been kept, and `next` is what best play would then have done. */
  | {readonly kind: 'keep'; readonly next?: Aim}
  /** A retry `isSpare` if there is no room for another, or there are as many in hand as turns to use them on. */
  | {readonly kind: 'retry'; readonly next?: Aim; readonly isSpare: boolean};

export function adviceOn(solution: Solution, choice: JudgedChoice): Advice {
  const {position, chosen, best, landing: miss} = choice;
  if (chosen === 'keep' || chosen === 'retry') {
    const kept = {turn: position.turn + 1, square: miss.to, retries: retriesAfterKeeping(position.retries)};
    const retried = {...position, retries: position.retries - 1};
    const isSpare = position.retries >= Math.min(MOST_RETRIES, TURNS - position.turn);
    return best === 'keep'
      ? {kind: 'keep', next: nextAim(solution, miss.from, kept)}
      : {kind: 'retry', next: nextAim(solution, miss.from, retried), isSpare};
  }
  return adviceOnBet(solution, choice, aimOf(solution.board, position.square, chosen), best as Bet);
}

function adviceOnBet(solution: Solution, {position, givenUp}: JudgedChoice, chosen: Aim, best: Bet): Advice {
  const {board} = solution;
  const {square, turn, retries} = position;
  const better = aimOf(board, square, best);
  const [mine, its] = [prospectOf(board, square, chosen.bet), prospectOf(board, square, best)];
  const [sureLead, missLead] = [its.sureGain - mine.sureGain, its.missGain - mine.missGain];
  const advice = {kind: 'bet', chosen, better} as const;
  // A reason has to account for at least half of what was given up. On the last turn, all of it is stars now.
  if (sureLead + missLead >= givenUp / 2)
    return {...advice, reason: sureLead >= missLead ? 'more-stars' : 'safer-misses'};
  if (turn === TURNS - 1) return {...advice, reason: 'more-stars'};
  if (isLongShot(better) && !isLongShot(chosen) && retriesAfterKeeping(retries) > retries)
    return {...advice, reason: 'earns-retry'};
  // A walk most often stops on its first square.
  const stop = better.target ?? itemAt(better.walk, 0);
  const next = nextAim(solution, square, {turn: turn + 1, square: stop.square, retries});
  return {...advice, reason: 'better-placed', next};
}

function isLongShot({target}: Aim): boolean {
  return target !== undefined && target.chance < 0.5;
}

/** Advice looks no more than this many squares ahead of the peg, so that it always fits in one small picture. */
export const SIGHT = 20;

function nextAim(solution: Solution, peg: number, position: Position): Aim | undefined {
  if (position.turn === TURNS) return undefined;
  const aim = aimOf(solution.board, position.square, bestBetAt(solution, position));
  const squares = aim.target ? [aim.target] : aim.walk;
  return squares.every(({square}) => (square - peg + SQUARES) % SQUARES <= SIGHT) ? aim : undefined;
}
