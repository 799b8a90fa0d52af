import {Box, Text} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {type Line, wrapLines} from '../text/page.js';
import {type Binding, escapeTo, optional, QUIT, useBindings} from './bindings.js';
import {Frame} from './frame.js';
import type {Layout} from './layout.js';
import {ACCENT, TonedLines} from './tones.js';

interface Props {
  readonly layout: Layout;
  readonly title: string;
  readonly status: string;
  readonly lines: readonly Line[];
  /** The heading to open at. */
  readonly startAt?: string;
  readonly extraBindings?: readonly Binding[];
  readonly onClose: () => void;
}

/** The scroll bar and a space before it. */
const GUTTER = 2;

export function textWidth({pageWidth}: Layout): number {
  return Math.max(10, pageWidth - GUTTER);
}

export function Pager({
  layout,
  title,
  status,
  lines,
  startAt,
  extraBindings = [],
  onClose,
}: Props): ReactNode {
  const width = textWidth(layout);
  const rows = useMemo(
    () => wrapLines(lines.slice(0, lines.findLastIndex(({text}) => text) + 1), width),
    [lines, width],
  );
  const [wanted, scrollTo] = useState(() =>
    rows.findIndex(({text, tone}) => tone === 'heading' && text === startAt),
  );
  const height = Math.max(1, layout.stageRows - (layout.isCompact ? 0 : 1));
  const lastTop = Math.max(0, rows.length - height);
  const top = Math.max(0, Math.min(wanted, lastTop));

  const bindings: Binding[] = [
    ...(lastTop > 0
      ? [
          {hint: {keys: '↑↓', does: 'scroll', isObvious: true}},
          optional({hint: {keys: 'PgUp PgDn', does: 'page'}}),
        ]
      : []),
    {when: (input, key) => key.upArrow || input === 'k', run: () => scrollTo(top - 1)},
    {when: (input, key) => key.downArrow || input === 'j', run: () => scrollTo(top + 1)},
    {when: (_, key) => key.pageUp, run: () => scrollTo(top - height + 1)},
    {when: (input, key) => key.pageDown || input === ' ', run: () => scrollTo(top + height - 1)},
    {when: (_, key) => key.home, run: () => scrollTo(0)},
    {when: (_, key) => key.end, run: () => scrollTo(lastTop)},
    ...extraBindings,
    escapeTo('back', onClose),
    {when: (input, key) => key.return || input === '?', run: onClose},
    optional(QUIT),
  ];
  useBindings(layout.isTooSmall ? [] : bindings);

  return (
    <Frame layout={layout} title={title} status={status} bindings={bindings}>
      <Box justifyContent="space-between" marginTop={layout.isCompact ? 0 : 1}>
        <Box flexDirection="column">
          <TonedLines lines={rows.slice(top, top + height)} />
        </Box>
        {lastTop > 0 && <ScrollBar height={height} shown={height / rows.length} progress={top / lastTop} />}
      </Box>
    </Frame>
  );
}

function ScrollBar({
  height,
  shown,
  progress,
}: Readonly<Record<'height' | 'shown' | 'progress', number>>): ReactNode {
  const thumb = Math.max(1, Math.floor(height * shown));
  const above = Math.round((height - thumb) * progress);
  const column = (character: string, rows: number): string => `${character}\n`.repeat(rows).trimEnd();
  return (
    <Box flexDirection="column">
      <Text dimColor>{column('│', above)}</Text>
      <Text color={ACCENT}>{column('█', thumb)}</Text>
      <Text dimColor>{column('│', height - thumb - above)}</Text>
    </Box>
  );
}
