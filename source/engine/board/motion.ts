import {type Bet, gameOf, pointsOf, type Round, rulesOf} from '../games/games.js';
import {MOVES, type Move} from '../games/moves.js';
import {sumOf} from '../games/number-guess.js';
import {itemAt, range} from '../lists.js';
import {type Board, columnOf, ROW_LENGTH, squareAfter, starsOn} from './board.js';

/** A round that pays at least `hit` points lands where it aimed. One that pays `bonus` can earn the bonus too. */
const POINTS_FOR = {hit: 5, bonus: 10} as const;
const BONUS_STARS = 1;

/** A motion is what one round does to the peg. It does not depend on the board's marks. */
export interface Motion {
  readonly kind: 'hit' | 'miss' | 'walk';
  readonly steps: number;
  /** An exact guess or a win pays the bonus if it lands on stars. */
  readonly isPerfect: boolean;
}

/** Play, the solver and the labels on the board all start from this, so that they cannot disagree. */
export function motionOf(from: number, round: Round): Motion {
  const points = pointsOf(round);
  if (round.kind === 'coin') return {kind: 'walk', steps: 1 + points, isPerfect: false};
  const [chosen, drawn] =
    round.kind === 'dice' ? [round.guess, sumOf(round.dice)] : [round.player, round.opponent];
  return points >= POINTS_FOR.hit
    ? {kind: 'hit', steps: stepsTo(chosen, from), isPerfect: points >= POINTS_FOR.bonus}
    : {kind: 'miss', steps: stepsTo(drawn, from), isPerfect: false};
}

/** A number names the square that many ahead, and a move names its own column in the next row. */
function stepsTo(name: number | Move, from: number): number {
  return typeof name === 'number' ? name : ROW_LENGTH - columnOf(from) + MOVES.indexOf(name);
}

export function bonusOf(board: Board, from: number, {steps, isPerfect}: Motion): number {
  return isPerfect && starsOn(board, squareAfter(from, steps)) > 0 ? BONUS_STARS : 0;
}

/** A walk takes every mark that it steps on. A hit or a miss takes only the one that it lands on. */
export function gainOf(board: Board, from: number, motion: Motion): number {
  let gain = bonusOf(board, from, motion);
  for (let step = motion.kind === 'walk' ? 1 : motion.steps; step <= motion.steps; step++)
    gain += starsOn(board, squareAfter(from, step));
  return gain;
}

export interface PossibleMotion extends Motion {
  readonly chance: number;
}

/** A bet's motions are the same in every row of every board, so they are worked out once for each column. */
const motionsByColumn = new Map<Bet, PossibleMotion[][]>();

/** Lists all that a bet can do to the peg, with the chance of each. */
export function possibleMotions(from: number, bet: Bet): readonly PossibleMotion[] {
  const columns = motionsByColumn.get(bet) ?? workOutMotions(bet);
  motionsByColumn.set(bet, columns);
  return itemAt(columns, columnOf(from));
}

function workOutMotions(bet: Bet): PossibleMotion[][] {
  const {possibleDraws, settle} = rulesOf(gameOf(bet));
  const draws = possibleDraws();
  return range(0, ROW_LENGTH - 1).map((from) => {
    const distinct = new Map<string, PossibleMotion>();
    for (const {draw, chance} of draws) {
      const {kind, steps, isPerfect} = motionOf(from, settle(bet, draw));
      const key = `${kind} ${steps} ${isPerfect}`;
      distinct.set(key, {kind, steps, isPerfect, chance: chance + (distinct.get(key)?.chance ?? 0)});
    }
    return [...distinct.values()];
  });
}
