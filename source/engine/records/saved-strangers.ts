import {throwsWritten} from '../duels/notation.js';
import {FIRST_DRAW} from '../duels/opponents.js';
import type {RatedMatch} from '../duels/par.js';
import {enterAttempt, type SavedAttempt} from './attempt.js';
import type {Entry, MatchResult, MatchThrow, StrangerSnapshot} from './entry.js';

export interface SavedStranger extends StrangerSnapshot, SavedAttempt<RatedMatch> {
  readonly draw: number;
  /** The id of the match. */
  readonly match: string;
}

export interface SavedStrangers {
  /** First attempts, by code. */
  readonly strangers: Map<string, SavedStranger>;
}

/** Notes how far a first attempt has got, and says whether this entry is now the one that counts. */
export function enterStranger(
  {strangers}: SavedStrangers,
  entry: Entry & (MatchThrow | MatchResult),
  {code, isPractice, begunOn, notation, draw = FIRST_DRAW}: StrangerSnapshot,
): boolean {
  if (isPractice) return false;
  const {match, isUnsaved} = entry;
  const summary = entry.kind === 'result' ? entry : undefined;
  const progress = notation ? throwsWritten(notation) : 0;
  const latest = {code, isPractice, begunOn, notation, draw, isSaved: !isUnsaved, match, summary, progress};
  const known = strangers.get(code);
  if (known && isBare(latest)) return false;
  if (known && isBare(known)) strangers.delete(code);
  return enterAttempt(strangers, latest);
}

/** A throw with no notation shows that an attempt was made, but not how far it got or when it was begun. */
function isBare({notation, summary}: SavedStranger): boolean {
  return !notation && !summary;
}
