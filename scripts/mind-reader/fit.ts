import {itemAt, range} from '../../source/engine/lists.js';
import {between, type Random, randomFor} from '../../source/engine/random.js';
import {softmax} from '../../source/mind-reader/cycle.js';
import {activations, inputsFor, type Prior, scoreOf} from '../../source/mind-reader/prior.js';
import {blankMemory, memorise, signalsOf} from '../../source/mind-reader/signals.js';
import type {Recording} from './recordings.js';

// Fits the prior by Adam on the log loss. Every draw is seeded, so the same data gives the same weights.

const UNITS = 13;
const EPOCHS = 12;
const BATCH = 512;
const RATE = 0.003;
const DECAY = 0.001;
/** Most duels are short, so the first rounds count for more. */
const OPENING = {rounds: 50, weight: 4};

export interface Example {
  /** The inputs for each move that the player could have made. */
  readonly inputs: readonly Float32Array[];
  readonly played: number;
  readonly weight: number;
}

export function examplesIn(recording: Recording, weight: number): Example[] {
  let memory = blankMemory(3);
  return recording.map((exchange, round) => {
    const signals = signalsOf(memory);
    const inputs = [0, 1, 2].map((move) => inputsFor(move, signals, memory));
    memory = memorise(memory, exchange);
    return {inputs, played: exchange.player, weight: weight * (round < OPENING.rounds ? OPENING.weight : 1)};
  });
}

export function fit(examples: readonly Example[]): Prior {
  const random = randomFor('training');
  const width = itemAt(itemAt(examples, 0).inputs, 0).length;
  const noise = (scale: number): number => (between(random, -1000, 1000) / 1000) * scale;
  const units = range(1, UNITS).map((unit) => range(1, width).map(() => (unit === 1 ? 0 : noise(0.05))));
  const outputs = range(1, UNITS).map((unit) => (unit === 1 ? 1 : noise(0.3)));
  const rows = [...units, outputs];
  const zeros = (): number[][] => rows.map((row) => row.map(() => 0));
  const [means, squares] = [zeros(), zeros()];

  const batches = Math.ceil(examples.length / BATCH);
  for (let epoch = 0, step = 1; epoch < EPOCHS; epoch++) {
    const order = shuffled(examples, random);
    for (let batch = 0; batch < batches; batch++, step++) {
      const slopes = zeros();
      for (const example of order.slice(batch * BATCH, (batch + 1) * BATCH))
        addSlopes(slopes, {units, outputs}, example);
      const rate = (RATE * (1 + Math.cos((Math.PI * step) / (EPOCHS * batches)))) / 2;
      rows.forEach((row, index) => {
        const [slope, mean, square] = [itemAt(slopes, index), itemAt(means, index), itemAt(squares, index)];
        row.forEach((weight, at) => {
          const pull = itemAt(slope, at) / BATCH + DECAY * weight;
          mean[at] = 0.9 * itemAt(mean, at) + 0.1 * pull;
          square[at] = 0.999 * itemAt(square, at) + 0.001 * pull ** 2;
          const spread = Math.sqrt(itemAt(square, at) / (1 - 0.999 ** step)) + 1e-8;
          row[at] = weight - (rate * itemAt(mean, at)) / (1 - 0.9 ** step) / spread;
        });
      });
    }
  }
  const rounded = (row: number[]): number[] => row.map((weight) => Number(weight.toFixed(3)) || 0);
  return {units: units.map(rounded), outputs: rounded(outputs)};
}

/** `slopes` has a row for each unit, and then one for the outputs. */
function addSlopes(slopes: number[][], prior: Prior, {inputs, played, weight}: Example): void {
  const active = inputs.map((each) => activations(prior, each));
  const outputSlopes = itemAt(slopes, UNITS);
  softmax(active.map((each) => scoreOf(prior, each))).forEach((chance, move) => {
    const error = weight * (chance - (move === played ? 1 : 0));
    const input = itemAt(inputs, move);
    itemAt(active, move).forEach((value, unit) => {
      if (unit > 0 && value === 0) return;
      outputSlopes[unit] = itemAt(outputSlopes, unit) + error * value;
      const [row, share] = [itemAt(slopes, unit), error * itemAt(prior.outputs, unit)];
      for (let at = 0; at < row.length; at++) row[at] = (row[at] ?? 0) + share * (input[at] ?? 0);
    });
  });
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({item, place: random.next()}))
    .sort((one, other) => one.place - other.place)
    .map(({item}) => item);
}
