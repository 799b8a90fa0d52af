import type {Card} from './cards/card.js';
import type {CardFacts} from './cards/saved-cards.js';
import type {Match} from './duels/duel.js';
import type {Bet, Round} from './games/games.js';
import type {Hands} from './games/moves.js';
import type {Stats} from './stats/totals.js';

/** What a card is being looked up for. */
export type CardStep =
  | {readonly kind: 'open' | 'practise'}
  | {readonly kind: 'play'; readonly card: Card; readonly bet: Bet}
  | {readonly kind: 'finish'; readonly card: Card; readonly last: Round};

/** The reducer cannot read a disk or a clock, so it asks, and the session replies with a `QueryResult`. */
export type Query =
  | {readonly kind: 'player'}
  | {readonly kind: 'card'; readonly code?: string; readonly step: CardStep}
  | {readonly kind: 'duels'; readonly match: Match}
  | {readonly kind: 'stats'};

export type QueryResult =
  | {readonly kind: 'player'; readonly isReturning: boolean}
  | ({readonly kind: 'card'; readonly step: CardStep} & CardFacts)
  | {readonly kind: 'duels'; readonly match: Match; readonly memories: readonly Hands[]}
  | {readonly kind: 'stats'; readonly report: Report | HistoryProblem};

export interface Skipped {
  readonly damaged: number;
  readonly newer: number;
}

export interface Report {
  readonly kind: 'report';
  readonly players: Stats;
  readonly skipped: Skipped;
  readonly today: string;
}

/** Something wrong with the saved history. None of it stops play. */
export type HistoryProblem =
  | {readonly kind: 'unwritable' | 'unreadable'; readonly file: string; readonly cause: string}
  | {readonly kind: 'oversized'; readonly file: string; readonly limit: number}
  | {readonly kind: 'skipped'; readonly skipped: Skipped};
