import type {Round} from '../games/games.js';
import {sum} from '../lists.js';
import type {Attempt} from '../records/attempt.js';
import {squareAfter} from './board.js';
import {courseAfter, type Decision} from './course.js';
import type {Deal} from './dealer.js';
import {bonusOf, gainOf, type Motion, motionOf} from './motion.js';
import {type Position, START, TURNS} from './position.js';

/** A card is played in steps: rounds, and the player's decision after each miss that could be retried. */
export type Step = Round | Decision;

/** A landing is where one round takes the peg, and what that gains. */
export interface Landing extends Motion {
  readonly round: Round;
  readonly from: number;
  readonly to: number;
  /** The stars gained, with the bonus. Thorns can make this negative. */
  readonly gain: number;
  readonly bonus: number;
}

/** A card is one player's nine turns on one board. Only the code and the saved file use this word: a player reads "board". */
export interface Card extends Deal {
  readonly attempt: Attempt;
  readonly steps: readonly Step[];
  /** Holds the landing that ended each turn. */
  readonly turns: readonly Landing[];
  readonly retries: number;
  /** The last step earned this many retries, or spent one. */
  readonly retriesGained: number;
  /** The peg has not moved for this miss, which waits to be kept or retried. */
  readonly miss?: Landing;
}

export function newCard({kind, board, par}: Deal, attempt: Attempt): Card {
  return {
    kind,
    board,
    par,
    attempt,
    steps: [],
    turns: [],
    retries: START.retries,
    retriesGained: 0,
    miss: undefined,
  };
}

export function positionOf({turns, retries}: Card): Position {
  return {turn: turns.length, square: turns.at(-1)?.to ?? START.square, retries};
}

export function starsOf({turns}: Card): number {
  return sum(turns.map(({gain}) => gain));
}

export function isFinished({turns}: Card): boolean {
  return turns.length === TURNS;
}

export function isLastTurn({turns}: Card): boolean {
  return turns.length === TURNS - 1;
}

export function landingOf(card: Card, round: Round): Landing {
  const {square: from} = positionOf(card);
  const motion = motionOf(from, round);
  return {
    round,
    from,
    to: squareAfter(from, motion.steps),
    gain: gainOf(card.board, from, motion),
    bonus: bonusOf(card.board, from, motion),
    ...motion,
  };
}

/** Throws if the rules do not allow the step now. */
export function afterStep(card: Card, step: Step): Card {
  const {turns, retries, miss} = card;
  const landing = typeof step === 'string' ? miss : landingOf(card, step);
  const before = {turn: turns.length, retries, isMissWaiting: miss !== undefined};
  const course = landing && courseAfter(before, typeof step === 'string' ? step : landing.kind);
  if (!course) throw new Error('The card cannot take that step now');
  return {
    ...card,
    steps: [...card.steps, step],
    turns: course.turn > turns.length ? [...turns, landing] : turns,
    retries: course.retries,
    retriesGained: course.retries - retries,
    miss: course.isMissWaiting ? landing : undefined,
  };
}

export function roundsOf({steps}: Card): Round[] {
  return steps.filter((step) => typeof step !== 'string');
}
