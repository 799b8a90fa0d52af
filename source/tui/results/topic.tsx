import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';
import {TONES} from '../palette.js';
import {LABEL_WIDTH} from './replay.js';

/** The name stands in the margin, in line with a replay's labels. A small window has no room for a margin. */
export function Topic({name, size, children}: {name: string; size: ArtSize; children: ReactNode}): ReactNode {
  return (
    <Box flexShrink={0}>
      {size !== 'small' && (
        <Box width={LABEL_WIDTH}>
          <Text {...TONES.heading}>{name}</Text>
        </Box>
      )}
      <Stack flexGrow={1} flexBasis={0}>
        {children}
      </Stack>
    </Box>
  );
}
