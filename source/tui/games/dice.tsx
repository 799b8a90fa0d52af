import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {pointsOf} from '../../engine/games/games.js';
import {
  BEST_GUESS,
  chanceOfSum,
  type DiceRound,
  payout,
  SUMS,
  sumOf,
} from '../../engine/games/number-guess.js';
import {itemAt} from '../../engine/lists.js';
import {likeliestStrideText} from '../../text/board/board.js';
import {level} from '../../text/layout/charts.js';
import {BigText} from '../art/big-text.js';
import {Confetti} from '../art/confetti.js';
import {draw, plotted, type Sprite, sprite, turned} from '../art/pixels.js';
import {TONES} from '../colours.js';
import {Award, Stack} from '../components/basics.js';
import {Option} from '../components/option-row.js';
import type {ArtSize} from '../layout.js';
import type {PickerProps, SceneProps, Table} from './table.js';

export const DICE_TABLE: Table<DiceRound> = {
  shortName: 'Dice',
  frames: () => DIE_LANDS[1],
  isRare: ({guess, dice}) => guess === sumOf(dice),
  Scene: Dice,
  Picker: GuessPicker,
};

/** The dice land on these frames. The second lands later, for suspense. */
const DIE_LANDS = [9, 15] as const;
/** Each face is next to the one before it, as on a real die. */
const TUMBLE = [3, 6, 2, 4, 1, 5];
/** How many pixels a die is above the table, by the frames left until it lands. */
const BOUNCE = [0, 0, 1, 1, 0, 1, 2, 2, 1, 0, 1, 2, 2, 2, 1, 0];
/** How far a tumbling die faces the player, on each frame in turn. */
const OPENNESS = [0.85, 1, 0.5];
const PIPS = ['... .#. ...', '#.. ... ..#', '#.. .#. ..#', '#.# ... #.#', '#.# .#. #.#', '#.# #.# #.#'].map(
  sprite,
);

/**
 * `rows` is in terminal rows, and the other sizes are in pixels. The pips lie on a grid of three by three, one
 * `pitch` apart.
 */
const DICE_SIZES = {
  large: {width: 14, pip: 2, pitch: 4, rows: 8},
  small: {width: 9, pip: 1, pitch: 2, rows: 5},
};

/** A solid die with rounded corners and its pips cut out. */
function dieSprite(face: number, size: ArtSize): Sprite {
  const {width, pip, pitch} = DICE_SIZES[size];
  return plotted(width, (x, y) => {
    const [column, row] = [Math.round(x / pitch), Math.round(y / pitch)];
    const isOnGrid = Math.abs(x - column * pitch) < pip / 2 && Math.abs(y - row * pitch) < pip / 2;
    const isPip = isOnGrid && PIPS[face - 1]?.[row + 1]?.[column + 1] === '#';
    const isCorner = Math.abs(x) + Math.abs(y) === width - 1;
    return !isPip && !isCorner;
  });
}

/** Before the first roll, the dice lie on the table showing these faces. */
const AT_REST = [5, 2] as const;

function Die({index, round, frame, size}: SceneProps<DiceRound> & {index: 0 | 1}): ReactNode {
  const {width, rows} = DICE_SIZES[size];
  const framesLeft = frame === undefined ? 0 : Math.max(0, DIE_LANDS[index] - frame);
  const pixels =
    framesLeft > 0
      ? turned(
          dieSprite(itemAt(TUMBLE, (framesLeft + 3 * index) % TUMBLE.length), size),
          itemAt(OPENNESS, framesLeft % OPENNESS.length),
        )
      : dieSprite((round?.dice ?? AT_REST)[index], size);
  const top = Math.max(0, 2 * rows - width - (BOUNCE[framesLeft] ?? 0));
  return (
    <Text {...TONES[index === 0 ? 'player' : 'opponent']} dimColor={!round}>
      {draw(pixels, rows, top)}
    </Text>
  );
}

export function Dice(props: SceneProps<DiceRound>): ReactNode {
  const {round, frame, confettiFrame, size, isAscii} = props;
  const landed = frame === undefined ? round : undefined;
  const total = landed ? String(sumOf(landed.dice)) : '?';
  const totalTone = landed ? 'strong' : 'quiet';
  const guessed = <Text dimColor>{round ? `You guessed ${round.guess}` : 'Guess the sum'}</Text>;
  const outcome = landed && <GuessOutcome round={landed} />;
  const dice = (
    <Box columnGap={size === 'large' ? 2 : 1} flexShrink={0}>
      <Die {...props} index={0} />
      <Die {...props} index={1} />
    </Box>
  );
  if (size === 'small') {
    return (
      <Box justifyContent="center" columnGap={2}>
        {dice}
        <Stack width={15}>
          <Confetti columns={15} rows={1} confettiFrame={confettiFrame} />
          <Text {...TONES[totalTone]}>= {total}</Text>
          {guessed}
          {outcome}
        </Stack>
      </Box>
    );
  }
  return (
    <Stack alignItems="center" gap={1}>
      <Box columnGap={2}>
        {dice}
        <Stack>
          <Confetti columns={15} rows={isAscii ? 1 : 2} confettiFrame={confettiFrame} />
          <Box alignItems="center" columnGap={2}>
            <Text dimColor>=</Text>
            <BigText text={total} tone={totalTone} size="large" isAscii={isAscii} />
          </Box>
          <Confetti columns={15} rows={2} confettiFrame={confettiFrame} isSecond />
        </Stack>
      </Box>
      <Box columnGap={2}>
        {guessed}
        {outcome}
      </Box>
    </Stack>
  );
}

function GuessOutcome({round}: {round: DiceRound}): ReactNode {
  const distance = Math.abs(round.guess - sumOf(round.dice));
  return (
    <>
      {distance === 0 ? <Text {...TONES.heading}>Exactly right!</Text> : <Text>Off by {distance}.</Text>}
      <Award won={pointsOf(round)} />
    </>
  );
}

/** The chart's top is a little above the likeliest sum's chance, so that its bar does not touch the row above. */
const TOP_OF_CHART = 1.15 * chanceOfSum(BEST_GUESS);
const PICKERS = {large: {cell: 4, hasChart: true}, small: {cell: 3, hasChart: false}};

/** The Pays row slides with the guess, which teaches the scoring without a page of help. */
function GuessPicker({round, frame, cursor, chosen, size}: PickerProps<DiceRound>): ReactNode {
  const {cell, hasChart} = PICKERS[size];
  const guess = Number(cursor);
  const rolled = round && frame === undefined ? sumOf(round.dice) : undefined;
  const column = (sum: number): ReactNode => {
    const paid = payout(guess, sum);
    return (
      <Stack key={sum} width={cell} alignItems="flex-end">
        <Text {...TONES.heading}>{sum === rolled ? '▼' : ' '}</Text>
        <Option label={String(sum)} isChosen={sum === chosen} />
        <Text bold={paid > 1} dimColor={paid === 0}>
          {paid}
        </Text>
        {hasChart && (
          <Text {...TONES[paid > 1 ? 'player' : 'quiet']}>
            {level(chanceOfSum(sum) / TOP_OF_CHART).repeat(2)}
          </Text>
        )}
      </Stack>
    );
  };
  return (
    <Stack gap={hasChart ? 1 : 0}>
      <Box>
        <Text dimColor>{`\nSum\nPays${hasChart ? '\nChance' : ''}`}</Text>
        {SUMS.map(column)}
      </Box>
      <Box justifyContent="center">
        <Text dimColor>{likeliestStrideText(guess)}</Text>
      </Box>
    </Stack>
  );
}
