import {expectedPayoff, type PerMove, payoff, perMove, softmax} from './cycle.js';
import type {Memory, Signals} from './signals.js';
import {type Weights, weigh} from './weights.js';

// The prior is a small neural network, trained on recordings of people, that scores each move that the player might
// make. It sees moves only in relation to each other, so the same weights serve three moves and five.

export interface Unit {
  /** There is a weight for each of the facts that `settingsOf` gives about a move. */
  readonly setting: readonly number[];
  /**
   * `own` weighs what each signal says of the move itself. `lean` weighs what it says of the moves that this one
   * beats, less those that beat it.
   */
  readonly own: Weights;
  readonly lean: Weights;
}

export interface Prior {
  /** The first unit is linear. The others give zero in place of a negative value. */
  readonly units: readonly Unit[];
  readonly outputs: readonly number[];
}

/** Each move has a list of facts about it, such as whether it is Rock and how it fares against the latest moves. */
export type Settings = readonly (readonly number[])[];

/** People play their first rounds differently from later ones. The weight given to that has halved by this round. */
const OPENING_ROUNDS = 15;

export function settingsOf({size, rounds, recent}: Memory): Settings {
  const novelty = 4 / (1 + rounds / OPENING_ROUNDS);
  const lastMoves = [recent[0]?.player, recent[0]?.opponent, recent[1]?.player, recent[1]?.opponent];
  return Array.from({length: size}, (_, move) => {
    const isRock = move === 0 ? 1 : 0;
    const setting = [1, novelty, isRock, rounds === 0 ? 4 * isRock : 0];
    // These facts say how the move fares against the last two rounds' moves, which is all that there is to go on
    // early in a duel.
    for (const played of lastMoves) {
      for (let result = -1; result <= 1; result++)
        setting.push(played !== undefined && payoff(move, played, size) === result ? novelty : 0);
    }
    return setting;
  });
}

/** Gives each unit's output for each move. */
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
