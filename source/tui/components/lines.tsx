import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Line, Span} from '../../text/spans.js';
import {TONES} from '../colours.js';

/** Neighbours of one tone are drawn as one, since a chart has hundreds. */
function Runs({lines}: {readonly lines: readonly Line[]}): ReactNode {
  const runs: Span[] = [];
  for (const span of lines.flatMap((spans, row) => [
    {text: row > 0 ? '\n' : '', tone: 'plain'} as const,
    ...spans,
  ])) {
    const last = runs.at(-1);
    if (last?.tone === span.tone) runs[runs.length - 1] = {...last, text: last.text + span.text};
    else if (span.text) runs.push(span);
  }
  // Ink gives an empty text no height.
  if (runs.length === 0) return lines.length > 0 && <Text> </Text>;
  return (
    <Text>
      {runs.map(({text, tone}, index) => {
        if (tone === 'plain') return text;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a run is known by its place alone
          <Text key={index} {...TONES[tone]}>
            {text}
          </Text>
        );
      })}
    </Text>
  );
}

/** Lines that already fit. They are made anew on every render, but seldom change. */
export const Lines = memo(Runs, (before, after) => JSON.stringify(before) === JSON.stringify(after));
