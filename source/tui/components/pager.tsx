import {Box} from 'ink';
import type {ReactNode} from 'react';
import {KEY} from '../../terminal/keys.js';
import type {Line} from '../../text/spans.js';
import {type Binding, escapeTo, optional, QUIT} from '../hooks/use-bindings.js';
import type {Layout} from '../layout.js';
import {Frame} from './frame.js';
import {SCROLL_GUTTER, useScroll} from './scroll.js';

interface Props {
  readonly layout: Layout;
  readonly title: string;
  readonly status: string;
  /** Made to fit `pageSize`. */
  readonly lines: readonly Line[];
  /** The heading to open at. */
  readonly startAt?: string;
  readonly keys?: readonly Binding[];
  readonly onClose: () => void;
}

export function pageSize({pageWidth, stageRows, gap}: Layout): {width: number; rows: number} {
  return {width: pageWidth - SCROLL_GUTTER, rows: stageRows - gap};
}

/** A screen that is there to be read. */
export function Pager({layout, title, status, lines, startAt, keys = [], onClose}: Props): ReactNode {
  const start = lines.findIndex((spans) =>
    spans.some(({text, tone}) => tone === 'heading' && text === startAt),
  );
  const scroll = useScroll(lines, pageSize(layout).rows, {start});
  const closing = [
    escapeTo('back', onClose),
    {keys: [KEY.enter, KEY.tab, '?'], run: onClose},
    optional(QUIT),
  ];
  return (
    <Frame layout={layout} title={title} status={status} bindings={[...scroll.keys, ...keys, ...closing]}>
      <Box flexDirection="column" marginTop={layout.gap}>
        {scroll.view}
      </Box>
    </Frame>
  );
}
