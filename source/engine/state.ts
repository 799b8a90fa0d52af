import type {Misreading} from './answers.js';
import type {Card, CardMark} from './card.js';
import type {Duel, DuelRules, Opponent, Throw} from './duel.js';
import type {HistoryProblem, Lookup, LookupResult, Report} from './lookup.js';
import type {Answer} from './questions.js';
import type {Game, Round} from './round.js';
import {type Docking, NO_SCORE, type Score} from './score.js';

/** What the player came for. A card without a code is today's. */
export type Errand =
  | {readonly to: 'menu'}
  | {readonly to: 'duel'; readonly rules?: DuelRules; readonly opponent?: Opponent}
  | {readonly to: 'card'; readonly code?: string};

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

export type InputProblem = Misreading<Answer> | {readonly kind: 'long-name'; readonly length: number};

export type GameEvent =
  | {readonly type: 'greeted'; readonly isReturning: boolean}
  | {readonly type: 'played'; readonly round: Round; readonly mark?: CardMark}
  | {readonly type: 'docked'; readonly docking: Docking; readonly text: string}
  | {readonly type: 'thrown'; readonly duel: Duel; readonly thrown: Throw}
  | {readonly type: 'duel-opened' | 'duel-left'; readonly duel: Duel}
  | {readonly type: 'card-opened' | 'card-finished' | 'card-left'; readonly card: Card}
  | {readonly type: 'overtaken'}
  | {readonly type: 'refused'; readonly problem: InputProblem}
  | {readonly type: 'troubled'; readonly trouble: HistoryProblem};

/** All that a front end can do. A selection is sent as the word that could have been typed. */
export type PlayerAction =
  {readonly type: 'answer'; readonly text: string} | {readonly type: 'back' | 'quit' | 'rules'};

export type Action =
  | PlayerAction
  | {readonly type: 'recall'; readonly result: LookupResult}
  | {readonly type: 'warn'; readonly trouble: HistoryProblem};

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
