import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {TARGET_PAR, type Target, targetAbove} from '../../engine/games/target.js';
import {turnsAgainstPar} from '../../text/games/target.js';
import {capitalised, counted} from '../../text/words.js';
import {BigText} from '../art/big-text.js';
import {Confetti, useConfettiFrame} from '../art/confetti.js';
import {draw, plotted, type Sprite} from '../art/pixels.js';
import {TONES} from '../colours.js';
import type {ArtSize} from '../layout.js';
import {Stack} from './basics.js';

const SIZES = {
  large: {rows: 10, diameter: 18, confetti: {columns: 47, rows: 2}},
  small: {rows: 5, diameter: 10, confetti: {columns: 2, rows: 3}},
};

interface Props {
  /** The target that was hit. */
  readonly bullseye: Target;
  readonly size: ArtSize;
  readonly isAscii?: boolean;
  readonly isAnimated: boolean;
}

/** The moment when the total lands on the target. Under par, it is spelled out in the banner's letters. */
export function Bullseye({bullseye, size, isAscii, isAnimated}: Props): ReactNode {
  const {rows, diameter, confetti} = SIZES[size];
  const confettiFrame = useConfettiFrame(bullseye, isAnimated);
  const score = `${bullseye.points} in ${counted(bullseye.turns, 'turn')}`;
  const next = <Text dimColor>Next target: {targetAbove(bullseye.points).points}</Text>;
  if (bullseye.turns < TARGET_PAR) {
    return (
      <Stack height={rows} alignItems="center">
        <Box flexDirection={size === 'large' ? 'column' : 'row'} alignItems="center" columnGap={1}>
          <Confetti {...confetti} rows={isAscii ? 1 : confetti.rows} confettiFrame={confettiFrame} />
          {isAscii && size === 'small' ? (
            <Text {...TONES.heading}>{'\nB U L L S E Y E\n'}</Text>
          ) : (
            <BigText text="BULLSEYE" tone="player" size={size} isAscii={isAscii} />
          )}
          <Confetti {...confetti} rows={isAscii ? 1 : confetti.rows} confettiFrame={confettiFrame} isSecond />
        </Box>
        <Text
          {...TONES.prize}
        >{` ★ ${size === 'large' ? 'Bullseye! ' : ''}${score}, ${turnsAgainstPar(bullseye)} `}</Text>
        {next}
      </Stack>
    );
  }
  return (
    <Box height={rows} flexShrink={0} justifyContent="center" alignItems="center" columnGap={3}>
      <Text {...TONES.bad}>{draw(rings(diameter))}</Text>
      <Stack>
        <Confetti columns={20} rows={size === 'large' ? 2 : 1} confettiFrame={confettiFrame} />
        <Text {...TONES.prize}> Bullseye! </Text>
        <Text bold>{score}</Text>
        <Text>{capitalised(turnsAgainstPar(bullseye))}</Text>
        {next}
      </Stack>
    </Box>
  );
}

/** An archery target: a spot in the middle, with rings around it. */
function rings(diameter: number): Sprite {
  const ringWidth = diameter > 12 ? diameter / 10 : diameter / 6;
  return plotted(diameter, (x, y) => {
    const distance = Math.hypot(x, y);
    return distance < diameter / 2 && Math.floor(distance / ringWidth) % 2 === 0;
  });
}
