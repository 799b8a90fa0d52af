/**
 * A sprite is rows of pixels. A full stop is clear, and any other letter is looked up among some inks: `#` is the
 * main colour, and `o` a dark detail. A character cell holds two pixels, one above the other, so they come out square.
 */
export type Sprite = readonly string[];

export const CLEAR = '.';

export function sprite(picture: string): Sprite {
  return picture.trim().split(/\s+/);
}

/** Reads art that was drawn in half blocks. */
export function spriteOfBlocks(rows: readonly string[]): Sprite {
  const half = (row: string, blocks: string): string =>
    [...row].map((block) => (blocks.includes(block) ? '#' : CLEAR)).join('');
  return rows.flatMap((row) => [half(row, '▀█'), half(row, '▄█')]);
}

export function mirrored(rows: Sprite): Sprite {
  return rows.map((row) => [...row].reverse().join(''));
}

export function scaled(rows: Sprite, times: number): Sprite {
  return rows.flatMap((row) => Array<string>(times).fill(row.replace(/./g, (pixel) => pixel.repeat(times))));
}

/** Draws a patch over a sprite, with its corner this far across and down. */
export function patched(rows: Sprite, patch: Sprite, left: number, top: number): Sprite {
  const pixelAt = (x: number, y: number): string => patch[y - top]?.[x - left] ?? CLEAR;
  return rows.map((row, y) =>
    row.replace(/./g, (pixel, x: number) => (pixelAt(x, y) === CLEAR ? pixel : pixelAt(x, y))),
  );
}

/** Makes a square sprite. `pixelAt` is given distances from the middle. */
export function plotted(width: number, pixelAt: (x: number, y: number) => string): Sprite {
  const offsets = Array.from({length: width}, (_, pixel) => pixel + 0.5 - width / 2);
  return offsets.map((y) => offsets.map((x) => pixelAt(x, y)).join(''));
}

/** Narrows a sprite about its middle, as if it were turning. `openness` runs from 0, edge-on, to 1, face-on. */
export function turned(pixels: Sprite, openness: number): Sprite {
  const middle = pixels.length / 2;
  const squeeze = Math.max(openness, 1.2 / middle);
  return plotted(
    pixels.length,
    (x, y) => pixels[Math.floor(y + middle)]?.[Math.floor(x / squeeze + middle)] ?? CLEAR,
  );
}
