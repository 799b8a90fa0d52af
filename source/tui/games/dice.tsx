import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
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
import {type Column, columnChart} from '../../text/layout/charts.js';
import {BigText} from '../art/big-text.js';
import {Confetti} from '../art/confetti.js';
import {dieSprite} from '../art/die-sprites.js';
import {draw, turned} from '../art/pixels.js';
import {TONES} from '../colours.js';
import {Award, Spans, Stack} from '../components/basics.js';
import {Option} from '../components/option-row.js';
import type {ArtSize} from '../layout.js';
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
  large: {dieRows: 12, gap: 2, sumWidth: 5, chartRows: 5},
  medium: {dieRows: 8, gap: 1, sumWidth: 3, chartRows: 3},
  small: {dieRows: 5, gap: 1, sumWidth: 3, chartRows: 0},
};

/** This is the width of the sum 12 in big digits. */
const BIG_SUM_WIDTH = 11;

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

export function Dice(props: SceneProps<DiceRound>): ReactNode {
  const {round, frame, confettiFrame, size, isAscii} = props;
  const landed = frame === undefined ? round : undefined;
  const guessed = <Text dimColor>{round ? `You guessed ${round.guess}` : 'Guess the sum'}</Text>;
  const outcome = landed && <GuessOutcome round={landed} />;
  const dice = (
    <Box columnGap={SIZES[size].gap} flexShrink={0}>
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
          {landed && <Text bold>= {sumOf(landed.dice)}</Text>}
          {guessed}
          {outcome}
        </Stack>
      </Box>
    );
  }
  return (
    <Stack alignItems="center">
      <Box columnGap={2} alignItems="center">
        {dice}
        {round && (
          <Stack width={BIG_SUM_WIDTH} alignItems="center" paddingTop={1}>
            <Confetti columns={BIG_SUM_WIDTH} rows={1} confettiFrame={confettiFrame} />
            {landed && (
              <BigText text={String(sumOf(landed.dice))} tone="strong" size="medium" isAscii={isAscii} />
            )}
            <Confetti columns={BIG_SUM_WIDTH} rows={1} confettiFrame={confettiFrame} isSecond />
          </Stack>
        )}
      </Box>
      <Box columnGap={2} marginTop={1}>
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
      {distance === 0 ? <Text {...TONES.heading}>Exact!</Text> : <Text>Off by {distance}.</Text>}
      <Award won={pointsOf(round)} />
    </>
  );
}

/** Draws how likely each sum is. The sums that would pay 5 or more on this guess stand out. */
const SumChart = memo(function SumChart({guess, size}: {guess: number; size: ArtSize}): ReactNode {
  const {chartRows, sumWidth} = SIZES[size];
  const columns = SUMS.map(
    (sum): Column => ({
      height: chanceOfSum(sum) / chanceOfSum(BEST_GUESS),
      tone: payout(guess, sum) > 1 ? 'player' : 'quiet',
    }),
  );
  return <Spans lines={columnChart(columns, chartRows, sumWidth)} />;
});

/** The Pays row slides with the guess, which teaches the scoring without a page of help. */
function GuessPicker({cursor, chosen, size}: PickerProps<DiceRound>): ReactNode {
  const {sumWidth, chartRows} = SIZES[size];
  const guess = Number(cursor);
  const hasChart = chartRows > 0;
  const column = (sum: number): ReactNode => {
    const paid = payout(guess, sum);
    return (
      <Stack key={sum} width={sumWidth} alignItems="flex-end" paddingRight={Math.floor((sumWidth - 3) / 2)}>
        <Option label={String(sum)} isChosen={sum === chosen} />
        <Text bold={paid > 1} dimColor={paid === 0}>
          {paid}
        </Text>
      </Stack>
    );
  };
  return (
    <Stack alignItems="center" paddingTop={hasChart ? 1 : 0}>
      <Box alignItems="flex-end">
        <Text dimColor>{`${hasChart ? 'Chance\n' : ''}Sum\nPays`}</Text>
        <Stack>
          {hasChart && <SumChart guess={guess} size={size} />}
          <Box>{SUMS.map(column)}</Box>
        </Stack>
      </Box>
      {hasChart && (
        <Box marginTop={size === 'large' ? 1 : 0}>
          <Text dimColor>{likeliestStrideText(guess)}</Text>
        </Box>
      )}
    </Stack>
  );
}

export const DICE_TABLE: Table<DiceRound> = {
  shortName: 'Dice',
  frames: () => DIE_LANDS[1],
  isRare: ({guess, dice}) => guess === sumOf(dice),
  Scene: Dice,
  Picker: GuessPicker,
};
