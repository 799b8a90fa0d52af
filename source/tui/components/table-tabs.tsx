import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {GAMES, type Game} from '../../engine/games/games.js';
import {type Aim, bestShot, isWithinReach} from '../../engine/games/target.js';
import {chanceText} from '../../text/games/target.js';
import {TONES} from '../colours.js';
import {tableOf} from '../games/tables.js';
import type {ArtSize} from '../layout.js';

interface Props {
  readonly game: Game;
  readonly aim: Aim;
  readonly size: ArtSize;
}

/** Shows the three games as tabs. When a bullseye is within reach, each has its chance of one beside it. */
export const TableTabs = memo(function TableTabs({game, aim, size}: Props): ReactNode {
  const options = GAMES.map((value) => ({
    value,
    label:
      tableOf(value).shortName + (isWithinReach(aim) ? ` ${chanceText(bestShot(aim, value).chance)}` : ''),
  }));
  return (
    <Box justifyContent="center" columnGap={size === 'large' ? 1 : 0}>
      {options.map(({value, label}) => (
        <Text key={value} {...TONES[value === game ? 'heading' : 'quiet']}>
          {value === game ? `►${label} ` : ` ${label} `}
        </Text>
      ))}
      {isWithinReach(aim) && <Text dimColor>to hit{size === 'large' && ` ${aim.target.points}`}</Text>}
    </Box>
  );
});
