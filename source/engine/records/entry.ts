import type {DuelRules, Setup} from '../duels/duel.js';
import type {OpponentName} from '../duels/roster.js';
import type {CardMark} from '../games/card.js';
import type {Round} from '../games/games.js';
import type {Hands} from '../games/moves.js';
import type {Docking} from '../score.js';

/** A throw of an endless duel. */
export interface DuelThrow {
  readonly kind: 'duel';
  readonly rules: DuelRules;
  readonly opponent: OpponentName;
  readonly hands: Hands;
}

export interface MatchThrow extends Setup {
  readonly kind: 'match';
  readonly match: string;
  readonly hands: Hands;
  /** From 1. */
  readonly throw: number;
  /** `daily` is present when the code was that day's date. */
  readonly stranger?: {readonly code: string; readonly attempt: number; readonly daily?: true};
  /** Which throw of a call it was, from 1. */
  readonly call?: number;
  /** On the last throw, each seat's wins, so that a result outlasts damage to the throws before it. */
  readonly final?: readonly [number, number];
  /** With `final`, the lives left, if there was a call. Otherwise they follow from the losses. */
  readonly lives?: number;
}

export type NameChange =
  | {readonly kind: 'rename'; readonly name: string; readonly to: string}
  | {readonly kind: 'remove'; readonly name: string};

export type Activity =
  | NameChange
  | {readonly kind: 'visit'}
  | (Round & {readonly card?: CardMark})
  | Docking
  | DuelThrow
  | MatchThrow;

/** One thing that the room remembers. Outcomes only: points and statistics are derived. */
export type Entry = Activity & {
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** The run of the program that made it, a dash, and a count. The first release wrote none. */
  readonly id?: string;
  /** It is in this run's memory only. */
  readonly isUnsaved?: true;
};

export function sessionOf({id = ''}: Entry): string {
  return id.slice(0, id.lastIndexOf('-') + 1);
}

/** By time and then by count, so that the order of a file means nothing. Entries with no id keep theirs. */
export function oldestFirst({at, id = ''}: Entry, {at: otherAt, id: otherId = ''}: Entry): number {
  return at - otherAt || id.length - otherId.length || (id < otherId ? -1 : Number(id > otherId));
}
