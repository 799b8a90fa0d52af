import {between, type Random, randomFor} from '../../source/engine/chance/random.js';
import {itemAt, range} from '../../source/engine/lists.js';
import {expectedPayoff, perMove, zeros} from '../../source/mind-reader/cycle.js';
import {
  activations,
  forecastFrom,
  type Prior,
  type Settings,
  settingsOf,
  type Unit,
} from '../../source/mind-reader/prior.js';
import {blankMemory, memorise, SIGNALS, type Signals, signalsOf} from '../../source/mind-reader/signals.js';
import {nudge} from '../../source/mind-reader/weights.js';
import type {Recording} from './recordings.js';

// Fits the prior by Adam on the log loss. Every draw is seeded, so the same data gives the same weights.

const MOVES = 3;
const UNITS = 9;
const EPOCHS = 12;
const BATCH = 512;
const RATE = 0.003;
const DECAY = 0.001;
/** Most duels are short, so the first rounds count for more. */
const OPENING = {rounds: 50, weight: 4};

export interface Example {
  readonly signals: Signals;
  readonly settings: Settings;
  readonly played: number;
  readonly weight: number;
}

export function examplesIn(recording: Recording, weight: number): Example[] {
  let memory = blankMemory(MOVES);
  return recording.map((hands, round) => {
    const seen = {signals: signalsOf(memory), settings: settingsOf(memory)};
    memory = memorise(memory, hands);
    return {...seen, played: hands.player, weight: weight * (round < OPENING.rounds ? OPENING.weight : 1)};
  });
}

/** A prior whose numbers can be changed. Slopes and Adam's moments have the same shape. */
interface Sheet extends Prior {
  readonly units: Record<keyof Unit, number[]>[];
  readonly outputs: number[];
}

const FACTS = itemAt(settingsOf(blankMemory(MOVES)), 0).length;

function blankSheet(): Sheet {
  const units = range(1, UNITS).map(() => ({
    setting: zeros(FACTS),
    own: zeros(SIGNALS),
    lean: zeros(SIGNALS),
  }));
  return {units, outputs: zeros(UNITS)};
}

function rowsOf({units, outputs}: Sheet): number[][] {
  return [...units.flatMap((unit) => Object.values(unit)), outputs];
}

function rewrite(row: number[], value: (old: number, at: number) => number): void {
  for (const [at, old] of row.entries()) row[at] = value(old, at);
}

export function fit(examples: readonly Example[]): Prior {
  const random = randomFor('training');
  const noise = (scale: number): number => (between(random, -1000, 1000) / 1000) * scale;
  const prior = blankSheet();
  for (const row of prior.units.slice(1).flatMap((unit) => Object.values(unit)))
    rewrite(row, () => noise(0.05));
  rewrite(prior.outputs, (_, unit) => (unit === 0 ? 1 : noise(0.3)));
  const [means, squares] = [rowsOf(blankSheet()), rowsOf(blankSheet())];

  const batches = Math.ceil(examples.length / BATCH);
  for (let epoch = 0, step = 1; epoch < EPOCHS; epoch++) {
    const order = shuffled(examples, random);
    for (let batch = 0; batch < batches; batch++, step++) {
      const slopes = blankSheet();
      for (const example of order.slice(batch * BATCH, (batch + 1) * BATCH))
        addSlopes(slopes, prior, example);
      const rate = (RATE * (1 + Math.cos((Math.PI * step) / (EPOCHS * batches)))) / 2;
      const rows = rowsOf(prior);
      rowsOf(slopes).forEach((slope, index) => {
        const [mean, square] = [itemAt(means, index), itemAt(squares, index)];
        rewrite(itemAt(rows, index), (weight, at) => {
          const pull = itemAt(slope, at) / BATCH + DECAY * weight;
          mean[at] = 0.9 * itemAt(mean, at) + 0.1 * pull;
          square[at] = 0.999 * itemAt(square, at) + 0.001 * pull ** 2;
          const spread = Math.sqrt(itemAt(square, at) / (1 - 0.999 ** step)) + 1e-8;
          return weight - (rate * itemAt(mean, at)) / (1 - 0.9 ** step) / spread;
        });
      });
    }
  }
  for (const row of rowsOf(prior)) rewrite(row, (weight) => Number(weight.toFixed(3)) || 0);
  return prior;
}

function addSlopes(slopes: Sheet, prior: Prior, {signals, settings, played, weight}: Example): void {
  const active = activations(prior, signals, settings);
  const errors = forecastFrom(prior, active, MOVES).map(
    (chance, move) => weight * (chance - (move === played ? 1 : 0)),
  );
  slopes.units.forEach((slope, unit) => {
    const [fired, output] = [itemAt(active, unit), itemAt(prior.outputs, unit)];
    // How much the loss grows with this unit's total for each move.
    const blame = errors.map((error, move) => (unit > 0 && fired[move] === 0 ? 0 : error * output));
    blame.forEach((share, move) => {
      slopes.outputs[unit] = itemAt(slopes.outputs, unit) + itemAt(errors, move) * itemAt(fired, move);
      const facts = itemAt(settings, move);
      for (let at = 0; at < FACTS; at++)
        slope.setting[at] = (slope.setting[at] ?? 0) + share * (facts[at] ?? 0);
    });
    slope.own = nudge(slope.own, signals, blame);
    slope.lean = nudge(
      slope.lean,
      signals,
      perMove(MOVES, (move) => -expectedPayoff(move, blame) / (MOVES - 1)),
    );
  });
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({item, place: random.next()}))
    .sort((one, other) => one.place - other.place)
    .map(({item}) => item);
}
