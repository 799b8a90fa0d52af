import type {Misreading} from './answers.js';
import type {Card, CardMark} from './card.js';
import type {Duel, DuelRules, Match, Opponent, Throw} from './duel.js';
import type {Entry} from './entry.js';
import type {Ledger} from './ledger.js';
import type {Hands} from './moves.js';
import type {Answer} from './questions.js';
import type {Game, Round} from './round.js';
import {type Docking, NO_SCORE, type Score} from './score.js';

/** What the player came for. A card without a code is today's. */
export type Errand =
  | {readonly to: 'menu'}
  | {readonly to: 'duel'; readonly rules?: DuelRules; readonly opponent?: Opponent}
  | {readonly to: 'card'; readonly code?: string};

/** The reducer cannot read a disk or a clock, so it asks, and the session replies with a `Recollection`. */
export type Lookup =
  | {readonly about: 'player'}
  | {readonly about: 'card'; readonly code?: string}
  | {readonly about: 'duels'; readonly match: Match}
  | {readonly about: 'stats'};

export type Recollection =
  | {readonly about: 'player'; readonly isReturning: boolean}
  | {readonly about: 'card'; readonly code: string; readonly entries: readonly Entry[]}
  | {readonly about: 'duels'; readonly match: Match; readonly memories: readonly Hands[]}
  | {readonly about: 'stats'; readonly report: Report | Trouble};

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
export type Trouble =
  | {readonly kind: 'unwritable' | 'unreadable'; readonly file: string; readonly cause: string}
  | {readonly kind: 'oversized'; readonly file: string; readonly limit: number}
  | {readonly kind: 'skipped'; readonly skipped: Skipped};

export type Place =
  | {readonly at: 'door'}
  | {readonly at: 'menu'}
  | {readonly at: 'table'; readonly game: Game; readonly last?: Round}
  | {readonly at: 'duel-rules'; readonly opponent?: Opponent}
  | {readonly at: 'opponent'; readonly rules: DuelRules}
  | {readonly at: 'duel'; readonly duel: Duel}
  | {readonly at: 'card'; readonly card: Card; readonly last?: Round}
  | {readonly at: 'stats'; readonly report: Report}
  | {readonly at: 'rules'; readonly from: Place}
  | {readonly at: 'waiting'; readonly lookup: Lookup}
  | {readonly at: 'exit'};

export type Problem = Misreading<Answer> | {readonly kind: 'long-name'; readonly length: number};

export type GameEvent =
  | {readonly type: 'greeted'; readonly isReturning: boolean}
  | {readonly type: 'played'; readonly round: Round; readonly mark?: CardMark}
  | {readonly type: 'docked'; readonly docking: Docking; readonly text: string}
  | {readonly type: 'thrown'; readonly duel: Duel; readonly thrown: Throw}
  | {readonly type: 'duel-opened' | 'duel-left'; readonly duel: Duel}
  | {readonly type: 'card-opened' | 'card-finished'; readonly card: Card}
  | {readonly type: 'refused'; readonly problem: Problem}
  | {readonly type: 'troubled'; readonly trouble: Trouble};

/** All that a front end can do. A selection is sent as the word that could have been typed. */
export type PlayerAction =
  {readonly type: 'answer'; readonly text: string} | {readonly type: 'back' | 'quit' | 'rules'};

export type Action =
  | PlayerAction
  | {readonly type: 'recall'; readonly recollection: Recollection}
  | {readonly type: 'warn'; readonly trouble: Trouble};

export interface State {
  readonly seed: string;
  /** At the door, the name that a blank answer takes. */
  readonly name: string;
  readonly errand: Errand;
  readonly place: Place;
  readonly score: Score;
  /** How many draws of each kind were made. With the seed, that decides the next. */
  readonly drawn: Readonly<Record<Game | 'dock' | 'duel', number>>;
  /** The result to share of each card finished. */
  readonly cards: readonly Card[];
  /** What came of the player's last action, in order. */
  readonly events: readonly GameEvent[];
}

/** What a front end is handed. When `send` returns, whatever happened has been saved. */
export interface Session {
  readonly state: State;
  send(action: PlayerAction): State;
}

export function initialState(seed: string, name: string, errand: Errand): State {
  const drawn = {dice: 0, mrpsls: 0, coin: 0, dock: 0, duel: 0};
  return {seed, name, errand, place: {at: 'door'}, score: NO_SCORE, drawn, cards: [], events: []};
}
