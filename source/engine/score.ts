import {between, type Random} from './chance/random.js';
import {pointsOf, type Round} from './games/games.js';
import {DOCKING, type Target, targetAbove} from './games/target.js';
import {appendBounded} from './lists.js';

const RECENT_LIMIT = 12;

export interface Docking {
  readonly kind: 'dock';
  readonly points: number;
}

/** A score holds one player's points and target for this session. */
export interface Score {
  readonly total: number;
  readonly target: Target;
  /** The fewest turns that a bullseye has taken, if there has been one. */
  readonly fewestTurns?: number;
  readonly recent: readonly (Round | Docking)[];
}

export const NO_SCORE: Score = {total: 0, target: targetAbove(0), recent: []};

export function drawDocking(random: Random): Docking {
  return {kind: 'dock', points: between(random, DOCKING.least, DOCKING.most)};
}

export function changeInTotal(played: Round | Docking): number {
  return played.kind === 'dock' ? -played.points : pointsOf(played);
}

/**
 * Adds points and leaves the target alone. The caller moves the target, because a turn and a round of a card move
 * it differently.
 */
export function addToScore(score: Score, played: Round | Docking): Score {
  return {
    ...score,
    total: score.total + changeInTotal(played),
    recent: appendBounded(score.recent, played, RECENT_LIMIT),
  };
}

export function withBullseye(score: Score, {turns}: Target): Score {
  return {...score, fewestTurns: Math.min(turns, score.fewestTurns ?? turns)};
}

/** A card's rounds are not turns, so each one starts the target again from the new total. */
export function addCardRound(score: Score, round: Round): Score {
  const added = addToScore(score, round);
  return {...added, target: targetAbove(added.total)};
}

/** Neither player's target fits the joined total, so it gets a new one. */
export function joinScores(one: Score, other: Score): Score {
  const total = one.total + other.total;
  const bests = [one, other].flatMap(({fewestTurns}) => fewestTurns ?? []);
  return {
    total,
    target: targetAbove(total),
    fewestTurns: bests.length > 0 ? Math.min(...bests) : undefined,
    recent: [...one.recent, ...other.recent].slice(-RECENT_LIMIT),
  };
}
