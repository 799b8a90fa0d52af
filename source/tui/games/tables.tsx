import type {ReactNode} from 'react';
import type {Game, Round, RoundOf} from '../../engine/games/games.js';
import type {Target} from '../../engine/games/target.js';
import {useConfettiFrame} from '../art/confetti.js';
import {Stack} from '../components/basics.js';
import {Bullseye} from '../components/bullseye.js';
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

/** These props are the same whichever game is at the table. */
export interface TableView extends Omit<PickerProps<Round>, 'round' | 'confettiFrame'> {
  readonly isAnimated: boolean;
}

interface Props extends TableView {
  readonly game: Game;
  readonly round: Round | undefined;
  /** If the round was a bullseye, that is celebrated in the place of the scene. */
  readonly bullseye?: Target;
}

/** Every game takes the same room, so that nothing jumps as a card goes from one to the next. */
const ROWS = {large: {scene: 11, picker: 6}, small: {scene: 5, picker: 4}};

export function GameTable({game, isAnimated, bullseye, ...props}: Props): ReactNode {
  const {round, frame, size} = props;
  const {Scene, Picker, isRare} = tableOf(game);
  const confettiFrame = useConfettiFrame(round && frame === undefined && isRare(round) && round, isAnimated);
  return (
    <Stack>
      <Stack height={ROWS[size].scene}>
        {bullseye ? (
          <Bullseye bullseye={bullseye} size={size} isAscii={props.isAscii} isAnimated={isAnimated} />
        ) : (
          <Scene {...props} confettiFrame={confettiFrame} />
        )}
      </Stack>
      <Stack height={ROWS[size].picker}>
        <Picker {...props} />
      </Stack>
    </Stack>
  );
}
