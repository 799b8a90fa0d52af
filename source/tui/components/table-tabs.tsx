import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {GAMES, type Game} from '../../engine/games/games.js';
import {nameOf} from '../../text/words.js';
import {TONES} from '../colours.js';

export const TableTabs = memo(function TableTabs({game}: {readonly game: Game}): ReactNode {
  return (
    <Text>
      {GAMES.map((each) => (
        <Text key={each} {...TONES[each === game ? 'heading' : 'quiet']}>
          {`${each === game ? '►' : ' '}${nameOf(each)} `}
        </Text>
      ))}
    </Text>
  );
});
