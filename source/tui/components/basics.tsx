import {Box, type BoxProps, type DOMElement, Text, Transform} from 'ink';
import type {ReactNode, Ref} from 'react';
import type {Line, Tone} from '../../text/layout/spans.js';
import {points} from '../../text/words.js';
import {TONES} from '../colours.js';
import {useHeight} from '../hooks/use-height.js';

/**
 * Puts its children one under another. Unlike a plain Box, it is never squeezed when rows run short, which would
 * make them overlap.
 */
export function Stack(props: BoxProps & {ref?: Ref<DOMElement>; children?: ReactNode}): ReactNode {
  return <Box flexDirection="column" flexShrink={0} {...props} />;
}

/** If its children do not fit, the top is cut off. That loses art, and keeps the controls below it. */
export function Stage(props: BoxProps & {children: ReactNode}): ReactNode {
  return (
    <Box flexDirection="column" justifyContent="flex-end" overflowY="hidden">
      <Stack {...props} />
    </Box>
  );
}

/** Draws its children, which are this many rows tall, whole or not at all. They are the first to give way. */
export function IfRoom({rows, children}: {rows: number; children: ReactNode}): ReactNode {
  const [box, room] = useHeight(rows);
  return (
    <Box ref={box} height={rows} flexDirection="column" overflowY="hidden">
      {room === rows && children}
    </Box>
  );
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: the space comes after any styles
const LEADING_SPACE = /^((?:\x1b\[\d+m)*) /;

/** Draws text that wraps. It removes the space with which Ink would begin a line after one that is exactly full. */
export function Prose({tone = 'plain', children}: {tone?: Tone; children: ReactNode}): ReactNode {
  // Inside a Transform, only one style survives a line break, so text that has several goes without it.
  if (Object.keys(TONES[tone]).length > 1) return <Text {...TONES[tone]}>{children}</Text>;
  return (
    <Transform transform={(row) => row.replace(LEADING_SPACE, '$1')}>
      <Text {...TONES[tone]}>{children}</Text>
    </Transform>
  );
}

interface FigureProps {
  readonly label: string;
  readonly tone?: Tone;
  readonly children: ReactNode;
}

/** Draws a label at the left and its figure at the right. */
export function Figure({label, tone = 'quiet', children}: FigureProps): ReactNode {
  return (
    <Box justifyContent="space-between" flexShrink={0}>
      <Text {...TONES[tone]}>{label}</Text>
      <Text>{children}</Text>
    </Box>
  );
}

export function Award({won}: {won: number}): ReactNode {
  return won > 0 ? <Text {...TONES.prize}>{` +${points(won)} `}</Text> : <Text bold>No points</Text>;
}

/** Draws pixel art, or a chart that line mode prints too. The lines must already fit the width. */
export function Spans({lines}: {lines: readonly Line[]}): ReactNode {
  const spans = lines.flatMap((row, index) =>
    index > 0 ? [{text: '\n', tone: 'plain'} as const, ...row] : row,
  );
  return (
    <Text>
      {spans.map(({text, tone}, index) =>
        tone === 'plain' ? (
          text
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: a span is known by its place alone
          <Text key={index} {...TONES[tone]}>
            {text}
          </Text>
        ),
      )}
    </Text>
  );
}
