import {type PerMove, perMove, softmax, stepFrom, stepsBetween, zeros} from './cycle.js';
import {SIGNALS, type Signals} from './signals.js';
import {nudge, type Weights, weigh} from './weights.js';

// A softmax regression that is learned during play. Each signal has a weight for every rotation of the
// cycle, so it can learn "one step past whatever this signal says", which is how a player moves who is predicting
// the Mind Reader.

export type Rotations = readonly Weights[];

export interface Pace {
  readonly rate: number;
  /** Each weight is multiplied by this after every round. */
  readonly keep: number;
}

export function unweighted(size: number): Rotations {
  return Array.from({length: size}, () => zeros(SIGNALS));
}

export function regressionForecast(rotations: Rotations, signals: Signals): PerMove {
  const size = rotations.length;
  const said = rotations.map((weights) => weigh(weights, signals));
  return softmax(
    perMove(size, (move) =>
      said.reduce((score, totals, turn) => score + (totals[stepsBetween(turn, move, size)] ?? 0), 0),
    ),
  );
}

/** Takes one step of gradient descent on the log loss of `forecast`. */
export function updateRotations(
  rotations: Rotations,
  signals: Signals,
  forecast: PerMove,
  played: number,
  {rate, keep}: Pace,
): Rotations {
  const size = rotations.length;
  const stepFor = (move: number): number => rate * ((move === played ? 1 : 0) - (forecast[move] ?? 0));
  return rotations.map((weights, turn) =>
    nudge(
      weights,
      signals,
      perMove(size, (move) => stepFor(stepFrom(move, turn, size))),
      keep,
    ),
  );
}
