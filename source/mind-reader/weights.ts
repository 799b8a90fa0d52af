import {type PerMove, perMove} from './cycle.js';
import type {Signals} from './signals.js';

// Most of a round's time is spent in these two loops. A signal adds up to zero over the moves, so its last number
// follows from the others. That leaves two or four numbers, which are handled two at a time.

/** There is one weight for each signal. */
export type Weights = readonly number[];

/** Gives, for each move, the weighted sum of what the signals say of it. */
export function weigh(weights: Weights, signals: Signals): PerMove {
  const size = signals.length / weights.length;
  const totals: number[] = [];
  let last = 0;
  for (let move = 0; move < size - 1; move += 2) {
    let first = 0;
    let second = 0;
    for (let signal = 0, at = move; signal < weights.length; signal++, at += size) {
      const weight = weights[signal] ?? 0;
      first += weight * (signals[at] ?? 0);
      second += weight * (signals[at + 1] ?? 0);
    }
    totals.push(first, second);
    last -= first + second;
  }
  totals.push(last);
  return totals;
}

/** Shrinks each weight to `keep` of itself, and adds what its signal says of each move times that move's step. */
export function nudge(weights: Weights, signals: Signals, steps: PerMove, keep = 1): number[] {
  const size = steps.length;
  const next = weights.slice();
  const relative = perMove(size, (move) => (steps[move] ?? 0) - (steps[size - 1] ?? 0));
  for (let move = 0; move < size - 1; move += 2) {
    const first = relative[move] ?? 0;
    const second = relative[move + 1] ?? 0;
    const kept = move === 0 ? keep : 1;
    for (let signal = 0, at = move; signal < next.length; signal++, at += size)
      next[signal] =
        kept * (next[signal] ?? 0) + first * (signals[at] ?? 0) + second * (signals[at + 1] ?? 0);
  }
  return next;
}
