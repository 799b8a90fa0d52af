import {expectedPayoff, type PerMove, payoff, perMove, softmax} from './cycle.js';
import type {Memory, Signals} from './signals.js';
import {type Weights, weigh} from './weights.js';

// What people tend to do, learned from recordings: a small network that scores each move they might make.
// It sees moves only as "this one", "those it beats" and "those that beat it", so it serves any cycle.

export interface Unit {
  /** A weight for each fact of the move's setting. */
  readonly setting: readonly number[];
  /** For what each signal says of the move itself, and for how it leans between its victims and its betters. */
  readonly own: Weights;
  readonly lean: Weights;
}

export interface Prior {
  /** The first is linear, and the others are rectified. */
  readonly units: readonly Unit[];
  readonly outputs: readonly number[];
}

/** For each move, the same list of facts. */
export type Settings = readonly (readonly number[])[];

/** People open differently from how they go on. Novelty has halved by this round. */
const OPENING_ROUNDS = 15;

export function settingsOf({size, rounds, recent}: Memory): Settings {
  const novelty = 4 / (1 + rounds / OPENING_ROUNDS);
  const lastMoves = [recent[0]?.player, recent[0]?.opponent, recent[1]?.player, recent[1]?.opponent];
  return Array.from({length: size}, (_, move) => {
    const isRock = move === 0 ? 1 : 0;
    const setting = [1, novelty, isRock, rounds === 0 ? 4 * isRock : 0];
    // How the move fares against the last two rounds' moves. Before there are counts, that is all there is.
    for (const played of lastMoves) {
      for (let result = -1; result <= 1; result++)
        setting.push(played !== undefined && payoff(move, played, size) === result ? novelty : 0);
    }
    return setting;
  });
}

/** For each unit, how strongly it fires for each move. */
export function activations({units}: Prior, signals: Signals, settings: Settings): PerMove[] {
  const size = settings.length;
  return units.map(({setting, own, lean}, unit) => {
    const [said, leaning] = [weigh(own, signals), weigh(lean, signals)];
    return settings.map((facts, move) => {
      let total = (said[move] ?? 0) + expectedPayoff(move, leaning) / (size - 1);
      for (let fact = 0; fact < facts.length; fact++) total += (setting[fact] ?? 0) * (facts[fact] ?? 0);
      return unit === 0 ? total : Math.max(0, total);
    });
  });
}

export function forecastFrom({outputs}: Prior, active: readonly PerMove[], size: number): PerMove {
  return softmax(
    perMove(size, (move) =>
      active.reduce((score, fired, unit) => score + (outputs[unit] ?? 0) * (fired[move] ?? 0), 0),
    ),
  );
}

export function priorForecast(prior: Prior, signals: Signals, memory: Memory): PerMove {
  return forecastFrom(prior, activations(prior, signals, settingsOf(memory)), memory.size);
}
