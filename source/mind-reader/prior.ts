import {type PerMove, payoff, perMove, softmax} from './cycle.js';
import type {Memory, Signals} from './signals.js';

// What people tend to do, learned from recordings: a small network that scores each move they might make.
// It sees moves only as "this one", "those it beats" and "those that beat it", so it serves any cycle.

export interface Prior {
  /** For each unit, a weight for each input. The first unit is linear, and the others are rectified. */
  readonly units: readonly (readonly number[])[];
  readonly outputs: readonly number[];
}

/** People open differently from how they go on. Novelty has halved by this round. */
const OPENING_ROUNDS = 15;

export function inputsFor(move: number, signals: Signals, {size, rounds, recent}: Memory): Float32Array {
  const novelty = 4 / (1 + rounds / OPENING_ROUNDS);
  const isRock = move === 0 ? 1 : 0;
  const setting = [1, novelty, isRock, rounds === 0 ? 4 * isRock : 0];
  // How the move fares against the last two rounds' moves. Before there are counts, that is all there is.
  for (const played of [recent[0]?.player, recent[0]?.computer, recent[1]?.player, recent[1]?.computer]) {
    for (const result of [-1, 0, 1])
      setting.push(played !== undefined && payoff(move, played, size) === result ? novelty : 0);
  }

  // Then, for each signal: what it says of the move, and how it leans between its victims and its betters.
  const inputs = new Float32Array(setting.length + (2 * signals.length) / size);
  inputs.set(setting);
  for (let other = 0; other < size; other++) {
    const share = other === move ? 1 : payoff(move, other, size) / (size - 1);
    let slot = setting.length + (other === move ? 0 : 1);
    for (let at = other; at < signals.length; at += size, slot += 2)
      inputs[slot] = (inputs[slot] ?? 0) + share * (signals[at] ?? 0);
  }
  return inputs;
}

export function activations({units}: Prior, inputs: Float32Array): number[] {
  return units.map((weights, unit) => {
    let total = 0;
    for (let index = 0; index < inputs.length; index++) total += (weights[index] ?? 0) * (inputs[index] ?? 0);
    return unit === 0 ? total : Math.max(0, total);
  });
}

export function scoreOf({outputs}: Prior, active: readonly number[]): number {
  return active.reduce((total, value, unit) => total + value * (outputs[unit] ?? 0), 0);
}

export function priorForecast(prior: Prior, signals: Signals, memory: Memory): PerMove {
  return softmax(
    perMove(memory.size, (move) => scoreOf(prior, activations(prior, inputsFor(move, signals, memory)))),
  );
}
