import {itemAt, range} from '../../engine/lists.js';
import {joined, type Line, line, type Tone} from './spans.js';

const LEVELS = [...' ▁▂▃▄▅▆▇█'];

/** Draws one cell of a bar chart, filled from the bottom. `height` is how much of the cell is filled, from 0 to 1. */
export function level(height: number): string {
  return itemAt(LEVELS, Math.round(Math.max(0, Math.min(1, height)) * (LEVELS.length - 1)));
}

export interface Column {
  /** The height is from 0 to 1. */
  readonly height: number;
  readonly tone: Tone;
  /** A dot marks this expected height, whether or not the column reaches it. */
  readonly expected?: number;
}

/** Draws columns that are `width` cells apart, and gives the top row first. */
export function columnChart(columns: readonly Column[], rows: number, width: number): Line[] {
  const thickness = Math.max(1, width - 1);
  return range(1, rows).map((row) =>
    columns.flatMap(({height, tone, expected}) => {
      const floor = rows - row;
      const cell = level(height * rows - floor);
      const bar = ' '.repeat(width - thickness) + cell.repeat(thickness);
      if (expected === undefined || Math.min(rows - 1, Math.floor(expected * rows)) !== floor)
        return line(bar, tone);
      const mark = line('•', cell === '█' ? 'onFigure' : 'strong');
      return joined(line(bar.slice(0, markAt(width)), tone), mark, line(bar.slice(markAt(width) + 1), tone));
    }),
  );
}

export function markAt(width: number): number {
  return Math.min(width - 1, Math.ceil(width / 2));
}

/** Draws a marker on a line. The middle of the line stands for average luck. */
export function gauge(position: number, width: number, tone: Tone): Line {
  const track = range(0, width - 1)
    .map((cell) => (cell === Math.floor(width / 2) ? '┼' : '─'))
    .join('');
  const at = Math.round(position * (width - 1));
  return joined(line(track.slice(0, at), 'quiet'), line('●', tone), line(track.slice(at + 1), 'quiet'));
}

/**
 * Draws `outOf` circles and fills the first `filled`. If they do not all fit, both numbers are scaled down, and
 * the row is never full too early.
 */
export function pips(filled: number, outOf: number, width: number, tone: Tone): Line {
  const shown = Math.min(outOf, width);
  const lit = Math.floor((filled * shown) / outOf);
  const pip = (mark: string, count: number): string => (2 * shown <= width ? `${mark} ` : mark).repeat(count);
  return joined(line(pip('●', lit), tone), line(pip('○', shown - lit), 'quiet'));
}
