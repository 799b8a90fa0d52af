import type {IBufferCell, Terminal} from '@xterm/headless';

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
  '┴': 'm0 9h9m-4.5 0v-9',
};

function colourOf(cell: IBufferCell): string {
  const colour = cell.isFgDefault()
    ? FOREGROUND
    : (PALETTE[cell.getFgColor() % PALETTE.length] ?? FOREGROUND);
  return cell.isDim() ? `${colour}88` : colour;
}

export function drawScreen(emulator: Terminal): string {
  const shapes = new Map<string, string>();
  const addShape = (style: string, path: string): unknown =>
    shapes.set(style, (shapes.get(style) ?? '') + path);
  const texts: string[] = [];
  for (let row = 0; row < emulator.rows; row++) {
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
      const block = cell.isInverse() ? BLOCKS['█'] : BLOCKS[character];
      if (block)
        addShape(
          `fill="${colour}"`,
          `M${x} ${y + (block[0] * CELL.height) / 8}h9v${(block[1] * CELL.height) / 8}h-9z`,
        );
      if (LINES[character]) addShape(`fill="none" stroke="${colour}"`, `M${x} ${y}${LINES[character]}`);
      if (BLOCKS[character] || LINES[character] || !character.trim()) continue;
      const style = `fill="${cell.isInverse() ? BACKGROUND : colour}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
      const word = words.at(-1);
      if (word?.style === style && word.x + word.text.length * CELL.width === x) word.text += character;
      else words.push({x, style, text: character});
    }
    for (const {x, style, text} of words) {
      const escaped = text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
      const place = `x="${x}" y="${row * CELL.height + 14}" textLength="${text.length * CELL.width}"`;
      texts.push(`<text ${place} ${style}>${escaped}</text>`);
    }
  }
  return [...[...shapes].map(([style, path]) => `<path ${style} d="${path}"/>`), ...texts].join('\n');
}

/** Screens of 80×24, two to a row. */
export function sheetOf(screens: readonly string[], title: string): string {
  const margin = 16;
  const [width, height] = [80 * CELL.width + margin, 24 * CELL.height + margin];
  const size = `${2 * width + margin} ${Math.ceil(screens.length / 2) * height + margin}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">`,
    `<title>${title}</title>`,
    `<rect width="100%" height="100%" rx="12" fill="${BACKGROUND}"/>`,
    ...screens.map(
      (screen, index) =>
        `<g transform="translate(${margin + (index % 2) * width} ${margin + Math.floor(index / 2) * height})">\n${screen}\n</g>`,
    ),
    '</svg>\n',
  ].join('\n');
}
