import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {SIGNATURE, titleArt} from '../../text/signature.js';
import {TONES} from '../colours.js';
import type {Layout} from '../layout.js';

export function bannerRows({stageWidth, isAscii}: Layout): number {
  return titleArt(stageWidth, isAscii).length + 1;
}

export const Banner = memo(function Banner({layout}: {readonly layout: Layout}): ReactNode {
  const art = titleArt(layout.stageWidth, layout.isAscii);
  const middle = Math.floor(Math.max(...art.map((row) => row.length)) / 2);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      <Box>
        <Text {...TONES.player}>{art.map((row) => row.slice(0, middle)).join('\n')}</Text>
        <Text {...TONES.rival}>{art.map((row) => row.slice(middle)).join('\n')}</Text>
      </Box>
      <Text dimColor>{SIGNATURE}</Text>
    </Box>
  );
});
