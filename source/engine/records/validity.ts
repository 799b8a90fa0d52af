import {isDate} from '../dates.js';

// Whether an attempt at a card or a Stranger counts. Results, share texts and leaderboards all ask here.

/**
 * A card or Stranger that is not played on its date is `early` or `late`. A Stranger whose code is a word is
 * `undated`.
 */
export type OffDate = 'early' | 'late' | 'undated';

export interface Attempt {
  /** Attempts count from 1. Later ones are practice, because the player already knows the draws. */
  readonly attempt: number;
  /** It was opened on the date that its code names. */
  readonly isDaily: boolean;
  /** This is set if a Stranger was not all played on its own date, or a dated card was not begun on it. */
  readonly offDate: OffDate | undefined;
  /** One of its rounds was lost to damage and played again. */
  readonly isReplayed: boolean;
  readonly isSaved: boolean;
}

/** An attempt either counts, or has one of these reasons why it does not. */
export type Validity = 'counts' | 'practice' | OffDate | 'replayed' | 'unsaved';

export function validityOf({attempt, offDate, isReplayed, isSaved}: Omit<Attempt, 'isDaily'>): Validity {
  if (attempt > 1) return 'practice';
  if (offDate) return offDate;
  if (isReplayed) return 'replayed';
  return isSaved ? 'counts' : 'unsaved';
}

/**
 * Says whether a card or Stranger that is played today is early, late or has no date. On its own date, it gives
 * nothing.
 */
export function offDateOf(code: string, today: string): OffDate | undefined {
  if (!isDate(code)) return 'undated';
  if (code === today) return undefined;
  return code > today ? 'early' : 'late';
}

/**
 * Says whether a saved round was early or late, when we know that it was not played on its date. A record has no
 * time zone, so its time is compared with 11:00 UTC, which falls on that date in nearly every zone.
 */
export function savedOffDate(code: string, at: number): OffDate {
  if (!isDate(code)) return 'undated';
  return at < Date.parse(`${code}T11:00Z`) ? 'early' : 'late';
}
