import type {Docking} from '../docking.js';
import type {DuelRules, Setup} from '../duels/duel.js';
import type {RatedMatch} from '../duels/par.js';
import type {OpponentName} from '../duels/roster.js';
import type {Round} from '../games/games.js';
import type {Hands} from '../games/moves.js';
import type {AttemptSnapshot} from './attempt.js';
import type {CardSnapshot, FinishedCard} from './saved-cards.js';

export type PlayedRound = Round & {
  readonly card?: CardSnapshot;
  /** The player had seen this round's draw before, so it is practice. */
  readonly isPractice?: true;
};

/** A card has moved on without a new round, as when a miss is kept or retried. */
export interface SavedDecision {
  readonly kind: 'decision';
  readonly card: CardSnapshot;
}

/** A throw of an endless duel, which belongs to no match. */
export interface DuelThrow {
  readonly kind: 'duel';
  readonly rules: DuelRules;
  readonly opponent: OpponentName;
  readonly hands: Hands;
}

/**
 * Every saved throw at a Stranger carries one of these. It is all that is needed to resume the match, so a damaged
 * throw spoils no later one.
 */
export interface StrangerSnapshot extends AttemptSnapshot {
  /** Which draw of its code the attempt met. If it does not say, it met the first. */
  readonly draw?: number;
  /** It has every throw so far, as duels/notation.ts writes them. Without it, the match cannot be resumed. */
  readonly notation?: string;
}

interface PartOfMatch extends Setup {
  /** The id of the match. */
  readonly match: string;
  readonly stranger?: StrangerSnapshot;
}

export interface MatchThrow extends PartOfMatch {
  readonly kind: 'match';
  readonly hands: Hands;
  /** Which throw of a call it was, from 1. */
  readonly call?: number;
}

/** A finished match is saved as one of these, so that no list has to replay its throws. */
export interface MatchResult extends PartOfMatch, RatedMatch {
  readonly kind: 'result';
}

export type Activity =
  | {readonly kind: 'visit'}
  | PlayedRound
  | SavedDecision
  | Docking
  | FinishedCard
  | DuelThrow
  | MatchThrow
  | MatchResult
  /** A finished card that had no board, and was scored in points. */
  | {readonly kind: 'nine-round-card'; readonly code: string; readonly points: number}
  /** This date belongs to the player's streak, whatever else the history says. */
  | {readonly kind: 'day'; readonly date: string};

/** Play makes no entries of these kinds. */
export type ImportedKind = 'day' | 'nine-round-card';

/** Says whose an entry is, and when it happened. */
export interface Stamp {
  readonly name: string;
  /** The time is in milliseconds since 1970. */
  readonly at: number;
  /** Copies of an entry have the same id. */
  readonly id: string;
}

/** An entry is one thing that happened, and is saved as one record in the file. */
export type Entry = Activity &
  Stamp & {
    /** The entry was not written to the file, so it lasts only as long as this session. */
    readonly isUnsaved?: true;
  };
