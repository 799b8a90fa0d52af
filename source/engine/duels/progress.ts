import type {Outcome} from '../games/moves.js';

// The rules of counting and calling, which need nothing but each throw's outcome.

export type Tally = Readonly<Record<Outcome, number>>;
export const NO_TALLY: Tally = {win: 0, loss: 0, tie: 0};

export const CALL = {throws: 3, lives: 2} as const;
export const FOX_SWAPS_AT = 5;

/** How a call ended. A Fox wriggles out of one that is made on its first tell. */
export type Verdict = 'made' | 'missed' | 'wriggled';

/** How a duel has gone so far. */
export interface Course {
  readonly tally: Tally;
  /** The losses, and whatever more the missed calls cost. */
  readonly livesLost: number;
  /** During a call, how many of its throws have been won. */
  readonly call?: number;
  /** If the last throw ended a call. */
  readonly verdict?: Verdict;
  /** After how many throws a Fox swapped its tell, or would have, had this been a Fox. */
  readonly swap?: number;
}

export const NO_COURSE: Course = {tally: NO_TALLY, livesLost: 0};

export function addToTally({win, loss, tie}: Tally, outcome: Outcome): Tally {
  return {
    win: win + Number(outcome === 'win'),
    loss: loss + Number(outcome === 'loss'),
    tie: tie + Number(outcome === 'tie'),
  };
}

export function throwsIn({win, loss, tie}: Tally): number {
  return win + loss + tie;
}

interface Terms {
  /** The wins that end it, even in the middle of a call. */
  readonly to: number | undefined;
  readonly isFox: boolean;
}

export function courseAfter(course: Course, outcome: Outcome, {to, isFox}: Terms): Course {
  const tally = addToTally(course.tally, outcome);
  let verdict: Verdict | undefined;
  if (course.call !== undefined) {
    if (outcome !== 'win') verdict = 'missed';
    else if (course.call + 1 === CALL.throws || tally.win === to)
      verdict = isFox && course.swap === undefined ? 'wriggled' : 'made';
  }
  const call = course.call === undefined || verdict ? undefined : course.call + 1;
  const isSwapDue = verdict === 'wriggled' || (call === undefined && tally.win >= FOX_SWAPS_AT);
  return {
    tally,
    livesLost: course.livesLost + (verdict === 'missed' ? CALL.lives : Number(outcome === 'loss')),
    call,
    verdict,
    swap: course.swap ?? (isSwapDue ? throwsIn(tally) : undefined),
  };
}
