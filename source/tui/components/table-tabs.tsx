import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {GAMES, type Game} from '../../engine/games/games.js';
import {nameOf} from '../../text/words.js';
import {TONES} from '../colours.js';

export const TableTabs = memo(function TableTabs({game}: {readonly game: Game}): ReactNode {
  return (
    <Box justifyContent="center" columnGap={2}>
      {GAMES.map((each) => (
        <Text key={each} {...TONES[each === game ? 'heading' : 'quiet']} underline={each === game}>
          {nameOf(each)}
        </Text>
      ))}
    </Box>
  );
});
