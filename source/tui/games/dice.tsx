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
import {joined, type Line, line, type Tone} from '../../text/spans.js';
import {sparkles} from '../art/sparkles.js';
import {TONES} from '../colours.js';
import {Lines} from '../components/lines.js';
import {OptionRow} from '../components/option-row.js';
import {award} from './award.js';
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

function Die({
  index,
  round,
  frame,
  twinkle,
  layout,
}: SceneProps<DiceRound> & {readonly index: 0 | 1}): ReactNode {
  const framesLeft = frame === undefined ? 0 : DIE_LANDS[index] - frame;
  const isTumbling = framesLeft > 0;
  const value = isTumbling ? TUMBLE[(framesLeft + 3 * index) % TUMBLE.length] : round?.dice[index];
  const restingTone: Tone = twinkle === undefined ? (round ? 'strong' : 'quiet') : 'heading';
  return (
    <Box
      width={9}
      justifyContent="center"
      marginBottom={layout.gap * (BOUNCE[framesLeft] ?? 0)}
      flexShrink={0}
    >
      <Text {...TONES[isTumbling ? 'rival' : restingTone]}>
        {dieFace(value, isTumbling && framesLeft % 3 === 2 ? 0 : 1)}
      </Text>
    </Box>
  );
}

function Dice(props: SceneProps<DiceRound>): ReactNode {
  const {round, frame, twinkle, layout} = props;
  const landed = frame === undefined ? round : undefined;
  const total = line(`= ${landed ? sumOf(landed.dice) : '?'}`.padEnd(4), landed ? 'strong' : 'quiet');
  const called = line(round ? `You called ${round.guess}` : 'Call the sum', 'quiet');
  const [verdict, prize] = landed ? [miss(landed), award(pointsOf(landed))] : [line(), line()];
  const confetti = (width: number, rows: number, side: number): ReactNode => (
    <Box width={width}>{twinkle !== undefined && <Lines lines={sparkles(width, rows, twinkle, side)} />}</Box>
  );

  if (layout.isCompact) {
    return (
      <Box justifyContent="center">
        {confetti(3, 5, 0)}
        <Die {...props} index={0} />
        <Die {...props} index={1} />
        <Box width={16} paddingLeft={2} alignItems="center">
          <Lines lines={[total, called, verdict, prize]} />
        </Box>
      </Box>
    );
  }
  return (
    <Box flexDirection="column" alignItems="center">
      <Box height={7} alignItems="flex-end" gap={2} marginBottom={1}>
        {confetti(10, 7, 0)}
        <Die {...props} index={0} />
        <Box marginBottom={2}>
          <Text dimColor>+</Text>
        </Box>
        <Die {...props} index={1} />
        <Box marginBottom={2}>
          <Lines lines={[total]} />
        </Box>
        {confetti(6, 7, 1)}
      </Box>
      <Lines lines={[called]} />
      <Lines lines={[joined(verdict, '  ', prize)]} />
    </Box>
  );
}

function miss({guess, dice}: DiceRound): Line {
  const distance = Math.abs(guess - sumOf(dice));
  return distance === 0 ? line('Exactly right!', 'heading') : line(`Off by ${distance}.`);
}

/** A little over the likeliest sum, so that its bar stops short of the row above. */
const TOP_OF_CHART = 1.15 * chanceOfSum(BEST_GUESS);

/** The Pays row slides with the guess, which teaches the scoring without a page of help. */
function GuessPicker({
  round,
  frame,
  picking: {cursor, chosen},
  layout: {cellWidth, gap},
}: PickerProps<DiceRound>): ReactNode {
  const guess = Number(cursor);
  const rolled = round && frame === undefined ? sumOf(round.dice) : undefined;
  const labelWidth = 2 * cellWidth - 2;
  const row = (label: string, cell: (sum: number, paid: number) => [string, Tone]): Line =>
    joined(
      line(label.padEnd(labelWidth), 'quiet'),
      ...SUMS.map((sum) => {
        const [text, tone] = cell(sum, payout(guess, sum));
        return line(text.padStart(cellWidth), tone);
      }),
    );
  return (
    <>
      <Lines lines={[row(rolled ? 'Roll' : '', (sum) => [sum === rolled ? '▼' : '', 'heading'])]} />
      <Box>
        <Text dimColor>{'Sum'.padEnd(labelWidth)}</Text>
        <OptionRow
          labels={SUMS.map((sum) => String(sum).padStart(cellWidth - 1))}
          chosen={SUMS.indexOf(Number(chosen))}
          isTight
        />
      </Box>
      <Lines
        lines={[row('Pays', (_, paid) => [String(paid), paid > 1 ? 'strong' : paid > 0 ? 'plain' : 'quiet'])]}
      />
      {gap > 0 && (
        <Lines
          lines={[
            row('Chance', (sum, paid) => [
              level(chanceOfSum(sum) / TOP_OF_CHART).repeat(2),
              paid > 1 ? 'player' : 'quiet',
            ]),
          ]}
        />
      )}
      <Box marginTop={gap} justifyContent="center">
        <Text dimColor>{`${gap ? `Guess ${guess}: ` : ''}${guessOdds(guess)}`}</Text>
      </Box>
    </>
  );
}
