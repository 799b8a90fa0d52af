import type {Docking} from './docking.js';
import {pointsOf, type Round} from './games/games.js';
import {appendBounded} from './lists.js';

/** Only a round and a docking change the score. */
export type Scoring = Round | Docking;

/** One player's score in this session. */
export interface Score {
  readonly total: number;
  /** The newest comes last. */
  readonly latest: readonly Scoring[];
}

export const NO_SCORE: Score = {total: 0, latest: []};

/** The score panel has room for this many in the largest window. */
const MOST_LATEST = 7;

export function changeBy(scoring: Scoring): number {
  return scoring.kind === 'dock' ? -scoring.points : pointsOf(scoring);
}

export function scoreAfter({total, latest}: Score, scoring: Scoring): Score {
  return {total: total + changeBy(scoring), latest: appendBounded(latest, scoring, MOST_LATEST)};
}
