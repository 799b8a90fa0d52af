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

/** Columns that rise above and hang below a line, in half rows. `rows` is the room on each side. */
export function leadChart(leads: readonly number[], rows: number): {above: string[]; below: string[]} {
  const scale = Math.min(1, (2 * rows) / Math.max(1, ...leads.map(Math.abs)));
  const side = (sign: number, half: string): string[] =>
    Array.from({length: rows}, (_, row) =>
      leads
        .map((lead) => Math.ceil(sign * lead * scale - 1e-9) - 2 * row)
        .map((halves) => (halves >= 2 ? '█' : halves === 1 ? half : ' '))
        .join(''),
    );
  return {above: side(1, '▄').reverse(), below: side(-1, '▀')};
}
