import {truncate, widthOf, wrap} from './width.js';

/** What a piece of text is, for a front end that can style it. The words and marks alone carry the meaning. */
export type Tone =
  | 'plain'
  | 'strong'
  | 'quiet'
  | 'heading'
  | 'bad'
  | 'prize'
  // The rest are for marks and art.
  | 'good'
  | 'player'
  | 'rival'
  | 'gold'
  | 'cool';

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

export type Line = readonly Span[];

export function line(text = '', tone: Tone = 'plain'): Line {
  return [{text, tone}];
}

export function joined(...pieces: readonly (Line | string)[]): Line {
  return pieces.flatMap((piece) => (typeof piece === 'string' ? line(piece) : piece));
}

export function textIn(spans: Line): string {
  return spans.map(({text}) => text).join('');
}

const spaces = (count: number): string => ' '.repeat(Math.max(0, count));

export function padded(spans: Line, width: number): Line {
  return joined(spans, spaces(width - widthOf(textIn(spans))));
}

/** Moves a block of lines to the middle as one. */
export function centred(block: readonly Line[], width: number): Line[] {
  const indent = spaces(Math.floor((width - Math.max(...block.map((spans) => widthOf(textIn(spans))))) / 2));
  return block.map((spans) => joined(indent, spans));
}

/** A label at the left and a figure at the right. The label gives way. */
export function spread(label: string, figure: Line, width: number, tone: Tone = 'quiet'): Line {
  const room = width - widthOf(textIn(figure));
  return joined(padded(line(truncate(label, room - 1), tone), room), figure);
}

/** Blocks side by side, each padded to `width`. */
export function beside(blocks: readonly (readonly Line[])[], width: number): Line[] {
  return Array.from({length: Math.max(...blocks.map(({length}) => length))}, (_, row) =>
    blocks.flatMap((block, index) => padded(block[row] ?? [], index < blocks.length - 1 ? width : 0)),
  );
}

/** A sentence is wrapped. A line of several spans is a picture, and was made to fit. */
export function wrapLines(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((spans) => {
    const [only] = spans;
    return only && spans.length === 1
      ? wrap(only.text, width).map((piece) => line(piece, only.tone))
      : [spans];
  });
}

/** A heading and its lines, with a blank line after. Nothing at all if there are no lines. */
export function section(heading: string, lines: readonly Line[]): Line[] {
  return lines.length === 0 ? [] : [line(heading, 'heading'), ...lines, line()];
}

export function pageText(lines: readonly Line[], width: number): string {
  return wrapLines(lines, width)
    .map((spans) => textIn(spans).trimEnd())
    .join('\n')
    .trimEnd();
}

/** Part of a page that can stand in a column of any width. */
export interface Tile {
  readonly title: string;
  /** The whole of it, as it would be read aloud. */
  readonly words: readonly Line[];
  /** The same at a glance. `rows` is how tall the page's window is. */
  readonly picture?: (width: number, rows: number) => readonly Line[];
}

const GUTTER = 4;

/** Puts each tile in whichever column is shortest so far. */
export function tiled(
  tiles: readonly Tile[],
  {width, rows}: {readonly width: number; readonly rows: number},
  narrowest: number,
  most: number,
): Line[] {
  const count = Math.max(
    1,
    Math.min(most, tiles.length, Math.floor((width + GUTTER) / (narrowest + GUTTER))),
  );
  const room = Math.floor((width + GUTTER) / count) - GUTTER;
  const columns = Array.from({length: count}, (): Line[] => []);
  for (const {title, words, picture} of tiles) {
    const shortest = columns.reduce((best, column) => (column.length < best.length ? column : best));
    shortest.push(...wrapLines(section(title, picture?.(room, rows) ?? words), room));
  }
  return beside(columns, room + GUTTER).slice(0, -1);
}

/** One tile under another, for line mode. */
export function stacked(
  tiles: readonly Tile[],
  {width, isPlain}: {readonly width: number; readonly isPlain: boolean},
): Line[] {
  return tiles.flatMap(({title, words, picture}) =>
    section(title, (!isPlain && picture?.(Math.min(width, 60), 20)) || words),
  );
}
