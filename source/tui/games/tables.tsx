import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Game, Round, RoundOf} from '../../engine/games/games.js';
import {useTwinkle} from '../art/sparkles.js';
import {COIN_TABLE} from './coin.js';
import {DICE_TABLE} from './dice.js';
import {HANDS_TABLE} from './hands.js';
import type {PickerProps, Table} from './table.js';

const TABLES: {readonly [Kind in Game]: Table<RoundOf<Kind>>} = {
  dice: DICE_TABLE,
  mrpsls: HANDS_TABLE,
  coin: COIN_TABLE,
};

export function tableOf(game: Game): Table<Round> {
  return TABLES[game];
}

interface Props extends Omit<PickerProps<Round>, 'twinkle'> {
  readonly game: Game;
  readonly isAnimated: boolean;
  /** Stands between the scene and the picker. */
  readonly children?: ReactNode;
}

export function GameTable({game, isAnimated, children, ...props}: Props): ReactNode {
  const {round, frame, layout} = props;
  const table = tableOf(game);
  const rareRound = round && frame === undefined && table.isRare(round) && round;
  const twinkle = useTwinkle(rareRound, isAnimated);
  return (
    <>
      <Box flexDirection="column" height={layout.sceneRows} flexShrink={0}>
        <table.Scene {...props} twinkle={rareRound ? twinkle : undefined} />
      </Box>
      {children}
      <Box flexDirection="column" height={layout.pickerRows} flexShrink={0}>
        <table.Picker {...props} />
      </Box>
    </>
  );
}
