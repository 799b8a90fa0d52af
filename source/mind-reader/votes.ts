import {type PerMove, payoff, perMove, stepFrom, zeros} from './cycle.js';
import {SIGNALS, type Signals} from './signals.js';

// Each signal has one voter for every rotation of the move that it favours most. It has one more for the move that
// it favours least, which catches a player who evens out their moves. A vote is weighted by what following that
// voter would have won. This finds the one useful signal in a few rounds, where a regression needs many.

export interface Ballot {
  /** A track record is multiplied by this after every round. */
  readonly keep: number;
  /**
   * This sets how much more weight a better track record gets. Keep sharpness / (1 - keep) under 512, for
   * `roughExp`.
   */
  readonly sharpness: number;
}

/** These two hold each voter's track record, and the move that it predicts now. */
export type TrackRecords = readonly number[];
export type Picks = Uint8Array;

/** If a signal is all zeros, its voters pick `size`, which stands for no move. */
export function picksOf(signals: Signals, size: number): Picks {
  const picks = new Uint8Array(SIGNALS * (size + 1)).fill(size);
  for (let at = 0, voter = 0; at < signals.length; at += size, voter += size + 1) {
    let most = 0;
    let least = 0;
    for (let move = 1; move < size; move++) {
      if ((signals[at + move] ?? 0) > (signals[at + most] ?? 0)) most = move;
      if ((signals[at + move] ?? 0) < (signals[at + least] ?? 0)) least = move;
    }
    if (most === least) continue;
    for (let turn = 0; turn < size; turn++) picks[voter + turn] = stepFrom(most, turn, size);
    picks[voter + size] = least;
  }
  return picks;
}

/**
 * Gives (1 + power / 512) to the power of 512. It is close enough to `Math.exp` and quicker, which matters
 * because a round needs thousands.
 */
function roughExp(power: number): number {
  return toTheEighth(toTheEighth(toTheEighth(1 + power / 512)));
}

function toTheEighth(value: number): number {
  const square = value * value;
  const fourth = square * square;
  return fourth * fourth;
}

export function voteForecast(
  trackRecords: TrackRecords,
  picks: Picks,
  size: number,
  {sharpness}: Ballot,
): PerMove {
  const votes = zeros(size + 1);
  for (let voter = 0; voter < trackRecords.length; voter++) {
    const move = picks[voter] ?? size;
    votes[move] = (votes[move] ?? 0) + roughExp(sharpness * (trackRecords[voter] ?? 0));
  }
  const total = votes.slice(0, size).reduce((sum, vote) => sum + vote, 0);
  return perMove(size, (move) => (total > 0 ? (votes[move] ?? 0) / total : 1 / size));
}

export function updateTrackRecords(
  trackRecords: TrackRecords,
  picks: Picks,
  played: number,
  size: number,
  {keep}: Ballot,
): TrackRecords {
  // A voter earns the average payoff of the replies that beat the move it predicted. A voter that predicted nothing
  // earns nothing.
  const replies = (size - 1) / 2;
  const earnings = new Float64Array(size + 1);
  for (let named = 0; named < size; named++) {
    let total = 0;
    for (let step = 1; step <= replies; step++) total += payoff(stepFrom(named, step, size), played, size);
    earnings[named] = total / replies;
  }
  const next = trackRecords.slice();
  for (let at = 0; at < next.length; at++)
    next[at] = keep * (next[at] ?? 0) + (earnings[picks[at] ?? size] ?? 0);
  return next;
}
