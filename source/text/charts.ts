import {itemAt} from '../engine/lists.js';

const LEVELS = [...'▁▂▃▄▅▆▇█'];

/** A one-row bar for a fraction from 0 to 1. */
export function level(fraction: number): string {
  return itemAt(LEVELS, Math.round(fraction * (LEVELS.length - 1)));
}

export function sparkline(values: readonly number[]): string {
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  return values
    .map((value) => level(highest === lowest ? 0.5 : (value - lowest) / (highest - lowest)))
    .join('');
}

/** A bar with a tick where it was expected to end, which shows whether or not the bar reaches it. */
export function barAgainst(length: number, expected: number): string {
  const tick = Math.round(expected);
  const bar = '▇'.repeat(Math.round(length));
  return `${bar.slice(0, tick).padEnd(tick)}│${bar.slice(tick)}`;
}

/** Columns that rise above and hang below a line, in half rows. The sides share `rows` by their needs. */
export function leadChart(leads: readonly number[], rows: number): {above: string[]; below: string[]} {
  const [height, depth] = [Math.max(0, ...leads), -Math.min(0, ...leads)];
  const rowsFor = (reach: number, roundsAHalfRow: number): number => Math.ceil(reach / roundsAHalfRow / 2);
  let unit = Math.max(1, Math.floor((height + depth) / rows / 2));
  while (rowsFor(height, unit) + rowsFor(depth, unit) > rows) unit += 1;
  // The line stays in the middle for as long as both sides fit.
  const rowsAbove = Math.min(Math.max(rows / 2, rowsFor(height, unit)), rows - rowsFor(depth, unit));

  const side = (count: number, sign: number, half: string): string[] =>
    Array.from({length: count}, (_, row) =>
      leads
        .map((lead) => Math.ceil((sign * lead) / unit) - 2 * row)
        .map((halves) => ` ${half}█`.charAt(Math.max(0, Math.min(2, halves))))
        .join(''),
    );
  return {above: side(rowsAbove, 1, '▄').reverse(), below: side(rows - rowsAbove, -1, '▀')};
}
