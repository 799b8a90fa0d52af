import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {mostBy, sum} from '../../engine/lists.js';
import {KEY} from '../../terminal/keys.js';
import type {Line} from '../../text/layout/spans.js';
import {type Tile, tileLines} from '../../text/layout/tiles.js';
import {type Binding, escapeTo, QUIT_QUIETLY} from '../hooks/use-bindings.js';
import {useScroll} from '../hooks/use-scroll.js';
import type {Layout} from '../layout.js';
import {Spans, Stack} from './basics.js';
import {Frame, TitleRow} from './frame.js';

interface Props {
  readonly layout: Layout;
  readonly title: string;
  readonly status: string;
  readonly keys?: readonly Binding[];
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A pager is a screen that only scrolls text, such as the rules or the stats. */
export function Pager({layout, title, status, keys = [], onClose, children}: Props): ReactNode {
  const scroll = useScroll(children);
  const closing = [
    {keys: [KEY.enter, KEY.tab, '?'], onPress: onClose},
    QUIT_QUIETLY,
    escapeTo('back', onClose),
  ];
  return (
    <Frame
      layout={layout}
      titleRow={<TitleRow title={title} status={status} width={layout.width} />}
      bindings={[...scroll.keys, ...keys, ...closing]}
    >
      <Stack flexGrow={1} paddingTop={layout.gap}>
        {scroll.view}
      </Stack>
    </Frame>
  );
}

const GUTTER = 4;

interface TilesProps {
  readonly tiles: readonly Tile[];
  readonly width: number;
  /** No column is narrower than this, and there are as many as fit. */
  readonly narrowest: number;
}

/** Each tile goes in whichever column is shortest so far. */
export const Tiles = memo(function Tiles({tiles, width, narrowest}: TilesProps): ReactNode {
  const count = Math.max(1, Math.min(tiles.length, Math.floor((width + GUTTER) / (narrowest + GUTTER))));
  const columnWidth = Math.floor((width + GUTTER) / count) - GUTTER;
  const columns = Array.from({length: count}, (): {title: string; lines: Line[]}[] => []);
  const heightOf = (column: (typeof columns)[number]): number =>
    sum(column.map(({lines}) => lines.length + 1));
  for (const tile of tiles) {
    const shortest = mostBy(columns, (column) => -heightOf(column));
    shortest.push({title: tile.title, lines: tileLines(tile, {width: columnWidth})});
  }
  return (
    <Box columnGap={GUTTER}>
      {columns.map((column) => (
        <Stack key={column[0]?.title} width={columnWidth} gap={1}>
          {column.map(({title, lines}) => (
            <Spans key={title} lines={lines} />
          ))}
        </Stack>
      ))}
    </Box>
  );
});
