import {indentLookalikes} from '../fixed-lines.js';
import {joined, type Line, line, padded, type Tone, textIn} from './spans.js';
import {truncate, widthOf, wrap} from './width.js';

// The rules and the stats are made of tiles, which stand in a column of any width.

export interface Row {
  /** The row in plain words, as a screen reader would say it. */
  readonly words?: string;
  readonly tone?: Tone;
  /** If there is a picture, it is shown in place of the words, except to a screen reader. */
  readonly picture?: (width: number) => readonly Line[];
}

export interface Tile {
  readonly title: string;
  readonly rows: readonly Row[];
}

interface Column {
  readonly width: number;
  readonly isPlain?: boolean;
}

/** A label and its figure are never further apart than this, or they would be hard to match up. */
const WIDEST_FIGURE = 46;

export function aside(words: string): Row {
  return {words, tone: 'quiet'};
}

/** Makes a row with a label at the left and a value at the right. `mark` is drawn before the value. */
export function figure(label: string, value: string, mark = (_width: number): Line => []): Row {
  return {
    words: `${label}: ${value.trim().replace(/ +/g, ' ')}`,
    picture(columnWidth) {
      const width = Math.min(columnWidth, WIDEST_FIGURE);
      const right = joined(mark(width), ` ${value}`);
      const room = width - widthOf(textIn(right));
      return [joined(padded(line(truncate(label, room)), room), right)];
    },
  };
}

export function tileLines({title, rows}: Tile, {width, isPlain}: Column): Line[] {
  const titleRow: Row = {words: title, tone: 'heading'};
  return [titleRow, ...rows].flatMap(({words, tone, picture}) => {
    if (picture && !isPlain) return picture(width);
    return (words === undefined ? [] : wrap(words, width)).map((text) => line(text, tone));
  });
}

/** Puts one tile under another, as line mode prints them. */
export function tilesText(tiles: readonly Tile[], column: Column): string {
  const textOf = (tile: Tile): string =>
    tileLines(tile, column)
      .map((spans) => textIn(spans).trimEnd())
      .join('\n');
  return indentLookalikes(tiles.map(textOf).join('\n\n'));
}
