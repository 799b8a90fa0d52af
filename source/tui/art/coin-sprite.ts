import type {Side} from '../../engine/games/coin-flips.js';
import type {ArtSize} from '../layout.js';
import {CLEAR, plotted, type Sprite} from './sprite.js';

const WIDTHS: Readonly<Record<ArtSize, number>> = {small: 10, medium: 16, large: 24};

/** Each says where a face is stamped. Distances are from the middle, on a coin whose radius is 8. */
const STAMPS: Readonly<Record<Side | 'unflipped', (across: number, down: number) => boolean>> = {
  heads: (across, down) => across < 3 && Math.abs(down) < 4.1 && (across > 1.1 || Math.abs(down) < 1),
  tails: (across, down) => Math.abs(down) < 4.1 && (across < 1 || (across < 4.1 && down < -2.5)),
  unflipped: (across, down) => across + Math.abs(down) < 3.3,
};

export function coinSprite(face: Side | undefined, size: ArtSize): Sprite {
  const radius = WIDTHS[size] / 2;
  const rim = size === 'small' ? 0 : 1.3;
  return plotted(WIDTHS[size], (x, y) => {
    const distance = Math.hypot(x, y);
    if (distance > radius) return CLEAR;
    const isStamped = STAMPS[face ?? 'unflipped']((Math.abs(x) * 8) / radius, (y * 8) / radius);
    return isStamped || distance > radius - rim ? 'o' : '#';
  });
}
