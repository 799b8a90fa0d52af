import {Box} from 'ink';
import type {ReactNode} from 'react';
import {truncate} from '../../text/layout/width.js';
import type {Message} from '../hooks/use-game.js';
import {Prose, Stack} from './basics.js';

/** This fills five rows of the smallest window. Only a message with a file's path in it is longer. */
const LONGEST_MESSAGE = 170;

/** An urgent message takes all the rows that it needs, and the rest of the screen gives way. */
export function UrgentMessage({text, tone}: Message): ReactNode {
  return (
    <Stack>
      <Prose tone={tone}>{truncate(text, LONGEST_MESSAGE)}</Prose>
    </Stack>
  );
}

/**
 * These fill the spare rows, most pressing first. A message that does not fit whole is wrapped by the layout
 * into a second column, which is out of sight. The empty first box lets that happen to the first message too.
 */
export function SpareMessages({
  messages,
  isAtTop,
}: {
  messages: readonly Message[];
  isAtTop?: boolean;
}): ReactNode {
  return (
    <Box
      flexDirection="column"
      flexWrap="wrap"
      justifyContent={isAtTop ? 'flex-start' : 'flex-end'}
      flexGrow={1}
      flexBasis={0}
      overflow="hidden"
    >
      <Box width="100%" />
      {messages.map(({text, tone}) => (
        <Stack key={text} width="100%">
          <Prose tone={tone}>{text}</Prose>
        </Stack>
      ))}
    </Box>
  );
}
