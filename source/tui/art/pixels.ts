/**
 * A sprite is rows of pixels, with `#` for on. A character cell holds two pixels, one above the other, so they
 * come out square.
 */
export type Sprite = readonly string[];

export function sprite(picture: string): Sprite {
  return picture.trim().split(/\s+/);
}

export function mirrored(rows: Sprite): Sprite {
  return rows.map((row) => [...row].reverse().join(''));
}

export function doubled(rows: Sprite): Sprite {
  return rows.flatMap((row) => [row, row]).map((row) => row.replace(/./g, '$&$&'));
}

/** Draws a sprite in this many rows of text, starting `top` pixels down. */
export function draw(pixels: Sprite, rows = Math.ceil(pixels.length / 2), top = 0): string {
  const width = pixels[0]?.length ?? 0;
  const isOn = (x: number, y: number): number => (pixels[y - top]?.[x] === '#' ? 1 : 0);
  return Array.from({length: rows}, (_, row) =>
    Array.from({length: width}, (_, x) => ' ▀▄█'[isOn(x, 2 * row) + 2 * isOn(x, 2 * row + 1)]).join(''),
  ).join('\n');
}

/** A square sprite, with a pixel on wherever `isOn` says so. It is given distances from the middle. */
export function plotted(width: number, isOn: (x: number, y: number) => boolean): Sprite {
  const offsets = Array.from({length: width}, (_, pixel) => pixel + 0.5 - width / 2);
  return offsets.map((y) => offsets.map((x) => (isOn(x, y) ? '#' : '.')).join(''));
}

/** Narrows a sprite about its middle, as if it were turning. `openness` runs from 0, edge-on, to 1, face-on. */
export function turned(pixels: Sprite, openness: number): Sprite {
  const middle = pixels.length / 2;
  const squeeze = Math.max(openness, 1.2 / middle);
  return plotted(
    pixels.length,
    (x, y) => pixels[Math.floor(y + middle)]?.[Math.floor(x / squeeze + middle)] === '#',
  );
}
