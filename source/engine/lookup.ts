import type {Card} from './card.js';
import type {Match} from './duel.js';
import type {Ledger} from './ledger.js';
import type {Hands} from './moves.js';
import type {Bet, Round} from './round.js';
import type {CardFacts} from './saved-cards.js';

/** What a card is being looked up for. */
export type CardStep =
  | {readonly kind: 'open' | 'practise'}
  | {readonly kind: 'play'; readonly card: Card; readonly bet: Bet}
  | {readonly kind: 'finish'; readonly card: Card; readonly last: Round};

/** The reducer cannot read a disk or a clock, so it asks, and the session replies with a `LookupResult`. */
export type Lookup =
  | {readonly about: 'player'}
  | {readonly about: 'card'; readonly code?: string; readonly step: CardStep}
  | {readonly about: 'duels'; readonly match: Match}
  | {readonly about: 'stats'};

export type LookupResult =
  | {readonly about: 'player'; readonly isReturning: boolean}
  | ({readonly about: 'card'; readonly step: CardStep} & CardFacts)
  | {readonly about: 'duels'; readonly match: Match; readonly memories: readonly Hands[]}
  | {readonly about: 'stats'; readonly report: Report | HistoryProblem};

export interface Skipped {
  readonly damaged: number;
  readonly newer: number;
}

export interface Report {
  readonly kind: 'report';
  readonly ledger: Ledger;
  readonly skipped: Skipped;
  readonly today: string;
}

/** Something wrong with the saved history. None of it stops play. */
export type HistoryProblem =
  | {readonly kind: 'unwritable' | 'unreadable'; readonly file: string; readonly cause: string}
  | {readonly kind: 'oversized'; readonly file: string; readonly limit: number}
  | {readonly kind: 'skipped'; readonly skipped: Skipped};
