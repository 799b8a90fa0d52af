import {joined, type Line, line, padded, type Tone, textIn} from './spans.js';
import {truncate, widthOf, wrap} from './width.js';

// The rules and the stats are made of tiles, which stand in a column of any width.

export interface Row {
  /** As it would be read aloud. */
  readonly words?: string;
  readonly tone?: Tone;
  /** Takes the place of the words, except for a screen reader. */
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

/** Any wider, and the eye loses its way from a label to its figure. */
const WIDEST_FIGURE = 46;

export function aside(words: string): Row {
  return {words, tone: 'quiet'};
}

/** A label and its value, written once for the words and the picture. `mark` is drawn before the value. */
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
    const sentences = words?.split('\n') ?? [];
    return sentences.flatMap((sentence) => wrap(sentence, width)).map((text) => line(text, tone));
  });
}

/** One tile under another, for line mode. */
export function tilesText(tiles: readonly Tile[], column: Column): string {
  const textOf = (tile: Tile): string =>
    tileLines(tile, column)
      .map((spans) => textIn(spans).trimEnd())
      .join('\n');
  return tiles.map(textOf).join('\n\n');
}
