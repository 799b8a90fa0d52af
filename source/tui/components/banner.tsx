import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {SIGNATURE, titleArt} from '../../text/signature.js';
import {TONES} from '../colours.js';
import {Stack} from './basics.js';

interface Props {
  readonly width: number;
  readonly isAscii?: boolean;
  readonly hasSignature?: boolean;
}

export const Banner = memo(function Banner({width, isAscii = false, hasSignature = true}: Props): ReactNode {
  const art = titleArt(width, isAscii);
  const middle = Math.floor(Math.max(...art.map((row) => row.length)) / 2);
  return (
    <Stack alignItems="center">
      <Box>
        <Text {...TONES.player}>{art.map((row) => row.slice(0, middle)).join('\n')}</Text>
        <Text {...TONES.opponent}>{art.map((row) => row.slice(middle)).join('\n')}</Text>
      </Box>
      {hasSignature && <Text dimColor>{SIGNATURE}</Text>}
    </Stack>
  );
});
