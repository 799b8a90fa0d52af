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
import {ACCENT} from '../colours.js';
import {Option} from '../components/option-row.js';
import {Award} from './award.js';
import type {PickerProps, SceneProps, Table} from './table.js';

/** Each face is next to the one before it, as on a real die. */
const TUMBLE = [3, 6, 2, 4, 1, 5];
/** Rows above the table, by frames left until landing. */
const BOUNCE = [0, 0, 1, 1, 0, 1, 2, 2, 1, 0, 1, 2, 2, 2, 1, 0];

function Dice({round, frame, layout: {isCompact}}: SceneProps<DiceRound>): ReactNode {
  const landed = frame === undefined ? round : undefined;
  const die = (index: 0 | 1): ReactNode => {
    const framesLeft = frame === undefined ? 0 : DIE_LANDS[index] - frame;
    const isTumbling = framesLeft > 0;
    const value = isTumbling ? TUMBLE[(framesLeft + 3 * index) % TUMBLE.length] : round?.dice[index];
    const gap = isTumbling && framesLeft % 3 === 2 ? 0 : 1;
    const height = isTumbling && !isCompact ? (BOUNCE[framesLeft] ?? 0) : 0;
    return (
      <Box width={9} justifyContent="center" marginBottom={height} flexShrink={0}>
        <Text bold={!isTumbling && !!round} dimColor={!round} color={isTumbling ? 'cyan' : undefined}>
          {dieFace(value, gap)}
        </Text>
      </Box>
    );
  };
  const sign = (text: string): ReactNode => (
    <Box height={5} alignItems="center" flexShrink={0}>
      <Text bold={!!landed} dimColor={!landed}>
        {text}
      </Text>
    </Box>
  );
  const total = `= ${landed ? sumOf(landed.dice) : '?'}`.padEnd(4);
  const called = round ? `You called ${round.guess}` : 'Call the sum';

  if (isCompact) {
    return (
      <Box justifyContent="center">
        {die(0)}
        {die(1)}
        <Box width={16} paddingLeft={2} flexDirection="column" justifyContent="center">
          <Text bold>{total}</Text>
          <Text dimColor>{called}</Text>
          <Text>{landed ? miss(landed) : ' '}</Text>
          {landed ? <Award points={pointsOf(landed)} /> : <Text> </Text>}
        </Box>
      </Box>
    );
  }
  return (
    <Box flexDirection="column" alignItems="center">
      <Box height={7} alignItems="flex-end" gap={2} marginBottom={1} paddingLeft={6}>
        {die(0)}
        {sign('+')}
        {die(1)}
        {sign(total)}
      </Box>
      <Text dimColor>{called}</Text>
      {landed && <Award lead={miss(landed)} points={pointsOf(landed)} />}
    </Box>
  );
}

function miss({guess, dice}: DiceRound): string {
  const distance = Math.abs(guess - sumOf(dice));
  return distance === 0 ? 'Exactly right!' : `Off by ${distance}.`;
}

const PIPS = ['   | ● |   ', '●  |   |  ●', '●  | ● |  ●', '● ●|   |● ●', '● ●| ● |● ●', '● ●|● ●|● ●'];
const UNROLLED = '   | ? |   ';

/** A die with `gap` spaces between its columns of pips. A smaller gap is a die part of the way over. */
function dieFace(value: number | undefined, gap: number): string {
  const space = ' '.repeat(gap);
  const pips = (PIPS[(value ?? 0) - 1] ?? UNROLLED).split('|').map((row) => [...row].join(space));
  const edge = '─'.repeat(2 * gap + 5);
  return [`╭${edge}╮`, ...pips.map((row) => `│ ${row} │`), `╰${edge}╯`].join('\n');
}

/** The second die lands late. */
const DIE_LANDS = [9, 15] as const;

/** A little over the likeliest sum, so that its bar stops short of the row above. */
const TOP_OF_CHART = 1.15 * chanceOfSum(BEST_GUESS);

/** The Pays row slides with the guess, which teaches the scoring without a page of help. */
function GuessPicker({
  answering: {cursor, chosen},
  layout: {isCompact, cellWidth, gap},
}: PickerProps): ReactNode {
  const guess = Number(cursor);
  const cell = (text: string): string => text.padStart(cellWidth);
  const label = (text: string): ReactNode => <Text dimColor>{text.padEnd(2 * cellWidth - 2)}</Text>;
  const paid = (sum: number): number => payout(guess, sum);
  // The brackets take the place of the spaces on either side, so nothing shifts as they move.
  const sums = `${SUMS.map((sum) => cell(String(sum))).join('')} `;
  const [left, right] = chosen === undefined ? [sums] : sums.split(` ${chosen} `);
  return (
    <Box flexDirection="column">
      <Text>
        {label('Sum')}
        {left}
        {chosen !== undefined && <Option label={String(chosen)} isChosen />}
        {right}
      </Text>
      <Text>
        {label('Pays')}
        {SUMS.map((sum) => (
          <Text key={sum} color={paid(sum) > 1 ? 'green' : undefined} dimColor={paid(sum) === 0}>
            {cell(String(paid(sum)))}
          </Text>
        ))}
      </Text>
      {!isCompact && (
        <Text>
          {label('Chance')}
          {SUMS.map((sum) => (
            <Text key={sum} color={paid(sum) > 1 ? ACCENT : undefined} dimColor={paid(sum) <= 1}>
              {cell(level(chanceOfSum(sum) / TOP_OF_CHART).repeat(2))}
            </Text>
          ))}
        </Text>
      )}
      <Box marginTop={gap} justifyContent="center">
        <Text dimColor>{isCompact ? guessOdds(guess) : `Guess ${guess}: ${guessOdds(guess)}`}</Text>
      </Box>
    </Box>
  );
}

export const DICE_TABLE: Table<DiceRound> = {
  shortName: 'Dice',
  brief: ({guess, dice}) => `${guess}, got ${sumOf(dice)}`,
  frames: () => DIE_LANDS[1],
  Scene: Dice,
  Picker: GuessPicker,
};
