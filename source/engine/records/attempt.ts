import {earlierOf, isDate} from '../dates.js';

// Cards and Strangers follow one set of rules about which attempt counts.

/** An attempt is one try at the card or the Stranger that a code names. */
export interface Attempt {
  readonly code: string;
  /** Every attempt after the first is practice, because the player already knows the draws. */
  readonly isPractice: boolean;
  /** The local date on which it was opened for its first round or throw. */
  readonly begunOn: string;
  readonly isSaved: boolean;
  /** The history could not be read, so nobody knows whether there was an earlier attempt. */
  readonly isUnchecked?: boolean;
}

/** This much of an attempt is saved with each of its rounds or throws. */
export type AttemptSnapshot = Pick<Attempt, 'code' | 'isPractice' | 'begunOn'>;

/** An attempt at a date's card or Stranger is `early` or `late` unless it was begun on that date. */
export type OffDate = 'early' | 'late';

export function offDateOf({code, begunOn}: Pick<Attempt, 'code' | 'begunOn'>): OffDate | undefined {
  if (!isDate(code) || begunOn === code) return undefined;
  return begunOn < code ? 'early' : 'late';
}

/** An attempt either counts, or has one of these reasons why it does not. */
export type Validity = 'counts' | 'practice' | OffDate | 'unsaved' | 'unchecked';

export function validityOf(attempt: Attempt): Validity {
  if (attempt.isPractice) return 'practice';
  const offDate = offDateOf(attempt);
  if (offDate) return offDate;
  if (!attempt.isSaved) return 'unsaved';
  return attempt.isUnchecked ? 'unchecked' : 'counts';
}

/** An attempt that could not be saved is still ranked for as long as this session remembers it. */
export function isRanked(attempt: Attempt): boolean {
  return !attempt.isPractice && !offDateOf(attempt);
}

/** Says whether finishing the attempt adds its date to the player's streak. */
export function earnsStreak({code, isPractice, begunOn}: AttemptSnapshot): boolean {
  return !isPractice && isDate(code) && begunOn <= code;
}

/** A first attempt, as far as the history has it. */
export interface SavedAttempt<Summary = unknown> extends Attempt {
  /** An attempt that has got further has a greater number. */
  readonly progress: number;
  /** It is set once the attempt is finished. */
  readonly summary?: Summary;
}

/**
 * Notes a first attempt's latest record, and says whether that now stands. If two machines each made a first attempt,
 * the one that finished first stands, or else the one that got furthest. It was begun on the earlier of their dates.
 */
export function enterAttempt<Saved extends SavedAttempt>(
  attempts: Map<string, Saved>,
  latest: Saved,
): boolean {
  const known = attempts.get(latest.code) ?? latest;
  const stands =
    known === latest || (!known.summary && (!!latest.summary || latest.progress > known.progress));
  const begunOn = earlierOf(known.begunOn, latest.begunOn);
  attempts.set(latest.code, {...(stands ? latest : known), begunOn});
  return stands;
}
