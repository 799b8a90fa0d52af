import type {CardFacts} from './card.js';
import type {Match} from './duel.js';
import type {Ledger} from './ledger.js';
import type {Hands} from './moves.js';

/** The reducer cannot read a disk or a clock, so it asks, and the session replies with a `LookupResult`. */
export type Lookup =
  | {readonly about: 'player'}
  | {readonly about: 'card'; readonly code?: string}
  | {readonly about: 'duels'; readonly match: Match}
  | {readonly about: 'stats'};

export type LookupResult =
  | {readonly about: 'player'; readonly isReturning: boolean}
  | ({readonly about: 'card'} & CardFacts)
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
