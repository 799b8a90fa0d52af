import {CONTEXTS, type Context, type Past} from './contexts.js';
import {stepsBetween} from './cycle.js';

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
    const old = table[place.situation];
    const taken = stepsBetween(place.anchor, move, size);
    const row: number[] = [];
    MEMORIES.forEach((memory, rate) => {
      for (let step = 0; step < size; step++)
        row.push((old?.[rate * size + step] ?? 0) * memory + (step === taken ? 1 : 0));
    });
    const next = table.slice();
    next[place.situation] = row;
    return next;
  });
}

/** Fills `signals` with centred log-counts for the present situation. One never met stays silent. */
export function writeCountSignals(signals: Float64Array, counts: Counts, past: Past): void {
  const {size} = past;
  CONTEXTS.forEach((context, index) => {
    const place = locate(context, past);
    const row = place && counts[index]?.[place.situation];
    for (let start = 0; row && start < row.length; start += size) {
      const at = index * row.length + start;
      let total = 0;
      for (let step = 0; step < size; step++) {
        const log = Math.log((row[start + step] ?? 0) + SMOOTHING);
        signals[at + ((place.anchor + step) % size)] = log;
        total += log;
      }
      for (let move = 0; move < size; move++) signals[at + move] = (signals[at + move] ?? 0) - total / size;
    }
  });
}
