import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {CALL, type Call} from '../../engine/duels/progress.js';
import {range} from '../../engine/lists.js';
import {Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';
import {TONES} from '../palette.js';

const MARKS = {
  won: {tone: 'good', large: '▄██▄\n ▀▀ ', small: '●'},
  missed: {tone: 'bad', large: '▀▄▄▀\n▀  ▀', small: 'x'},
  open: {tone: 'quiet', large: '▄▀▀▄\n ▀▀ ', small: '○'},
} as const;

/** Draws a mark for each throw of a call. Large marks stand between the hands, one above another. */
export function CallMarks({call: {kind, won}, size}: {call: Call; size: ArtSize}): ReactNode {
  const marks = range(0, CALL.throws - 1).map((place) => {
    const mark = MARKS[place < won ? 'won' : place === won && kind === 'missed' ? 'missed' : 'open'];
    return (
      <Text key={place} {...TONES[mark.tone]}>
        {size === 'small' ? mark.small : mark.large}
      </Text>
    );
  });
  return (
    <Stack alignItems="center" gap={size !== 'small' ? 1 : 0}>
      <Text {...TONES.heading} inverse>
        {' '}
        CALL{' '}
      </Text>
      {size !== 'small' ? <Stack>{marks}</Stack> : <Box columnGap={1}>{marks}</Box>}
    </Stack>
  );
}
