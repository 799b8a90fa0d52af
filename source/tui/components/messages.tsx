import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../../engine/lists.js';
import {truncate, wrap} from '../../text/layout/width.js';
import {TONES} from '../colours.js';
import type {Message} from '../hooks/use-game.js';
import {useHeight} from '../hooks/use-height.js';
import {Prose, Stack} from './basics.js';

/** This many characters fill five rows of the smallest window. Only a message with a file's path in it is longer. */
const LONGEST_MESSAGE = 170;

/** An urgent message takes all the rows that it needs, and the rest of the screen gives way. */
export function UrgentMessage({text, tone}: Message): ReactNode {
  return (
    <Stack>
      <Prose tone={tone}>{truncate(text, LONGEST_MESSAGE)}</Prose>
    </Stack>
  );
}

interface Props {
  readonly messages: readonly Message[];
  readonly width: number;
  /** By default they stand at the bottom of the spare rows. */
  readonly isAtTop?: boolean;
}

/**
 * These fill the spare rows, most pressing first, and each is shown whole or not at all. They are wrapped here
 * and not by Ink, because the rows that each one needs must be known before it is drawn.
 */
export function SpareMessages({messages, width, isAtTop}: Props): ReactNode {
  const wrapped = messages.map(({text, tone}) => ({tone, rows: wrap(text, width)}));
  const [box, spare] = useHeight(sum(wrapped.map(({rows}) => rows.length)));
  const shown: typeof wrapped = [];
  for (const message of wrapped)
    if (sum([...shown, message].map(({rows}) => rows.length)) <= spare) shown.push(message);
  return (
    <Box
      ref={box}
      flexDirection="column"
      flexGrow={1}
      flexBasis={0}
      justifyContent={isAtTop ? 'flex-start' : 'flex-end'}
    >
      {shown.map(({rows, tone = 'plain'}) => (
        <Text key={rows.join()} {...TONES[tone]}>
          {rows.join('\n')}
        </Text>
      ))}
    </Box>
  );
}
