import {type Card, type CardMark, nextGame} from './cards/card.js';
import type {Duel, DuelRules, Opponent, Throw} from './duels/duel.js';
import {type Game, type Round, rulesOf} from './games/games.js';
import {moveQuestion} from './games/moves.js';
import type {Misreading} from './input/answers.js';
import type {HistoryProblem, Query, QueryResult, Report} from './queries.js';
import {type Answer, CARD_OVER, DUEL_RULES, MENU, NOTHING, OPPONENT, type Question} from './questions.js';
import {type Docking, NO_SCORE, type Score} from './score.js';

/** What the player came for. A card without a code is today's. */
export type Destination =
  | {readonly kind: 'menu'}
  | {readonly kind: 'duel'; readonly rules?: DuelRules; readonly opponent?: Opponent}
  | {readonly kind: 'card'; readonly code?: string};

export type Screen =
  | {readonly kind: 'name'}
  | {readonly kind: 'menu'}
  | {readonly kind: 'table'; readonly game: Game; readonly last?: Round}
  | {readonly kind: 'duel-rules'; readonly opponent?: Opponent}
  | {readonly kind: 'opponent'; readonly rules: DuelRules}
  | {readonly kind: 'duel'; readonly duel: Duel}
  | {readonly kind: 'card'; readonly card: Card; readonly last?: Round}
  | {readonly kind: 'stats'; readonly report: Report}
  | {readonly kind: 'rules'; readonly from: Screen}
  | {readonly kind: 'waiting'; readonly query: Query}
  | {readonly kind: 'exit'};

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
  | {readonly type: 'warned'; readonly problem: HistoryProblem};

/** All that a front end can do. A selection is sent as the word that could have been typed. */
export type PlayerAction =
  {readonly type: 'answer'; readonly text: string} | {readonly type: 'back' | 'quit' | 'rules'};

export type Action =
  | PlayerAction
  | {readonly type: 'loaded'; readonly result: QueryResult}
  | {readonly type: 'warn'; readonly problem: HistoryProblem};

export interface State {
  readonly seed: string;
  /** At the name question, the name that a blank answer takes. */
  readonly name: string;
  readonly destination: Destination;
  readonly screen: Screen;
  readonly score: Score;
  /** How many draws of each kind were made. With the seed, that decides the next. */
  readonly drawn: Readonly<Partial<Record<Game | 'dock' | 'duel', number>>>;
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

export function initialState(seed: string, name: string, destination: Destination): State {
  return {seed, name, destination, screen: {kind: 'name'}, score: NO_SCORE, drawn: {}, cards: [], events: []};
}

/** The game whose round is being asked for, at a table or on a card. */
export function gameAt(screen: Screen): Game | undefined {
  if (screen.kind === 'card') return nextGame(screen.card);
  return screen.kind === 'table' ? screen.game : undefined;
}

export function questionAt(screen: Screen): Question {
  const game = gameAt(screen);
  if (game) return rulesOf(game).question;
  if (screen.kind === 'duel') return moveQuestion(screen.duel.rules);
  return screen.kind === 'card'
    ? CARD_OVER
    : ([MENU, DUEL_RULES, OPPONENT].find(({kind}) => kind === screen.kind) ?? NOTHING);
}
