import {range} from '../../engine/lists.js';
import {type Line, line, type Tone} from '../../text/spans.js';
import {useFrames} from '../hooks/use-frames.js';

const MARKS = '*+.*o+';
const TONES: readonly Tone[] = ['gold', 'player', 'good', 'rival'];
const TWINKLE_FRAMES = 30;

/** Goes from 0 to 10 in a second and a half, when there is something new to celebrate. */
export function useTwinkle(occasion: unknown, isAnimated: boolean): number {
  return Math.floor(useFrames(occasion, occasion && isAnimated ? TWINKLE_FRAMES : 0) / 3);
}

/** A patch of confetti, which falls a row for each `twinkle`. */
export function sparkles(width: number, rows: number, twinkle: number, side = 0): Line[] {
  return range(1, rows).map((row) =>
    range(1, width).flatMap((column) => {
      const scatter = ((column + 31 * side) * 37 + (row + 20 - twinkle) * 101) ** 2 % 211;
      return scatter < 30 ? line(MARKS[scatter % MARKS.length], TONES[scatter % TONES.length]) : line(' ');
    }),
  );
}
