import type {IBufferCell, Terminal} from '@xterm/headless';
import {sum} from '../source/engine/lists.js';

// Draws an emulator's screen as SVG. Blocks and lines are shapes, so that no font can leave gaps in the art.

const CELL = {width: 9, height: 18};
const BACKGROUND = '#16161e';
const FOREGROUND = '#d8d8e0';
const PALETTE = ['#16161e', '#f7768e', '#7dd87d', '#e8c35a', '#7aa2f7', '#d884f0', '#5fd4e0', '#d8d8e0'];

/** The top and the height of each block, in eighths of a cell. */
const BLOCKS: Readonly<Record<string, readonly [number, number]>> = {
  '▀': [0, 4],
  ...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((block, index) => [block, [7 - index, index + 1]])),
};

/** Paths from the middle of a cell's edges. */
const LINES: Readonly<Record<string, string>> = {
  '─': 'm0 9h9',
  '│': 'm4.5 0v18',
  '╭': 'm9 9q-4.5 0-4.5 4.5v4.5',
  '╮': 'm0 9q4.5 0 4.5 4.5v4.5',
  '╰': 'm9 9q-4.5 0-4.5-4.5v-4.5',
  '╯': 'm0 9q4.5 0 4.5-4.5v-4.5',
};

function colourOf(cell: IBufferCell): string {
  if (!cell.isBgDefault()) return PALETTE[cell.getBgColor() % PALETTE.length] ?? FOREGROUND;
  const colour = cell.isFgDefault()
    ? FOREGROUND
    : (PALETTE[cell.getFgColor() % PALETTE.length] ?? FOREGROUND);
  return cell.isDim() ? `${colour}88` : colour;
}

export function drawRows(emulator: Terminal): string[] {
  return Array.from({length: emulator.rows}, (_, row) => drawRow(emulator, row));
}

function drawRow(emulator: Terminal, row: number): string {
  const shapes = new Map<string, string>();
  const addShape = (style: string, path: string): unknown =>
    shapes.set(style, (shapes.get(style) ?? '') + path);
  const texts: string[] = [];
  const words: {x: number; style: string; text: string}[] = [];
  for (let column = 0; column < emulator.cols; column++) {
    const cell = emulator.buffer.active.getLine(row)?.getCell(column);
    if (!cell) continue;
    const [character, colour, x, y] = [
      cell.getChars(),
      colourOf(cell),
      column * CELL.width,
      row * CELL.height,
    ];
    const isFilled = cell.isInverse() || !cell.isBgDefault();
    const block = isFilled ? BLOCKS['█'] : BLOCKS[character];
    if (block)
      addShape(
        `fill="${colour}"`,
        `M${x} ${y + (block[0] * CELL.height) / 8}h9v${(block[1] * CELL.height) / 8}h-9z`,
      );
    if (LINES[character]) addShape(`fill="none" stroke="${colour}"`, `M${x} ${y}${LINES[character]}`);
    if (BLOCKS[character] || LINES[character] || !character.trim()) continue;
    const style = `fill="${isFilled ? BACKGROUND : colour}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
    const word = words.at(-1);
    if (word?.style === style && word.x + word.text.length * CELL.width === x) word.text += character;
    else words.push({x, style, text: character});
  }
  for (const {x, style, text} of words) {
    const escaped = text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    const place = `x="${x}" y="${row * CELL.height + 14}" textLength="${text.length * CELL.width}"`;
    texts.push(`<text ${place} ${style}>${escaped}</text>`);
  }
  return [...[...shapes].map(([style, path]) => `<path ${style} d="${path}"/>`), ...texts].join('');
}

export interface Frame {
  readonly rows: readonly string[];
  readonly ms: number;
}

/** A film of 80×24 frames that loops. Each different row is drawn once, and shown whenever a frame has it. */
export function filmOf(frames: readonly Frame[], title: string): string {
  const margin = 16;
  const starts = frames.map((_, index) => sum(frames.slice(0, index).map(({ms}) => ms)));
  const length = sum(frames.map(({ms}) => ms));
  const rows = [...new Set(frames.flatMap((frame) => frame.rows))].map((row) => {
    const shown = frames.map((frame) => Number(frame.rows.includes(row)));
    const changes = [...shown.keys()].filter((index) => shown[index] !== shown[index - 1]);
    const times = changes.map((index) => ((starts[index] ?? 0) / length).toFixed(4)).join(';');
    const values = changes.map((index) => shown[index]).join(';');
    const animation = `<animate attributeName="opacity" calcMode="discrete" dur="${length}ms" repeatCount="indefinite" keyTimes="${times}" values="${values}"/>`;
    return `<g opacity="${shown[0]}">${animation}${row}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${80 * CELL.width + 2 * margin} ${24 * CELL.height + 2 * margin}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">`,
    `<title>${title}</title>`,
    `<rect x="${-margin}" y="${-margin}" width="100%" height="100%" rx="12" fill="${BACKGROUND}"/>`,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
