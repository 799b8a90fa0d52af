import type {ReactNode} from 'react';
import {MARK_STARS} from '../../engine/board/board.js';
import type {Turn} from '../../engine/board/card.js';
import type {Game, Round, RoundOf} from '../../engine/games/games.js';
import {useConfettiFrame} from '../art/confetti.js';
import {TripleStar} from '../art/stars.js';
import {Stack} from '../components/basics.js';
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

interface Props extends Omit<PickerProps<Round>, 'confettiFrame'> {
  readonly game: Game;
  /** This is set once the round has moved the peg. */
  readonly turn?: Turn;
  readonly isAnimated: boolean;
}

/** Every game takes the same room, so that nothing jumps from one table to the next. */
const ROWS = {large: {scene: 15, picker: 10}, medium: {scene: 10, picker: 7}, small: {scene: 5, picker: 2}};

export function GameTable({game, turn, isAnimated, ...props}: Props): ReactNode {
  const {round, size} = props;
  const {Scene, Picker, isRare} = tableOf(game);
  const isTriple = turn?.gain === MARK_STARS.triple;
  // Even a rare round gets no confetti if it ends on a thorn.
  const isCelebrated = isTriple || (round && turn && turn.gain >= 0 && isRare(round));
  const confettiFrame = useConfettiFrame(isCelebrated && turn, isAnimated);
  return (
    <Stack>
      <Stack height={ROWS[size].scene}>
        {isTriple ? (
          <TripleStar size={size} confettiFrame={confettiFrame} />
        ) : (
          <Scene {...props} confettiFrame={confettiFrame} />
        )}
      </Stack>
      <Stack height={ROWS[size].picker} justifyContent="center">
        <Picker {...props} />
      </Stack>
    </Stack>
  );
}
