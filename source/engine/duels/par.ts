import type {Difficulty, Setup} from './duel.js';
import {housePlay} from './house-reader.js';
import {regularIn, strangerOn} from './opponents.js';
import {traitsOf} from './roster.js';
import type {MatchSummary} from './summary.js';

/** All that is needed of a match to work out its opponent's tell and slips again. */
type Drawn = Setup & Pick<MatchSummary, 'source'>;

/**
 * The throws that the house needs against the same opponent. Only an opponent with a tell has a par. It serves
 * matches that were saved without one, all of which met their Stranger's first draw.
 */
export function parOf(match: Drawn): number | undefined {
  const opponent = traitsOf(match.opponent).isDisguised
    ? strangerOn(match.source)
    : regularIn(match.source, match);
  return opponent && housePlay(match, opponent).duel.throws.length;
}

export interface RatedMatch extends MatchSummary {
  readonly par: number | undefined;
}

/** Only a win is measured against par. It is negative for a win in fewer throws than par. */
export function throwsOverPar({isWon, throws, par}: RatedMatch): number | undefined {
  return isWon && par !== undefined ? throws - par : undefined;
}

/** A win in par or better earns a star. */
export function isStarred(match: RatedMatch | undefined): boolean {
  const over = match && throwsOverPar(match);
  return over !== undefined && over <= 0;
}

const EASY_UP_TO = 8;
const HARD_FROM = 13;

export function difficultyOf(par: number): Difficulty | undefined {
  if (par <= EASY_UP_TO) return 'easy';
  return par >= HARD_FROM ? 'hard' : undefined;
}
