import type {ReactNode} from 'react';
import {range} from '../../engine/lists.js';
import {line, type Tone} from '../../text/layout/spans.js';
import {Spans} from '../components/basics.js';
import {useFrames} from '../hooks/use-frames.js';

const MARKS = '*+.*o+';
const TONES: readonly Tone[] = ['gold', 'player', 'good', 'opponent'];
const FALL = {frames: 10, ms: 150};

/**
 * Counts the frames of falling confetti, for a second and a half after `occasion` changes. Gives nothing if
 * there is no occasion.
 */
export function useConfettiFrame(occasion: unknown, isAnimated: boolean): number | undefined {
  const confettiFrame = useFrames(occasion, occasion && isAnimated ? FALL.frames : 0, FALL.ms);
  return occasion ? confettiFrame : undefined;
}

interface Props {
  readonly columns: number;
  readonly rows: number;
  /** The confetti falls one row for each frame. Without a frame, the patch is blank but takes the same room. */
  readonly confettiFrame: number | undefined;
  /** Two patches side by side should not look alike. */
  readonly isSecond?: boolean;
}

export function Confetti({columns, rows, confettiFrame, isSecond}: Props): ReactNode {
  const lines = range(1, rows).map((row) => {
    if (confettiFrame === undefined) return line(' '.repeat(columns));
    return range(1, columns).flatMap((column) => {
      const scatter = ((column + (isSecond ? 31 : 0)) * 37 + (row + 20 - confettiFrame) * 101) ** 2 % 211;
      return scatter < 30 ? line(MARKS[scatter % MARKS.length], TONES[scatter % TONES.length]) : line(' ');
    });
  });
  return <Spans lines={lines} />;
}
