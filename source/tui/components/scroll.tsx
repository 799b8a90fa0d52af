import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {range} from '../../engine/lists.js';
import {KEY} from '../../terminal/keys.js';
import {type Line, line} from '../../text/spans.js';
import {type Binding, optional} from '../hooks/use-bindings.js';
import {Lines} from './lines.js';

/** The scroll bar and a space before it. */
export const SCROLL_GUTTER = 2;

interface Scroll {
  /** None, if everything fits. */
  readonly keys: readonly Binding[];
  readonly view: ReactNode;
}

/** A window of `height` rows on some lines. `hasField` leaves the keys that type or edit to the field. */
export function useScroll(lines: readonly Line[], height: number, {start = 0, hasField = false}): Scroll {
  const [wanted, scrollTo] = useState(start);
  const lastTop = Math.max(0, lines.length - height);
  const top = Math.max(0, Math.min(wanted, lastTop));
  const by = (steps: Readonly<Record<string, number>>, hint?: Binding['hint']): Binding => ({
    keys: Object.keys(steps),
    run: (key) => scrollTo(top + (steps[key] ?? 0)),
    hint,
  });
  const keys = [
    by({[KEY.up]: -1, [KEY.down]: 1}, {keys: '↑↓', does: 'scroll', isObvious: !hasField}),
    optional(
      by(
        {[KEY.pageUp]: 1 - height, [KEY.pageDown]: height - 1},
        hasField ? undefined : {keys: 'PgUp PgDn', does: 'page'},
      ),
    ),
    by(hasField ? {} : {k: -1, j: 1, ' ': height - 1, [KEY.home]: -top, [KEY.end]: lastTop}),
  ];

  const thumb = Math.max(1, Math.floor((height * height) / lines.length));
  const above = Math.round(((height - thumb) * top) / lastTop);
  const bar = range(0, height - 1).map((row) =>
    row >= above && row < above + thumb ? line('█', 'player') : line('│', 'quiet'),
  );
  const view = (
    <Box height={height} justifyContent="space-between" flexShrink={0}>
      <Lines lines={lines.slice(top, top + height)} />
      {lastTop > 0 && <Lines lines={bar} />}
    </Box>
  );
  return {keys: lastTop > 0 ? keys : [], view};
}
