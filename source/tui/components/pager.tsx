import {Box, Text} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {KEY} from '../../terminal/keys.js';
import {type Line, wrapLines} from '../../text/page.js';
import {ACCENT, TonedLines} from '../colours.js';
import {type Binding, escapeTo, optional, QUIT} from '../hooks/use-bindings.js';
import type {Layout} from '../layout.js';
import {Frame} from './frame.js';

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
  return pageWidth - GUTTER;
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
  const height = layout.stageRows - layout.gap;
  const lastTop = Math.max(0, rows.length - height);
  const top = Math.max(0, Math.min(wanted, lastTop));

  const scroll = (steps: Readonly<Record<string, number>>, hint?: Binding['hint']): Binding => ({
    keys: Object.keys(steps),
    run: (key) => scrollTo(top + (steps[key] ?? 0)),
    hint: lastTop > 0 ? hint : undefined,
  });
  const bindings: Binding[] = [
    scroll({[KEY.up]: -1, k: -1, [KEY.down]: 1, j: 1}, {keys: '↑↓', does: 'scroll', isObvious: true}),
    optional(
      scroll(
        {[KEY.pageUp]: 1 - height, [KEY.pageDown]: height - 1, ' ': height - 1},
        {keys: 'PgUp PgDn', does: 'page'},
      ),
    ),
    scroll({[KEY.home]: -top, [KEY.end]: lastTop}),
    ...extraBindings,
    escapeTo('back', onClose),
    {keys: [KEY.enter, '?'], run: onClose},
    optional(QUIT),
  ];

  return (
    <Frame layout={layout} title={title} status={status} bindings={bindings}>
      <Box justifyContent="space-between" marginTop={layout.gap}>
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
