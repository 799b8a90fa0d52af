import {Box} from 'ink';
import type {ReactNode} from 'react';
import {MARK_STARS} from '../../engine/board/board.js';
import type {Landing} from '../../engine/board/card.js';
import type {Game, Round, RoundOf} from '../../engine/games/games.js';
import {Confetti} from '../art/confetti.js';
import {Stack} from '../components/basics.js';
import {COIN_TABLE} from './coin.js';
import {DICE_TABLE} from './dice.js';
import {HANDS_TABLE} from './hands.js';
import type {SceneProps, Table} from './table.js';

const TABLES: {readonly [Kind in Game]: Table<RoundOf<Kind>>} = {
  dice: DICE_TABLE,
  mrpsls: HANDS_TABLE,
  coin: COIN_TABLE,
};

export function tableOf(game: Game): Table<Round> {
  return TABLES[game];
}

/** A bonus, a haul of more than a triple star, or a rare round is celebrated, unless it ended in a loss of stars. */
export function isCelebrated({round, gain, bonus}: Landing): boolean {
  return bonus > 0 || gain > MARK_STARS.triple || (gain >= 0 && tableOf(round.kind).isRare(round));
}

interface Props extends SceneProps<Round> {
  readonly game: Game;
  readonly width: number;
  readonly confettiFrame: number | undefined;
}

/** Every game takes the same room, so that nothing jumps from one table to the next. The art is above any words. */
const ROWS = {large: {scene: 15, art: 12}, medium: {scene: 10, art: 8}, small: {scene: 5, art: 4}};

export function GameScene({game, width, confettiFrame, ...props}: Props): ReactNode {
  const {Scene} = tableOf(game);
  const {scene, art} = ROWS[props.size];
  return (
    <Stack height={scene}>
      {/* The scene is drawn over the confetti, so that the throw which won it stays in view. */}
      {confettiFrame !== undefined && (
        <Box position="absolute">
          <Confetti columns={width} rows={art} confettiFrame={confettiFrame} />
        </Box>
      )}
      <Scene {...props} />
    </Stack>
  );
}
