import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {CALL, type Call} from '../../engine/duels/progress.js';
import {range} from '../../engine/lists.js';
import {Pixels} from '../art/pixels.js';
import {sprite} from '../art/sprite.js';
import type {Look} from '../layout.js';
import {PALETTE} from '../palette.js';

const MARKS = {
  won: {colour: PALETTE.gold, small: '●', large: sprite('.##. #### #### .##.')},
  missed: {colour: PALETTE.thorn, small: 'x', large: sprite('#..# .##. .##. #..#')},
  open: {colour: PALETTE.onFelt, small: '○', large: sprite('.##. #..# #..# .##.')},
};

interface Props {
  readonly call: Call;
  readonly look: Look;
  readonly direction: 'row' | 'column';
}

/** Draws a lamp for each throw of a call, which lights when that throw is won. */
export function CallMarks({call: {kind, won}, look, direction}: Props): ReactNode {
  // Between the hands a ring would be taken for part of one, and in ASCII it cannot be drawn.
  const isBrief = look.size === 'small' || look.isAscii || direction === 'column';
  return (
    <Box flexDirection={direction} columnGap={isBrief ? 1 : 3} rowGap={1} alignSelf="center" flexShrink={0}>
      {range(0, CALL.throws - 1).map((place) => {
        const {colour, small, large} =
          MARKS[place < won ? 'won' : place === won && kind === 'missed' ? 'missed' : 'open'];
        return isBrief ? (
          <Text key={place} bold color={colour}>
            {small}
          </Text>
        ) : (
          <Pixels key={place} sprite={large} inks={{'#': colour}} isFilled={look.isFilled} />
        );
      })}
    </Box>
  );
}
