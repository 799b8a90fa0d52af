import {type PerMove, payoff, perMove, stepFrom, zeros} from './cycle.js';
import {SIGNALS, type Signals} from './signals.js';

// Each signal fields a voter for every rotation of its favourite move, and one for the move it favours
// least, which catches a player who evens things out. A voter is heard by how well answering it has paid.
// A regression needs many rounds to pick one signal out of a crowd. A vote needs only a few.

export interface Ballot {
  /** How much of a track record outlasts a round. */
  readonly keep: number;
  /** How much louder a better record is. Keep sharpness / (1 - keep) under 512, for `roughExp`. */
  readonly sharpness: number;
}

/** For each voter: its track record, and the move that it names now. */
export type TrackRecords = readonly number[];
export type Picks = Uint8Array;

/** A silent signal's voters name `size`, which is no move. */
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

/** (1 + power / 512) to the 512th: near enough e to that power, and a round takes thousands of them. */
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
  // What naming each move earns, averaged over the replies that beat it. Naming none earns nothing.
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
