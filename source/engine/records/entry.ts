import type {Docking} from '../docking.js';
import type {DuelRules, Setup} from '../duels/duel.js';
import type {OpponentName} from '../duels/roster.js';
import type {Round} from '../games/games.js';
import type {Hands} from '../games/moves.js';
import type {OldCardMark} from './old-cards.js';
import type {CardMark, FinishedCard} from './saved-cards.js';

/** This is a throw of an endless duel, which belongs to no match. */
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
  /** Throws count from 1. */
  readonly throw: number;
  /** `daily` is set if the Stranger was opened on the date that its code names. */
  readonly stranger?: {readonly code: string; readonly attempt: number; readonly daily?: true};
  /** Which throw of a call it was, from 1. */
  readonly call?: number;
  /** The last throw holds each seat's wins, so that the result survives if an earlier record is damaged. */
  readonly final?: readonly [number, number];
  /**
   * The last throw of a match that had a call also holds the lives left. Without a call, they follow from the
   * losses.
   */
  readonly lives?: number;
}

export type NameChange =
  | {readonly kind: 'rename'; readonly name: string; readonly to: string}
  | {readonly kind: 'remove'; readonly name: string};

export type Activity =
  | NameChange
  | {readonly kind: 'visit'}
  | (Round & {readonly card?: CardMark; readonly oldCard?: OldCardMark})
  | FinishedCard
  | Docking
  | DuelThrow
  | MatchThrow;

/**
 * An entry is one thing that happened, and is saved as one record in the file. It holds only outcomes: points
 * and statistics are worked out from those.
 */
export type Entry = Activity & {
  readonly name: string;
  /** The time is in milliseconds since 1970. */
  readonly at: number;
  /**
   * If a wrong clock would put the entry on the wrong side of a rename or removal, it is ordered by this time in
   * place of `at`.
   */
  readonly orderedAt?: number;
  /** An id is the session's random prefix, a dash and a count. Records of format version 1 may have none. */
  readonly id?: string;
  /** The entry was not written to the file, so it lasts only as long as this session. */
  readonly isUnsaved?: true;
};

export type NameChangeEntry = Entry & NameChange;

/**
 * Gives the time by which an entry is put before or after a rename or removal. Such a change applies only to the
 * entries before it.
 */
export function orderingTimeOf({at, orderedAt}: Entry): number {
  return orderedAt ?? at;
}

export function sessionOf({id = ''}: Entry): string {
  return id.slice(0, id.lastIndexOf('-') + 1);
}

/**
 * Entries are ordered by time and then by id, so that the order of lines in the file does not matter. Entries
 * with the same time and no id keep their order.
 */
export function oldestFirst({at, id = ''}: Entry, {at: otherAt, id: otherId = ''}: Entry): number {
  return at - otherAt || id.length - otherId.length || (id < otherId ? -1 : Number(id > otherId));
}
