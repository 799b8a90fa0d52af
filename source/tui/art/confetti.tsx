import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/lists.js';
import {useFrames} from '../hooks/use-frames.js';
import {PALETTE} from '../palette.js';

const MARKS = '★+•★*';
const COLOURS = [PALETTE.gold, PALETTE.white, PALETTE.gold, PALETTE.went];
const FALL = {frames: 14, ms: 100};
/** There is one flake for this many cells. */
const SPARSENESS = 14;

interface Props {
  /** Confetti falls each time that this changes to something. */
  readonly occasion: unknown;
  readonly columns: number;
  readonly rows: number;
}

/** Flakes fall a row a frame and thin out. They take no room, and cover only their own cells. */
export function Confetti({occasion, columns, rows}: Props): ReactNode {
  const frame = useFrames(occasion, occasion ? FALL.frames : 0, FALL.ms);
  const count = occasion ? Math.floor(((columns * rows) / SPARSENESS) * (1 - frame / FALL.frames)) : 0;
  return range(1, count).map((flake) => (
    // Multiplying by a prime scatters the flakes without a random draw.
    <Box
      key={flake}
      position="absolute"
      marginLeft={(flake * 37 + flake ** 2) % (columns - 1)}
      marginTop={(flake * 7 + (flake >> 2) + frame) % rows}
    >
      <Text color={COLOURS[flake % COLOURS.length]}>{MARKS[flake % MARKS.length]}</Text>
    </Box>
  ));
}
