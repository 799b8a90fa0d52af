import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type DiceRound, sumOf} from '../engine/number-guess.js';
import {pointsOf} from '../engine/round.js';
import {dieFace} from './art/die-faces.js';
import {Award} from './award.js';
import type {Layout} from './layout.js';
import {DIE_LANDS} from './pacing.js';

interface Props {
  readonly round: DiceRound | undefined;
  /** Given while the dice are in the air. */
  readonly frame: number | undefined;
  readonly layout: Layout;
}

/** Each face is next to the one before it, as on a real die. */
const TUMBLE = [3, 6, 2, 4, 1, 5];
/** Rows above the table, by frames left until landing. */
const BOUNCE = [0, 0, 1, 1, 0, 1, 2, 2, 1, 0, 1, 2, 2, 2, 1, 0];

export function Dice({round, frame, layout: {isCompact}}: Props): ReactNode {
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
