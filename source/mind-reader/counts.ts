import {CONTEXTS, type Context, type Past} from './contexts.js';
import {stepFrom, stepsBetween, zeros} from './cycle.js';

/**
 * Each time that a situation comes again, its old counts are multiplied by these. The first never forgets, and
 * the last forgets quickly.
 */
const MEMORIES = [1, 0.93, 0.65];
const SMOOTHING = 0.7;

export const COUNT_SIGNALS = CONTEXTS.length * MEMORIES.length;

/** For each rate in `MEMORIES` in turn, a row counts how often each step from the anchor was taken. */
type Row = readonly number[];

/** Each context has a row for every situation that has come up. An update copies only the rows that it changes. */
export type Counts = readonly (readonly (Row | undefined)[])[];

export function noCounts(size: number): Counts {
  return CONTEXTS.map(({cues}) => Array.from({length: size ** cues.length}, () => undefined));
}

/** Numbers the present situation by the values of its cues. Gives nothing until enough rounds have been played. */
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

/**
 * Writes the logarithms of the present situation's counts, less their mean, from `start` on. A situation that is
 * new leaves zeros.
 */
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
