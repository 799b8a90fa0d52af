import type {Outcome} from '../games/moves.js';

// How throws are counted and how a call is judged. These rules need nothing but each throw's outcome.

export type Tally = Readonly<Record<Outcome, number>>;
export const NO_TALLY: Tally = {win: 0, loss: 0, tie: 0};

export const CALL = {throws: 3, lives: 2} as const;
export const FOX_SWAPS_AT = 5;

/** A call that is won against a Fox's first tell does not win the match: the Fox escapes to its second tell. */
export type CallOutcome = 'made' | 'missed' | 'escaped';

export interface Call {
  /**
   * A `declared` call has had no throw yet, so it can still be taken back. One that is `under-way` cannot.
   * An outcome means that the last throw ended a call.
   */
  readonly kind: 'none' | 'declared' | 'under-way' | CallOutcome;
  /** How many of the call's throws the player has won. */
  readonly won: number;
}

export const NO_CALL: Call = {kind: 'none', won: 0};
export const DECLARED_CALL: Call = {kind: 'declared', won: 0};

/** Whether the next throw is part of a call. */
export function isCalling({kind}: Call): boolean {
  return kind === 'declared' || kind === 'under-way';
}

export function outcomeOfCall({kind}: Call): CallOutcome | undefined {
  return kind === 'made' || kind === 'missed' || kind === 'escaped' ? kind : undefined;
}

/** Which throw of a call comes next, from 1, if a call is on. */
export function nextThrowOfCall(call: Call): number | undefined {
  return isCalling(call) ? call.won + 1 : undefined;
}

/** How a duel has gone so far. */
export interface Progress {
  readonly tally: Tally;
  /** A lost throw costs one life, and a missed call costs two. */
  readonly livesLost: number;
  readonly call: Call;
  /**
   * How many throws had been made when a Fox's swap of tells fell due. It is kept for every opponent,
   * because a player who faces a Stranger cannot rule out that it is a Fox.
   */
  readonly swap?: number;
}

export const NO_PROGRESS: Progress = {tally: NO_TALLY, livesLost: 0, call: NO_CALL};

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
  /** How many wins end the match, even in the middle of a call. */
  readonly to: number | undefined;
  readonly isFox: boolean;
}

function callAfter({call, tally, swap}: Progress, outcome: Outcome, {to, isFox}: Terms): Call {
  if (!isCalling(call)) return NO_CALL;
  if (outcome !== 'win') return {kind: 'missed', won: call.won};
  const won = call.won + 1;
  if (won < CALL.throws && tally.win + 1 !== to) return {kind: 'under-way', won};
  return {kind: isFox && swap === undefined ? 'escaped' : 'made', won};
}

export function progressAfter(progress: Progress, outcome: Outcome, terms: Terms): Progress {
  const tally = addToTally(progress.tally, outcome);
  const call = callAfter(progress, outcome, terms);
  const isSwapDue = call.kind === 'escaped' || (!isCalling(call) && tally.win >= FOX_SWAPS_AT);
  return {
    tally,
    livesLost: progress.livesLost + (call.kind === 'missed' ? CALL.lives : Number(outcome === 'loss')),
    call,
    swap: progress.swap ?? (isSwapDue ? throwsIn(tally) : undefined),
  };
}
