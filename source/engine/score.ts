import {between, type Random} from './chance/random.js';
import {expectedOf, pointsOf, type Round} from './games/games.js';
import {appendBounded} from './lists.js';

export const DOCKING = {least: 1, most: 5} as const;
const RECENT_LIMIT = 12;

export interface Docking {
  readonly kind: 'dock';
  readonly points: number;
}

export interface Score {
  readonly total: number;
  readonly rounds: number;
  readonly expected: number;
  readonly docked: number;
  readonly recent: readonly (Round | Docking)[];
}

export const NO_SCORE: Score = {total: 0, rounds: 0, expected: 0, docked: 0, recent: []};

/** In practice the draws are already known, so what a round pays is what was expected: no luck. */
export function addRound(score: Score, round: Round, {isPractice = false} = {}): Score {
  const points = pointsOf(round);
  return {
    ...score,
    total: score.total + points,
    rounds: score.rounds + 1,
    expected: score.expected + (isPractice ? points : expectedOf(round)),
    recent: appendBounded(score.recent, round, RECENT_LIMIT),
  };
}

export function drawDocking(random: Random): Docking {
  return {kind: 'dock', points: between(random, DOCKING.least, DOCKING.most)};
}

export function addDocking(score: Score, docking: Docking): Score {
  return {
    ...score,
    total: score.total - docking.points,
    docked: score.docked + docking.points,
    recent: appendBounded(score.recent, docking, RECENT_LIMIT),
  };
}

export function joinScores(one: Score, other: Score): Score {
  return {
    total: one.total + other.total,
    rounds: one.rounds + other.rounds,
    expected: one.expected + other.expected,
    docked: one.docked + other.docked,
    recent: [...one.recent, ...other.recent].slice(-RECENT_LIMIT),
  };
}

export function luckOf({total, docked, expected}: Score): number {
  return total + docked - expected;
}
