// biome-ignore-all lint/suspicious/noArrayIndexKey: a piece of text is known by its place alone

import {Box, type BoxProps, type DOMElement, Text, Transform} from 'ink';
import type {ReactNode, Ref} from 'react';
import type {Line, Tone} from '../../text/layout/spans.js';
import {TONES} from '../palette.js';

/**
 * Puts its children one under another. Unlike a plain Box, it is never squeezed when rows run short, which would
 * make them overlap.
 */
export function Stack(props: BoxProps & {ref?: Ref<DOMElement>; children?: ReactNode}): ReactNode {
  return <Box flexDirection="column" flexShrink={0} {...props} />;
}

/** A blank row that is given up when rows run short. */
export function Gap({rows = 1}: {readonly rows?: number}): ReactNode {
  return <Box height={rows} />;
}

/**
 * Draws text that wraps. Each word is styled by itself, because Ink loses one of the 256 colours at a line break. The
 * space with which Ink would begin a line after one that is exactly full is removed.
 */
export function Prose({tone = 'plain', children}: {tone?: Tone; children: string}): ReactNode {
  const words = children.split(/([ \n])/);
  return (
    <Transform transform={(row) => row.replace(/^ /, '')}>
      {words.map((word, place) =>
        word.trim() && tone !== 'plain' ? (
          <Text key={place} {...TONES[tone]}>
            {word}
          </Text>
        ) : (
          word
        ),
      )}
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

/** Draws rows of styled spans, such as a chart that line mode prints too. The lines must already fit the width. */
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
          <Text key={index} {...TONES[tone]}>
            {text}
          </Text>
        ),
      )}
    </Text>
  );
}
