import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../../engine/lists.js';
import {truncate, wrap} from '../../text/width.js';
import {TONES} from '../colours.js';
import type {Message} from '../hooks/use-game.js';
import {useHeight} from '../hooks/use-height.js';
import {Prose, Stack} from './basics.js';

/** Five rows of the smallest window. Only a file's path runs longer. */
const LONGEST_NOTICE = 170;

/** Takes the rows that it needs. */
export function Notice({text, tone}: Message): ReactNode {
  return (
    <Stack>
      <Prose tone={tone}>{truncate(text, LONGEST_NOTICE)}</Prose>
    </Stack>
  );
}

/** The most pressing come first. Each appears whole in the rows that are spare, or not at all. */
export function Remarks({remarks, width}: {remarks: readonly Message[]; width: number}): ReactNode {
  const wrapped = remarks.map(({text, tone}) => ({tone, rows: wrap(text, width)}));
  const [box, spare] = useHeight(sum(wrapped.map(({rows}) => rows.length)));
  const shown: typeof wrapped = [];
  for (const remark of wrapped)
    if (sum([...shown, remark].map(({rows}) => rows.length)) <= spare) shown.push(remark);
  return (
    <Box ref={box} flexDirection="column" justifyContent="flex-end" flexGrow={1} flexBasis={0}>
      {shown.map(({rows, tone = 'plain'}) => (
        <Text key={rows.join()} {...TONES[tone]}>
          {rows.join('\n')}
        </Text>
      ))}
    </Box>
  );
}
