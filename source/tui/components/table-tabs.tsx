import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {GAMES, type Game} from '../../engine/games/games.js';
import {TONES} from '../colours.js';
import {tableOf} from '../games/tables.js';

export const TableTabs = memo(function TableTabs({game}: {readonly game: Game}): ReactNode {
  return (
    <Text>
      {GAMES.map((each) => (
        <Text key={each} {...TONES[each === game ? 'heading' : 'quiet']}>
          {` ${each === game ? '►' : ' '}${tableOf(each).shortName}  `}
        </Text>
      ))}
    </Text>
  );
});
