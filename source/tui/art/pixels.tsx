import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/lists.js';
import {type Inks, inColours} from '../palette.js';
import {CLEAR, type Sprite} from './sprite.js';

interface Props {
  readonly sprite: Sprite;
  readonly inks: Inks;
  readonly isFilled: boolean;
  /** The picture takes this many rows of text, and the sprite starts `top` pixels down them. */
  readonly rows?: number;
  readonly top?: number;
}

interface Run {
  text: string;
  readonly color?: string;
  readonly backgroundColor?: string;
}

/** The art is one string of styled runs. An element for each run made the banner slow to start, and every key slower. */
export function Pixels({
  sprite,
  inks,
  isFilled,
  rows = Math.ceil(sprite.length / 2),
  top = 0,
}: Props): ReactNode {
  const columns = range(0, (sprite[0]?.length ?? 0) - 1);
  const pixelAt = (x: number, y: number): string => sprite[y - top]?.[x] ?? CLEAR;
  const cellOf = isFilled ? filledCell : bareCell;
  const lines = range(0, rows - 1).map((row) =>
    joinedRuns(columns.map((x) => cellOf(pixelAt(x, 2 * row), pixelAt(x, 2 * row + 1), inks))),
  );
  return (
    <Box flexShrink={0}>
      <Text>
        {lines
          .map((runs) =>
            runs.map(({text, color, backgroundColor}) => inColours(text, color, backgroundColor)).join(''),
          )
          .join('\n')}
      </Text>
    </Box>
  );
}

const isSolid = (pixel: string): boolean => pixel !== CLEAR && pixel !== 'o';

/**
 * A cell of one colour has that background, because many fonts leave a hairline between rows of blocks. It holds a
 * block all the same, so that the art survives being copied as text.
 */
function filledCell(upper: string, lower: string, inks: Inks): Run {
  if (upper === lower)
    return {text: isSolid(upper) ? '█' : ' ', color: inks[upper], backgroundColor: inks[upper]};
  return upper === CLEAR || (!isSolid(upper) && isSolid(lower))
    ? {text: '▄', color: inks[lower], backgroundColor: inks[upper]}
    : {text: '▀', color: inks[upper], backgroundColor: inks[lower]};
}

/** With no backgrounds a sprite has one colour, and its dark details are cut out of it. */
function bareCell(upper: string, lower: string, inks: Inks): Run {
  return {text: ' ▀▄█'.charAt(Number(isSolid(upper)) + 2 * Number(isSolid(lower))), color: inks['#']};
}

function joinedRuns(cells: readonly Run[]): Run[] {
  const runs: Run[] = [];
  for (const cell of cells) {
    const last = runs.at(-1);
    if (last && last.color === cell.color && last.backgroundColor === cell.backgroundColor)
      last.text += cell.text;
    else runs.push(cell);
  }
  return runs;
}
