import {CONTEXTS, type Context, type Past} from './contexts.js';
import {stepFrom, stepsBetween, zeros} from './cycle.js';

/** How much of a count survives each new visit to its situation: for ever, a while, a moment. */
const MEMORIES = [1, 0.93, 0.65];
const SMOOTHING = 0.7;

export const COUNT_SIGNALS = CONTEXTS.length * MEMORIES.length;

/** Memory by memory, how often each step from the anchor was taken. */
type Row = readonly number[];

/** For each context, a row for each situation met. Updates share every row that they leave alone. */
export type Counts = readonly (readonly (Row | undefined)[])[];

export function noCounts(size: number): Counts {
  return CONTEXTS.map(({cues}) => Array.from({length: size ** cues.length}, () => undefined));
}

/** Nothing, until there is enough past to tell the situation. */
function locate({cues, anchor}: Context, past: Past): {situation: number; anchor: number} | undefined {
  let situation = 0;
  for (const cue of cues) situation = situation * past.size + cue(past);
  const from = anchor(past);
  return Number.isNaN(situation + from) ? undefined : {situation, anchor: from};
}

export function count(counts: Counts, past: Past, move: number): Counts {
  const {size} = past;
  return CONTEXTS.map((context, index) => {
    const table = counts[index] ?? [];
    const place = locate(context, past);
    if (!place) return table;
    const row = table[place.situation]?.slice() ?? zeros(MEMORIES.length * size);
    const taken = stepsBetween(place.anchor, move, size);
    for (let rate = 0, at = 0; rate < MEMORIES.length; rate++) {
      const memory = MEMORIES[rate] ?? 1;
      for (let step = 0; step < size; step++, at++)
        row[at] = (row[at] ?? 0) * memory + (step === taken ? 1 : 0);
    }
    const next = table.slice();
    next[place.situation] = row;
    return next;
  });
}

/** Writes centred log-counts for the present situation, from `start` on. One never met stays silent. */
export function writeCountSignals(signals: number[], start: number, counts: Counts, past: Past): void {
  CONTEXTS.forEach((context, index) => {
    const place = locate(context, past);
    const row = place && counts[index]?.[place.situation];
    if (row) writeRow(signals, start + index * row.length, row, place.anchor, past.size);
  });
}

function writeRow(signals: number[], start: number, row: Row, anchor: number, size: number): void {
  for (let from = 0, at = start; from < row.length; from += size, at += size) {
    let mean = 0;
    for (let step = 0; step < size; step++) {
      const log = Math.log((row[from + step] ?? 0) + SMOOTHING);
      signals[at + stepFrom(anchor, step, size)] = log;
      mean += log / size;
    }
    for (let move = 0; move < size; move++) signals[at + move] = (signals[at + move] ?? 0) - mean;
  }
}
