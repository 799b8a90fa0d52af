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
import {level} from '../../text/charts.js';
import {guessOdds} from '../../text/rounds.js';
import type {Tone} from '../../text/spans.js';
import {Confetti} from '../art/confetti.js';
import {TONES} from '../colours.js';
import {Award, Stack} from '../components/basics.js';
import {Option} from '../components/option-row.js';
import type {PickerProps, SceneProps, Table} from './table.js';

export const DICE_TABLE: Table<DiceRound> = {
  shortName: 'Dice',
  brief: ({guess, dice}) => `${guess}, got ${sumOf(dice)}`,
  frames: () => DIE_LANDS[1],
  isRare: ({guess, dice}) => guess === sumOf(dice),
  Scene: Dice,
  Picker: GuessPicker,
};

/** The second die lands late. */
const DIE_LANDS = [9, 15] as const;
/** Each face is next to the one before it, as on a real die. */
const TUMBLE = [3, 6, 2, 4, 1, 5];
/** Rows above the table, by frames left until landing. */
const BOUNCE = [0, 0, 1, 1, 0, 1, 2, 2, 1, 0, 1, 2, 2, 2, 1, 0];
const PIPS = ['   | ● |   ', '●  |   |  ●', '●  | ● |  ●', '● ●|   |● ●', '● ●| ● |● ●', '● ●|● ●|● ●'];
const UNROLLED = '   | ? |   ';

/** A die with `gap` spaces between its columns of pips. A smaller gap is a die part of the way over. */
function dieFace(value: number | undefined, gap: number): string {
  const space = ' '.repeat(gap);
  const pips = (PIPS[(value ?? 0) - 1] ?? UNROLLED).split('|').map((row) => [...row].join(space));
  const edge = '─'.repeat(2 * gap + 5);
  return [`╭${edge}╮`, ...pips.map((row) => `│ ${row} │`), `╰${edge}╯`].join('\n');
}

function Die({index, round, frame, twinkle, size}: SceneProps<DiceRound> & {index: 0 | 1}): ReactNode {
  const framesLeft = frame === undefined ? 0 : DIE_LANDS[index] - frame;
  const isTumbling = framesLeft > 0;
  const value = isTumbling ? TUMBLE[(framesLeft + 3 * index) % TUMBLE.length] : round?.dice[index];
  const restingTone: Tone = twinkle === undefined ? (round ? 'strong' : 'quiet') : 'heading';
  return (
    <Stack width={9} alignItems="center" marginBottom={size === 'large' ? (BOUNCE[framesLeft] ?? 0) : 0}>
      <Text {...TONES[isTumbling ? 'rival' : restingTone]}>
        {dieFace(value, isTumbling && framesLeft % 3 === 2 ? 0 : 1)}
      </Text>
    </Stack>
  );
}

export function Dice(props: SceneProps<DiceRound>): ReactNode {
  const {round, frame, twinkle, size} = props;
  const landed = frame === undefined ? round : undefined;
  const total = <Text {...TONES[landed ? 'strong' : 'quiet']}>= {landed ? sumOf(landed.dice) : '?'}</Text>;
  const guessed = <Text dimColor>{round ? `You guessed ${round.guess}` : 'Guess the sum'}</Text>;
  const verdict = landed && <Verdict round={landed} />;
  if (size === 'small') {
    return (
      <Box justifyContent="center">
        <Confetti columns={3} rows={5} twinkle={twinkle} />
        <Die {...props} index={0} />
        <Die {...props} index={1} />
        <Stack width={16} paddingLeft={2}>
          {total}
          {guessed}
          {verdict}
        </Stack>
      </Box>
    );
  }
  return (
    <Stack alignItems="center">
      <Box height={7} alignItems="flex-end" gap={2} marginBottom={1}>
        <Confetti columns={10} rows={7} twinkle={twinkle} />
        <Die {...props} index={0} />
        <Box marginBottom={2}>
          <Text dimColor>+</Text>
        </Box>
        <Die {...props} index={1} />
        <Box marginBottom={2} width={4}>
          {total}
        </Box>
        <Confetti columns={6} rows={7} twinkle={twinkle} isSecond />
      </Box>
      {guessed}
      <Box columnGap={2}>{verdict}</Box>
    </Stack>
  );
}

function Verdict({round}: {round: DiceRound}): ReactNode {
  const distance = Math.abs(round.guess - sumOf(round.dice));
  return (
    <>
      {distance === 0 ? <Text {...TONES.heading}>Exactly right!</Text> : <Text>Off by {distance}.</Text>}
      <Award won={pointsOf(round)} />
    </>
  );
}

/** A little over the likeliest sum, so that its bar stops short of the row above. */
const TOP_OF_CHART = 1.15 * chanceOfSum(BEST_GUESS);
const PICKERS = {large: {cell: 4, hasChart: true, gap: 1}, small: {cell: 3, hasChart: false, gap: 0}};

/** The Pays row slides with the guess, which teaches the scoring without a page of help. */
function GuessPicker({round, frame, cursor, chosen, size}: PickerProps<DiceRound>): ReactNode {
  const {cell, hasChart, gap} = PICKERS[size];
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
    <Stack gap={gap}>
      <Box>
        <Text dimColor>{`${rolled ? 'Roll' : ''}\nSum\nPays${hasChart ? '\nChance' : ''}`}</Text>
        {SUMS.map(column)}
      </Box>
      <Box justifyContent="center">
        <Text dimColor>{guessOdds(guess)}</Text>
      </Box>
    </Stack>
  );
}
