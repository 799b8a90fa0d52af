import {FIRST_DRAW} from '../duels/opponents.js';
import type {RatedMatch} from '../duels/par.js';
import type {Attempt} from './attempt.js';
import type {Entry, MatchResult, MatchThrow, StrangerSnapshot} from './entry.js';

export interface SavedStranger extends StrangerSnapshot, Attempt {
  readonly draw: number;
  /** The id of the match. */
  readonly match: string;
  /** This is set once the match is over. */
  readonly summary?: RatedMatch;
}

export interface SavedStrangers {
  /** These are first attempts, by code. */
  readonly strangers: Map<string, SavedStranger>;
}

/**
 * Notes how far a first attempt has got, and says whether this entry took it further. If two machines each began
 * one, the one begun first stands. If both went on with the same one, it stands as it was first finished, or else as
 * it got furthest.
 */
export function enterStranger(
  {strangers}: SavedStrangers,
  entry: Entry & (MatchThrow | MatchResult),
  {code, isPractice, begunOn, notation, draw = FIRST_DRAW}: StrangerSnapshot,
): boolean {
  const {match} = entry;
  const known = strangers.get(code);
  if (isPractice || (known && (known.summary || known.match !== match))) return false;
  const summary = entry.kind === 'result' ? entry : undefined;
  if (known && !summary && (notation?.length ?? 0) <= (known.notation?.length ?? 0)) return false;
  strangers.set(code, {code, isPractice, begunOn, notation, draw, isSaved: !entry.isUnsaved, match, summary});
  return true;
}
