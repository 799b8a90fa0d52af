import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {POINTS_FOR} from '../../engine/board/motion.js';
import {pointsOf} from '../../engine/games/games.js';
import {type DiceRound, payout, SUMS, sumOf} from '../../engine/games/number-guess.js';
import {itemAt} from '../../engine/lists.js';
import {GUESS_RULE} from '../../text/board/aim.js';
import {dieSprite} from '../art/die-sprites.js';
import {draw, turned} from '../art/pixels.js';
import {TONES} from '../colours.js';
import {Award, Stack} from '../components/basics.js';
import {Option} from '../components/option-row.js';
import type {PickerProps, SceneProps, Table} from './table.js';

/** The dice land on these frames. The second lands later, for suspense. */
const DIE_LANDS = [9, 15] as const;
/** Each face is next to the one before it, as on a real die. */
const TUMBLE = [3, 6, 2, 4, 1, 5];
/** How many pixels a die is above the table, by the frames left until it lands. */
const BOUNCE = [0, 0, 1, 1, 0, 1, 2, 2, 1, 0, 1, 2, 2, 2, 1, 0];
/** How far a tumbling die faces the player, on each frame in turn. */
const OPENNESS = [0.85, 1, 0.5];

const SIZES = {
  large: {dieRows: 12, gap: 4, sumWidth: 5},
  medium: {dieRows: 8, gap: 3, sumWidth: 3},
  small: {dieRows: 5, gap: 1, sumWidth: 3},
};

function Die({index, round, frame, size}: SceneProps<DiceRound> & {index: 0 | 1}): ReactNode {
  const {dieRows} = SIZES[size];
  const framesLeft = frame === undefined ? 0 : Math.max(0, DIE_LANDS[index] - frame);
  const pixels =
    framesLeft > 0
      ? turned(
          dieSprite(itemAt(TUMBLE, (framesLeft + 3 * index) % TUMBLE.length), size),
          itemAt(OPENNESS, framesLeft % OPENNESS.length),
        )
      : dieSprite(round?.dice[index], size);
  const top = Math.max(0, 2 * dieRows - pixels.length - (BOUNCE[framesLeft] ?? 0));
  return <Text {...TONES[index === 0 ? 'player' : 'opponent']}>{draw(pixels, dieRows, top)}</Text>;
}

/** The words beside the small dice keep this much room, so that the dice hold still as the words change. */
const SMALL_WORDS_WIDTH = 15;

export function Dice(props: SceneProps<DiceRound>): ReactNode {
  const {round, frame, size} = props;
  const landed = frame === undefined ? round : undefined;
  const words = landed ? (
    <GuessOutcome round={landed} />
  ) : (
    <Text dimColor>{round ? `You guessed ${round.guess}` : GUESS_RULE}</Text>
  );
  const dice = (
    <Box columnGap={SIZES[size].gap} flexShrink={0}>
      <Die {...props} index={0} />
      <Die {...props} index={1} />
    </Box>
  );
  return size === 'small' ? (
    <Box justifyContent="center" alignItems="center" columnGap={2}>
      {dice}
      <Stack width={SMALL_WORDS_WIDTH}>{words}</Stack>
    </Box>
  ) : (
    <Stack alignItems="center" gap={1}>
      {dice}
      <Box columnGap={1}>{words}</Box>
    </Stack>
  );
}

function GuessOutcome({round}: {round: DiceRound}): ReactNode {
  const rolled = sumOf(round.dice);
  const distance = Math.abs(round.guess - rolled);
  return (
    <>
      <Text bold>{`${round.dice.join(' + ')} = ${rolled}.`}</Text>
      {distance === 0 ? <Text {...TONES.heading}>Exact!</Text> : <Text>Off by {distance}.</Text>}
      <Award won={pointsOf(round)} />
    </>
  );
}

/** The Pays row slides with the guess, which teaches the scoring without a page of help. */
function GuessPicker({cursor, chosen, size}: PickerProps<DiceRound>): ReactNode {
  const {sumWidth} = SIZES[size];
  const column = (sum: number): ReactNode => {
    const paid = payout(Number(cursor), sum);
    return (
      <Stack key={sum} width={sumWidth} alignItems="flex-end" paddingRight={Math.floor((sumWidth - 3) / 2)}>
        <Option label={String(sum)} isChosen={sum === chosen} />
        <Text dimColor={paid < POINTS_FOR.hit}>{paid}</Text>
      </Stack>
    );
  };
  return (
    <Box justifyContent="center">
      <Text dimColor>{'Sum\nPays'}</Text>
      {SUMS.map(column)}
    </Box>
  );
}

export const DICE_TABLE: Table<DiceRound> = {
  frames: () => DIE_LANDS[1],
  isRare: ({guess, dice}) => guess === sumOf(dice),
  Scene: Dice,
  Picker: GuessPicker,
};
