import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../../engine/lists.js';
import {line, padded} from '../../text/layout/spans.js';
import {truncate, wrap} from '../../text/layout/width.js';
import type {Message} from '../hooks/use-game.js';
import {useHeight} from '../hooks/use-height.js';
import {TONES} from '../palette.js';
import {Spans, Stack} from './basics.js';

/** This many characters fill five rows of the smallest window. Only a message with a file's path in it is longer. */
const LONGEST_MESSAGE = 170;

/** An urgent message takes all the rows that it needs. They are padded, to blank out whatever they cover. */
export function UrgentMessage({text, tone, width}: Message & {readonly width: number}): ReactNode {
  const rows = wrap(truncate(text, LONGEST_MESSAGE), width);
  return (
    <Stack>
      <Spans lines={rows.map((row) => padded(line(row, tone), width))} />
    </Stack>
  );
}

export interface SpareMessage extends Message {
  /** A blank row comes before it, if one is left over. */
  readonly isApart?: boolean;
}

interface Props {
  readonly messages: readonly SpareMessage[];
  readonly width: number;
  readonly isAtBottom?: boolean;
}

/**
 * These fill the spare rows, most pressing first, and each is shown whole or not at all. They are wrapped here
 * and not by Ink, because the rows that each one needs must be known before it is drawn.
 */
export function SpareMessages({messages, width, isAtBottom}: Props): ReactNode {
  const wrapped = messages.map((message) => ({
    ...message,
    rows: wrap(message.text, width),
  }));
  const rowsIn = (some: typeof wrapped): number => sum(some.map(({rows}) => rows.length));
  const [box, spare] = useHeight(rowsIn(wrapped) + messages.filter(({isApart}) => isApart).length);
  const shown: typeof wrapped = [];
  for (const message of wrapped) if (rowsIn([...shown, message]) <= spare) shown.push(message);
  const spaced = shown.filter(({isApart}) => isApart).slice(0, spare - rowsIn(shown));
  return (
    <Box
      ref={box}
      flexDirection="column"
      flexGrow={1}
      flexBasis={0}
      justifyContent={isAtBottom ? 'flex-end' : 'flex-start'}
    >
      {shown.map((message) => (
        <Text key={message.text} {...TONES[message.tone ?? 'plain']}>
          {[...(spaced.includes(message) ? [''] : []), ...message.rows].join('\n')}
        </Text>
      ))}
    </Box>
  );
}
