import type {Side} from '../../engine/coin-flips.js';
import {type Sprite, sprite} from './pixels.js';

const LARGE_FACES: Readonly<Record<Side, Sprite>> = {
  heads: sprite('##..## ##..## ##..## ###### ###### ##..## ##..## ##..##'),
  tails: sprite('######## ######## ...##... ...##... ...##... ...##... ...##... ...##...'),
};

const SMALL_FACES: Readonly<Record<Side, Sprite>> = {
  heads: sprite('#..# #..# #### #..# #..# #..#'),
  tails: sprite('###### ..##.. ..##.. ..##.. ..##.. ..##..'),
};

/** A disc with its letter cut out. `openness` runs from 0, edge-on, to 1, face-on. */
export function coinSprite(diameter: number, openness: number, side: Side | undefined): Sprite {
  const face = side ? (diameter > 12 ? LARGE_FACES : SMALL_FACES)[side] : [];
  const radius = diameter / 2;
  const squeeze = Math.max(openness, 1.2 / radius);
  const offsets = Array.from({length: diameter}, (_, pixel) => pixel + 0.5 - radius);
  return offsets.map((y) =>
    offsets
      .map((column) => {
        const x = column / squeeze;
        const row = face[Math.floor(y + face.length / 2)] ?? '';
        return Math.hypot(x, y) <= radius && row[Math.floor(x + row.length / 2)] !== '#' ? '#' : '.';
      })
      .join(''),
  );
}
