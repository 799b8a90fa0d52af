import {distributionOf} from '../chance/distribution.js';
import type {GameRules} from './game.js';
import {
  drawMove,
  type Hands,
  MOVES,
  type Move,
  type MoveQuestion,
  moveQuestion,
  type Outcome,
  outcomeOf,
} from './moves.js';

export const OUTCOME_POINTS: Readonly<Record<Outcome, number>> = {win: 10, tie: 5, loss: 0};

export interface MrpslsRound extends Hands {
  readonly kind: 'mrpsls';
}

function scoreHands(hands: Hands): number {
  return OUTCOME_POINTS[outcomeOf('mrpsls', hands)];
}

/** Every move has the same chances of points, so they are worked out for Rock and used for all. */
const DISTRIBUTION = distributionOf(MOVES.map((opponent) => scoreHands({player: 'rock', opponent})));

export const MODIFIED_RPSLS: GameRules<Move, Move, MrpslsRound, MoveQuestion> = {
  menu: {number: 2, names: ['modified rpsls', 'mrpsls', 'rpsls']},
  question: moveQuestion('mrpsls'),
  bestBet: 'rock',
  draw: (random) => drawMove(random, 'mrpsls'),
  possibleDraws: () => MOVES.map((draw) => ({draw, chance: 1 / MOVES.length})),
  settle: (player, opponent) => ({kind: 'mrpsls', player, opponent}),
  betIn: ({player}) => player,
  score: scoreHands,
  odds: () => DISTRIBUTION,
};
