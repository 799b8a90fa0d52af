import {distributionOf} from './distribution.js';
import {beatenBy, type Hands, MOVES, type Outcome, outcomeOf} from './moves.js';

export const OUTCOME_POINTS: Readonly<Record<Outcome, number>> = {win: 10, tie: 5, loss: 0};

export interface MrpslsRound extends Hands {
  readonly kind: 'mrpsls';
}

export function scoreHands(hands: Hands): number {
  return OUTCOME_POINTS[outcomeOf('mrpsls', hands)];
}

/** The cycle treats all moves alike, so Rock stands for any. */
export const MRPSLS_DISTRIBUTION = distributionOf(
  MOVES.map((computer) => scoreHands({player: 'rock', computer})),
);

export const CHANCE_TO_WIN = beatenBy('mrpsls', 'rock').length / MOVES.length;
