import type {CardMark} from './cards/card.js';
import type {DuelRules, Setup} from './duels/duel.js';
import type {Round} from './games/games.js';
import type {Hands} from './games/moves.js';
import type {Docking} from './score.js';

/** A throw of an endless duel. */
export interface DuelThrow extends Hands {
  readonly kind: 'duel';
  readonly rules: DuelRules;
  readonly opponent: 'random' | 'mind-reader';
}

export interface MatchThrow extends Hands, Setup {
  readonly kind: 'match';
  readonly match: string;
  /** From 1. */
  readonly throw: number;
  readonly stranger?: {readonly date: string; readonly attempt: number};
  /** On the last throw, each seat's wins, so that results can be found without reading every throw. */
  readonly final?: readonly [number, number];
}

export type Activity =
  {readonly kind: 'visit'} | (Round & {readonly card?: CardMark}) | Docking | DuelThrow | MatchThrow;

/** One thing that the room remembers. Outcomes only: points and statistics are derived. */
export type Entry = Activity & {
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** It is in this run's memory only. */
  readonly isUnsaved?: true;
};

/** What the history and the clock have to say to a query. */
export interface Facts {
  readonly today: string;
  readonly isSaved: boolean;
  /** Oldest first. All that were asked for, and maybe others. */
  readonly entries: readonly Entry[];
}
