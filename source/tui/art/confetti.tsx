import type {ReactNode} from 'react';
import {range} from '../../engine/lists.js';
import {line, type Tone} from '../../text/layout/spans.js';
import {Spans} from '../components/basics.js';
import {useFrames} from '../hooks/use-frames.js';

const MARKS = '*+.*o+';
const TONES: readonly Tone[] = ['gold', 'player', 'good', 'opponent'];
const FALL = {frames: 14, ms: 125};
/** Each cell is given a number below `cells`, and at first those below `flakes` hold a flake. */
const DENSITY = {flakes: 42, cells: 211};

/**
 * Counts the frames of confetti that falls when `occasion` changes, and gives nothing if there is no occasion. The
 * count stops on a frame with no flakes left, which is the only frame if nothing is animated.
 */
export function useConfettiFrame(occasion: unknown, isAnimated: boolean): number | undefined {
  const frame = useFrames(occasion, occasion && isAnimated ? FALL.frames : 0, FALL.ms);
  if (!occasion) return undefined;
  return isAnimated ? frame : FALL.frames;
}

interface Props {
  readonly columns: number;
  readonly rows: number;
  /** The confetti falls one row for each frame, and thins out. Without a frame, the patch is blank but takes the same room. */
  readonly confettiFrame: number | undefined;
  /** Two patches side by side should not look alike. */
  readonly isSecond?: boolean;
}

export function Confetti({columns, rows, confettiFrame = FALL.frames, isSecond}: Props): ReactNode {
  const flakesLeft = DENSITY.flakes * (1 - confettiFrame / FALL.frames);
  const lines = range(1, rows).map((row) =>
    range(1, columns).flatMap((column) => {
      const startingRow = row + FALL.frames - confettiFrame;
      const scatter = ((column + (isSecond ? 31 : 0)) * 37 + startingRow * 101) ** 2 % DENSITY.cells;
      return scatter < flakesLeft
        ? line(MARKS[scatter % MARKS.length], TONES[scatter % TONES.length])
        : line(' ');
    }),
  );
  return <Spans lines={lines} />;
}
