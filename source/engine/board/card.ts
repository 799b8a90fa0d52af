import type {Round} from '../games/games.js';
import {sum} from '../lists.js';
import type {Attempt} from '../records/attempt.js';
import {squareAfter} from './board.js';
import type {Deal} from './dealer.js';
import {bonusOf, gainOf, type Motion, motionOf} from './motion.js';
import {type Position, retriesAfterKeeping, START, TURNS} from './position.js';

export type Decision = 'keep' | 'retry';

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

/** A card is nine turns on one board. */
export interface Card extends Deal {
  /** A card with a code has that for its id. */
  readonly id: string;
  /** Only a card with a code has this. */
  readonly attempt?: Attempt;
  readonly steps: readonly Step[];
  /** Holds the landing that ended each turn. */
  readonly turns: readonly Landing[];
  readonly retries: number;
  /** The peg has not moved for this miss, which waits to be kept or retried. */
  readonly miss?: Landing;
}

export function newCard({kind, board, par}: Deal, id: string, attempt?: Attempt): Card {
  return {kind, board, par, id, attempt, steps: [], turns: [], retries: START.retries, miss: undefined};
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

/** While a miss waits, only a decision can follow. Otherwise only a round can, until the card is finished. */
export function canTake(card: Card, step: Step): boolean {
  return !isFinished(card) && (typeof step === 'string') === (card.miss !== undefined);
}

export function landingOf(card: Card, round: Round): Landing {
  const {square: from} = positionOf(card);
  const motion = motionOf(from, round);
  // A spread that comes first is several times slower, and reading a history replays every saved round.
  return {
    round,
    from,
    to: squareAfter(from, motion.steps),
    gain: gainOf(card.board, from, motion),
    bonus: bonusOf(card.board, from, motion),
    ...motion,
  };
}

/** The step must be one that the card can take. */
export function afterStep(card: Card, step: Step): Card {
  const stepped = {...card, steps: [...card.steps, step], miss: undefined};
  if (step === 'retry') return {...stepped, retries: card.retries - 1};
  const landing = step === 'keep' ? card.miss : landingOf(card, step);
  if (!landing) throw new Error('There is no miss to keep');
  const isMiss = landing.kind === 'miss';
  if (isMiss && step !== 'keep' && card.retries > 0) return {...stepped, miss: landing};
  const retries = isMiss ? retriesAfterKeeping(card.retries) : card.retries;
  return {...stepped, turns: [...card.turns, landing], retries};
}

export function roundsOf({steps}: Card): Round[] {
  return steps.filter((step) => typeof step !== 'string');
}
