/** Rows of pixels, `#` for on. A character cell holds two, one above the other, so they come out square. */
export type Sprite = readonly string[];

export function sprite(picture: string): Sprite {
  return picture.trim().split(/\s+/);
}

export function mirrored(rows: Sprite): Sprite {
  return rows.map((row) => [...row].reverse().join(''));
}

/** Draws into this many character rows, `top` pixels down. */
export function draw(pixels: Sprite, rows = Math.ceil(pixels.length / 2), top = 0): string {
  const width = pixels[0]?.length ?? 0;
  const isOn = (x: number, y: number): number => (pixels[y - top]?.[x] === '#' ? 1 : 0);
  return Array.from({length: rows}, (_, row) =>
    Array.from({length: width}, (_, x) => ' ▀▄█'[isOn(x, 2 * row) + 2 * isOn(x, 2 * row + 1)]).join(''),
  ).join('\n');
}
