import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/lists.js';
import {moveCode} from '../../text/words.js';
import {Stack} from '../components/basics.js';
import {rowNamesOf, ThrowColumn, type ThrowsProps} from '../duels/trail.js';
import {TONES} from '../palette.js';

/** Only the latest throws of a very long duel are shown. */
const MOST_THROWS = 40;
/** The longest label, and two spaces. */
export const LABEL_WIDTH = 10;

/** Shows a finished duel as its trail did. A long one goes on in further blocks, each with its own labels. */
export function Replay({width, ...props}: ThrowsProps & {readonly width: number}): ReactNode {
  const places = [...props.throws.keys()].slice(-MOST_THROWS);
  // A slip's mark has a space after it, unless the columns would fit in one block only by closing up.
  const roomy = moveCode(props.rules, 'rock').length + 2;
  const fits = (columnWidth: number): boolean => LABEL_WIDTH + places.length * columnWidth <= width;
  const columnWidth = [roomy, roomy - 1].find(fits) ?? roomy;
  const across = Math.floor((width - LABEL_WIDTH) / columnWidth);
  return (
    <Stack gap={1}>
      {range(0, Math.ceil(places.length / across) - 1).map((block) => (
        <Box key={block} flexShrink={0}>
          <Box width={LABEL_WIDTH}>
            <Text {...TONES.quiet}>{rowNamesOf(props).join('\n')}</Text>
          </Box>
          {places.slice(block * across, (block + 1) * across).map((place) => (
            <ThrowColumn key={place} {...props} place={place} width={columnWidth} marksCalls />
          ))}
        </Box>
      ))}
    </Stack>
  );
}
