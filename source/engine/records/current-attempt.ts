import type {Facts} from '../facts.js';
import type {Attempt} from './attempt.js';

// Brings an attempt at a card or a Stranger up to date with today's date and the state of the history file.

type SavedAttempt = Attempt & {readonly summary?: unknown};

export function newAttempt({today, isSaved, unread}: Facts, code: string, isPractice: boolean): Attempt {
  return {code, isPractice, begunOn: today, isSaved, isUnchecked: unread && true};
}

/** An unfinished attempt counts as saved only if its remaining rounds can be saved too. */
export function resumedAttempt(facts: Facts, {code, begunOn, isSaved, summary}: SavedAttempt): Attempt {
  return {
    ...newAttempt(facts, code, false),
    begunOn,
    isSaved: isSaved && (facts.isSaved || Boolean(summary)),
  };
}

interface Progress {
  /** This is the player's first attempt at the same code, as the history has it. */
  readonly saved: SavedAttempt | undefined;
  /** Another window has played further, so that window's attempt counts and this one becomes practice. */
  readonly isOvertaken: boolean;
  /** Until its first round or throw, an attempt goes by today's date, even if it was opened before midnight. */
  readonly isBegun: boolean;
}

export function currentAttempt(
  facts: Facts,
  attempt: Attempt,
  {saved, isOvertaken, isBegun}: Progress,
): Attempt {
  const current =
    attempt.isPractice || isOvertaken || !saved
      ? newAttempt(facts, attempt.code, attempt.isPractice || isOvertaken)
      : resumedAttempt(facts, saved);
  return {...current, begunOn: isBegun ? attempt.begunOn : facts.today};
}
