import type {Facts} from '../facts.js';
import type {Attempt, SavedAttempt} from './attempt.js';

// Brings an attempt at a card or a Stranger up to date with the state of the history file.

export function newAttempt({today, isSaving, unreadable}: Facts, code: string, isPractice: boolean): Attempt {
  return {code, isPractice, begunOn: today, isSaved: isSaving, isUnchecked: unreadable && true};
}

/** An unfinished attempt counts as saved only if its remaining rounds can be saved too. */
export function resumedAttempt(facts: Facts, {code, begunOn, isSaved, summary}: SavedAttempt): Attempt {
  return {
    ...newAttempt(facts, code, false),
    begunOn,
    isSaved: isSaved && (facts.isSaving || Boolean(summary)),
  };
}

/**
 * `saved` is the player's first attempt at the same code. If this attempt `isOvertaken`, another window has played
 * further, so that window's attempt counts and this one becomes practice.
 */
export function currentAttempt(
  facts: Facts,
  {code, isPractice, begunOn}: Attempt,
  saved: SavedAttempt | undefined,
  isOvertaken: boolean,
): Attempt {
  if (saved && !isPractice && !isOvertaken) return resumedAttempt(facts, saved);
  return {...newAttempt(facts, code, isPractice || isOvertaken), begunOn};
}
