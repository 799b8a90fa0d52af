import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {itemAt, range} from '../../engine/lists.js';
import {SIGNATURE, titleArt} from '../../text/signature.js';
import {Pixels} from '../art/pixels.js';
import {scaled, spriteOfBlocks} from '../art/sprite.js';
import type {Look} from '../layout.js';
import {BANNER_INKS, TONES} from '../palette.js';
import {Stack} from './basics.js';

interface Props {
  readonly width: number;
  readonly look: Look;
  readonly hasSignature?: boolean;
}

export const Banner = memo(function Banner({width, look, hasSignature = true}: Props): ReactNode {
  return (
    <Stack alignItems="center">
      <Box>
        {lettersOf(titleArt(width, look.isAscii)).map((rows, place) => {
          const inks = itemAt(BANNER_INKS, place);
          return look.isAscii ? (
            <Text key={String(place)} bold color={inks['#']}>
              {rows.join('\n')}
            </Text>
          ) : (
            <Pixels
              key={String(place)}
              sprite={scaled(spriteOfBlocks(rows), look.size === 'large' ? 2 : 1)}
              inks={inks}
              isFilled={look.isFilled}
              // The art ends in half a blank row, which would be a whole one at twice the size.
              rows={look.size === 'large' ? 2 * rows.length - 1 : undefined}
            />
          );
        })}
      </Box>
      {hasSignature && <Text {...TONES.quiet}>{SIGNATURE}</Text>}
    </Stack>
  );
});

/** Cuts the art into its letters, each with the blank columns that follow it. */
function lettersOf(art: readonly string[]): string[][] {
  const width = Math.max(...art.map((row) => row.length));
  const isBlank = (column: number): boolean => art.every((row) => row.charAt(column).trim() === '');
  const starts = range(0, width - 1).filter((column) => !isBlank(column) && isBlank(column - 1));
  return starts.map((start, place) => art.map((row) => row.padEnd(width).slice(start, starts[place + 1])));
}
