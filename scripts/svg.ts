import type {Terminal} from '@xterm/headless';
import {sum} from '../source/engine/lists.js';

// Draws an emulator's screen as SVG. Blocks and lines are shapes, so that no font can leave gaps in the art.

const CELL = {width: 9, height: 18};
const BACKGROUND = '#16161e';
const FOREGROUND = '#d8d8e0';
/** The top and the height of each block, in eighths of a cell. */
const BLOCKS: Readonly<Record<string, readonly [number, number]>> = {
  '▀': [0, 4],
  ...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((block, index) => [block, [7 - index, index + 1]])),
};

/** Lines are as thick as this, in pixels, across the middle of their cell. */
const LINES: Readonly<Record<string, number>> = {'─': 1, '━': 3};

/** The game uses only xterm's cube of six levels, from 16, and its greys, from 232. */
function hexOf(colour: number): string {
  const level = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);
  const channels =
    colour >= 232
      ? Array<number>(3).fill(8 + 10 * (colour - 232))
      : [36, 6, 1].map((size) => level(Math.floor((colour - 16) / size) % 6));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export function drawRows(emulator: Terminal): string[] {
  return Array.from({length: emulator.rows}, (_, row) => drawRow(emulator, row));
}

interface Patch {
  readonly colour: string;
  readonly x: number;
  readonly top: number;
  readonly height: number;
  width: number;
}

/** Widens the last patch if this one carries straight on from it, which keeps the file small and the fills seamless. */
function addPatch(patches: Patch[], colour: string, x: number, top: number, height: number): void {
  const last = patches.at(-1);
  if (last?.colour === colour && last.top === top && last.height === height && last.x + last.width === x)
    last.width += CELL.width;
  else patches.push({colour, x, top, height, width: CELL.width});
}

function drawRow(emulator: Terminal, row: number): string {
  const [grounds, blocks]: [Patch[], Patch[]] = [[], []];
  const texts: string[] = [];
  const words: {x: number; style: string; text: string}[] = [];
  for (let column = 0; column < emulator.cols; column++) {
    const cell = emulator.buffer.active.getLine(row)?.getCell(column);
    if (!cell) continue;
    const [character, x, y] = [cell.getChars(), column * CELL.width, row * CELL.height];
    const colour = cell.isFgDefault() ? FOREGROUND : hexOf(cell.getFgColor());
    const ground = cell.isBgDefault() ? undefined : hexOf(cell.getBgColor());
    if (ground) addPatch(grounds, ground, x, y, CELL.height);
    if (colour === ground || !character.trim()) continue;
    const [block, thickness] = [BLOCKS[character], LINES[character]];
    if (block) addPatch(blocks, colour, x, y + (block[0] * CELL.height) / 8, (block[1] * CELL.height) / 8);
    if (thickness) addPatch(blocks, colour, x, y + (CELL.height - thickness) / 2, thickness);
    if (block || thickness) continue;
    const style = `fill="${colour}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
    const word = words.at(-1);
    if (word?.style === style && word.x + word.text.length * CELL.width === x) word.text += character;
    else words.push({x, style, text: character});
  }
  for (const {x, style, text} of words) {
    const escaped = text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    const place = `x="${x}" y="${row * CELL.height + 14}" textLength="${text.length * CELL.width}"`;
    texts.push(`<text ${place} ${style}>${escaped}</text>`);
  }
  return [pathsOf(grounds), pathsOf(blocks), ...texts].join('');
}

function pathsOf(patches: readonly Patch[]): string {
  const outline = ({x, top, width, height}: Patch): string => `M${x} ${top}h${width}v${height}h${-width}z`;
  return [...new Set(patches.map(({colour}) => colour))]
    .map(
      (colour) =>
        `<path fill="${colour}" d="${patches
          .filter((patch) => patch.colour === colour)
          .map(outline)
          .join('')}"/>`,
    )
    .join('');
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
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${80 * CELL.width + 2 * margin} ${24 * CELL.height + 2 * margin}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" shape-rendering="crispEdges">`,
    `<title>${title}</title>`,
    `<rect x="${-margin}" y="${-margin}" width="100%" height="100%" rx="12" fill="${BACKGROUND}"/>`,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
