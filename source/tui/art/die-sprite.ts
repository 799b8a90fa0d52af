import type {ArtSize} from '../layout.js';
import {textSprite} from './big-text.js';
import {CLEAR, patched, plotted, type Sprite, scaled, sprite} from './sprite.js';

const PIPS = ['... .#. ...', '#.. ... ..#', '#.. .#. ..#', '#.# ... #.#', '#.# .#. #.#', '#.# #.# #.#'].map(
  sprite,
);

/**
 * The sizes are in pixels. The pips lie on a grid of three by three, one `pitch` apart, and `corner` is how much is cut
 * from each corner of the die.
 */
const DIE_SIZES = {
  small: {width: 9, corner: 1, pipRadius: 0.5, pitch: 2, queryScale: 1},
  medium: {width: 14, corner: 1, pipRadius: 1, pitch: 4, queryScale: 2},
  large: {width: 22, corner: 2, pipRadius: 2, pitch: 6, queryScale: 2},
};

/** With no face, a die is an outline round a question mark, so that it cannot be taken for a result. */
export function dieSprite(face: number | undefined, size: ArtSize): Sprite {
  const {width, corner, pipRadius, pitch, queryScale} = DIE_SIZES[size];
  const die = plotted(width, (x, y) => {
    if (Math.abs(x) + Math.abs(y) >= width - corner) return CLEAR;
    if (face === undefined) return Math.max(Math.abs(x), Math.abs(y)) > width / 2 - corner ? '#' : CLEAR;
    const [column, row] = [Math.round(x / pitch), Math.round(y / pitch)];
    const isOnGrid = Math.hypot(x - column * pitch, y - row * pitch) < pipRadius;
    return isOnGrid && PIPS[face - 1]?.[row + 1]?.[column + 1] === '#' ? 'o' : '#';
  });
  if (face !== undefined) return die;
  const query = scaled(textSprite('?'), queryScale);
  return patched(die, query, (width - (query[0]?.length ?? 0)) / 2, (width - query.length) / 2);
}
