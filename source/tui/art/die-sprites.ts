import type {ArtSize} from '../layout.js';
import {plotted, type Sprite, sprite} from './pixels.js';

const PIPS = ['... .#. ...', '#.. ... ..#', '#.. .#. ..#', '#.# ... #.#', '#.# .#. #.#', '#.# #.# #.#'].map(
  sprite,
);

/**
 * The sizes are in pixels. The pips lie on a grid of three by three, one `pitch` apart, and `corner` is how much is cut
 * from each corner of the die.
 */
const DIE_SIZES = {
  small: {width: 9, corner: 1, pipRadius: 0.5, pitch: 2},
  medium: {width: 14, corner: 1, pipRadius: 1, pitch: 4},
  large: {width: 22, corner: 2, pipRadius: 2, pitch: 6},
};

const UNROLLED: Readonly<Record<ArtSize, Sprite>> = {
  small: sprite(`
    .#######.
    #.......#
    #..###..#
    #....#..#
    #...##..#
    #.......#
    #...#...#
    #.......#
    .#######.`),
  medium: sprite(`
    .############.
    #............#
    #............#
    #....####....#
    #...##..##...#
    #.......##...#
    #......##....#
    #.....##.....#
    #............#
    #.....##.....#
    #.....##.....#
    #............#
    #............#
    .############.`),
  large: sprite(`
    ..##################..
    .####################.
    ###................###
    ##..................##
    ##..................##
    ##......######......##
    ##.....########.....##
    ##....###....###....##
    ##....###....###....##
    ##...........###....##
    ##.........####.....##
    ##........####......##
    ##.......####.......##
    ##.......###........##
    ##..................##
    ##.......###........##
    ##.......###........##
    ##..................##
    ##..................##
    ###................###
    .####################.
    ..##################..`),
};

/** A solid die with its pips cut out. With no face it is hollow, so that it cannot be taken for a result. */
export function dieSprite(face: number | undefined, size: ArtSize): Sprite {
  if (face === undefined) return UNROLLED[size];
  const {width, corner, pipRadius, pitch} = DIE_SIZES[size];
  return plotted(width, (x, y) => {
    const [column, row] = [Math.round(x / pitch), Math.round(y / pitch)];
    const isOnGrid = Math.hypot(x - column * pitch, y - row * pitch) < pipRadius;
    const isPip = isOnGrid && PIPS[face - 1]?.[row + 1]?.[column + 1] === '#';
    const isCorner = Math.abs(x) + Math.abs(y) >= width - corner;
    return !isPip && !isCorner;
  });
}
