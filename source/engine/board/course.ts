import type {Motion} from './motion.js';
import {retriesAfterKeeping, START, TURNS} from './position.js';

export type Decision = 'keep' | 'retry';

/** A course is how a card is getting on, wherever the peg may be. It is all that keeping and retrying depend on. */
export interface Course {
  /** Counts the turns that are over. */
  readonly turn: number;
  readonly retries: number;
  readonly isMissWaiting: boolean;
}

export const FIRST_COURSE: Course = {turn: START.turn, retries: START.retries, isMissWaiting: false};

/** Gives nothing if the rules do not allow this now. Only a decision can follow a waiting miss, and nothing the last turn. */
export function courseAfter(
  {turn, retries, isMissWaiting}: Course,
  event: Decision | Motion['kind'],
): Course | undefined {
  if (turn === TURNS || isMissWaiting !== (event === 'keep' || event === 'retry')) return undefined;
  if (event === 'retry') return {turn, retries: retries - 1, isMissWaiting: false};
  if (event === 'miss' && retries > 0) return {turn, retries, isMissWaiting: true};
  const isKept = event === 'keep' || event === 'miss';
  return {turn: turn + 1, retries: isKept ? retriesAfterKeeping(retries) : retries, isMissWaiting: false};
}
