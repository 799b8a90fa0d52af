import type {Card} from './cards/card.js';
import type {Duel, DuelRules, Rung, Setup} from './duels/duel.js';
import type {Bet} from './games/games.js';
import type {Move} from './games/moves.js';
import type {DuelOpponent} from './questions.js';
import type {Stats} from './stats/totals.js';

/** As much of a duel as has been chosen so far. */
export interface DuelChoices {
  readonly rules?: DuelRules;
  readonly opponent?: DuelOpponent;
  readonly friend?: string;
  readonly to?: number;
}

/** Where the player is headed. A card without a code is today's. */
export type Destination =
  | {readonly kind: 'menu'}
  | {readonly kind: 'duel'; readonly choices: DuelChoices}
  | {readonly kind: 'ladder'; readonly rules: DuelRules; readonly opponent?: Rung | 'stranger'}
  | {readonly kind: 'card'; readonly code?: string};

/** Whose name is wanted: the first player's, the next one's, or a friend's for a duel. */
export type NameRequest =
  {readonly kind: 'first' | 'next'} | {readonly kind: 'friend'; readonly choices: DuelChoices};

/** The reducer cannot read a disk or a clock, so it stops at one of these, and the session brings the `Facts`. */
export type Query =
  | {readonly kind: 'names'; readonly request: NameRequest}
  | {readonly kind: 'arrival'}
  | {readonly kind: 'card'; readonly code?: string; readonly isPractice: boolean}
  | {readonly kind: 'card-round'; readonly card: Card; readonly bet: Bet}
  | {readonly kind: 'card-result'; readonly card: Card}
  | {readonly kind: 'ladder'; readonly rules: DuelRules}
  | {readonly kind: 'memories'; readonly setup: Setup}
  | {readonly kind: 'stranger'; readonly practiceOf?: string}
  | {readonly kind: 'stranger-throw'; readonly duel: Duel; readonly move: Move}
  | {readonly kind: 'match-result'; readonly duel: Duel}
  | {readonly kind: 'stats'};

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
