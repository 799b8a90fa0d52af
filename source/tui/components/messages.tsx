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

interface Props {
  readonly messages: readonly Message[];
  readonly width: number;
  /** This many blank rows stand between two messages, if there is room for all of them that way. */
  readonly gap?: number;
}

/**
 * These fill the spare rows, most pressing first, and each is shown whole or not at all. They are wrapped here
 * and not by Ink, because the rows that each one needs must be known before it is drawn.
 */
export function SpareMessages({messages, width, gap = 0}: Props): ReactNode {
  const wrapped = messages.map(({text, tone}) => ({tone, rows: wrap(text, width)}));
  const wanted = sum(wrapped.map(({rows}) => rows.length + gap)) - gap;
  const [box, spare] = useHeight(wanted);
  const shown: typeof wrapped = [];
  for (const message of wrapped)
    if (sum([...shown, message].map(({rows}) => rows.length)) <= spare) shown.push(message);
  return (
    <Box ref={box} flexDirection="column" flexGrow={1} flexBasis={0} gap={spare === wanted ? gap : 0}>
      {shown.map(({rows, tone = 'plain'}) => (
        <Text key={rows.join()} {...TONES[tone]}>
          {rows.join('\n')}
        </Text>
      ))}
    </Box>
  );
}
