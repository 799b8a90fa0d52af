import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {PastDay} from '../../engine/stats/day.js';
import {briefResult, weekdayOf} from '../../text/progress.js';
import {counted} from '../../text/words.js';
import {TONES} from '../colours.js';
import {Figure, Stack} from './basics.js';

/** The last seven days at a glance, with today at the right. */
export function Week({week, streak}: {week: readonly PastDay[]; streak: number}): ReactNode {
  const row = (cell: (day: PastDay) => string | number | undefined, isBold = true): ReactNode => (
    <Box justifyContent="space-between">
      {week.map((day) => (
        <Text key={day.date} bold={isBold && cell(day) !== undefined} dimColor={cell(day) === undefined}>
          {String(cell(day) ?? '○').padStart(2)}
        </Text>
      ))}
    </Box>
  );
  return (
    <Stack>
      <Text {...TONES.heading}>LAST 7 DAYS</Text>
      {row(({date}) => weekdayOf(date), false)}
      <Text dimColor>Stranger against par</Text>
      {row(({stranger}) => stranger && briefResult(stranger))}
      <Text dimColor>Card points</Text>
      {row(({card}) => card)}
      <Figure label="Streak">{counted(streak, 'day')}</Figure>
    </Stack>
  );
}
