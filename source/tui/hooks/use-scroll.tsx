import {Box, Text} from 'ink';
import {type ReactNode, useState} from 'react';
import {KEY} from '../../terminal/keys.js';
import {Stack} from '../components/basics.js';
import {TONES} from '../palette.js';
import type {Binding} from './use-bindings.js';
import {useHeight} from './use-height.js';

/** The width of the scroll bar and the space before it. */
export const SCROLL_GUTTER = 2;

interface Scroll {
  /** There are no keys if everything fits. */
  readonly keys: readonly Binding[];
  readonly view: ReactNode;
}

/**
 * Shows as much of the content as fits in the spare rows, and gives the keys that scroll it. `hasField` leaves
 * out the keys that a text field needs.
 */
export function useScroll(content: ReactNode, {hasField = false} = {}): Scroll {
  const [window, rows] = useHeight();
  const [whole, wholeRows] = useHeight();
  const [wanted, scrollTo] = useState(0);
  const lastTop = Math.max(0, wholeRows - rows);
  const top = Math.max(0, Math.min(wanted, lastTop));
  const by = (steps: Readonly<Record<string, number>>): Binding => ({
    keys: Object.keys(steps),
    onPress: (key) => scrollTo(top + (steps[key] ?? 0)),
  });
  const keys = [
    {...by({[KEY.up]: -1, [KEY.down]: 1}), hint: {keys: '↑↓', does: 'scroll'}},
    by({[KEY.pageUp]: 1 - rows, [KEY.pageDown]: rows - 1}),
    by(hasField ? {} : {k: -1, j: 1, ' ': rows - 1, [KEY.home]: -top, [KEY.end]: lastTop}),
  ];
  const view = (
    <Box ref={window} flexGrow={1} flexBasis={0} alignItems="flex-start" overflowY="hidden">
      <Stack ref={whole} flexGrow={1} flexBasis={0} marginTop={-top} minHeight="100%">
        {content}
      </Stack>
      <Box width={SCROLL_GUTTER} justifyContent="flex-end">
        {lastTop > 0 && <ScrollBar rows={rows} shown={rows / wholeRows} position={top / lastTop} />}
      </Box>
    </Box>
  );
  return {keys: lastTop > 0 ? keys : [], view};
}

function ScrollBar({rows, shown, position}: {rows: number; shown: number; position: number}): ReactNode {
  const thumb = Math.max(1, Math.floor(rows * shown));
  const above = Math.round(Math.max(0, rows - thumb) * position);
  return (
    <Text>
      <Text {...TONES.quiet}>{'│\n'.repeat(above)}</Text>
      <Text {...TONES.heading}>{'┃\n'.repeat(thumb)}</Text>
      <Text {...TONES.quiet}>{'│\n'.repeat(rows)}</Text>
    </Text>
  );
}
