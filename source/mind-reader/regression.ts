import {type PerMove, perMove, softmax} from './cycle.js';
import type {Signals} from './signals.js';

// A softmax regression learned during play. Each signal has a weight for every rotation, so it can learn
// "one step past whatever this signal says", which is how a player who is predicting us moves.

/** Signal by signal, a weight for each rotation. */
export type Weights = Float64Array;

export interface Pace {
  readonly rate: number;
  /** How much of each weight outlasts a round. */
  readonly keep: number;
}

export function regressionForecast(weights: Weights, signals: Signals, size: number): PerMove {
  const scores = perMove(size, (target) => {
    let score = 0;
    for (let turn = 0; turn < size; turn++) {
      const move = (target - turn + size) % size;
      for (let at = 0; at < signals.length; at += size)
        score += (signals[at + move] ?? 0) * (weights[at + turn] ?? 0);
    }
    return score;
  });
  return softmax(scores);
}

/** One step of gradient descent on the log loss of `forecast`. */
export function updateWeights(
  weights: Weights,
  signals: Signals,
  forecast: PerMove,
  played: number,
  {rate, keep}: Pace,
): Weights {
  const size = forecast.length;
  const next = weights.slice();
  for (let at = 0; at < next.length; at++) next[at] = keep * (next[at] ?? 0);
  forecast.forEach((chance, target) => {
    const step = rate * ((target === played ? 1 : 0) - chance);
    for (let turn = 0; turn < size; turn++) {
      const move = (target - turn + size) % size;
      for (let at = 0; at < signals.length; at += size)
        next[at + turn] = (next[at + turn] ?? 0) + step * (signals[at + move] ?? 0);
    }
  });
  return next;
}
