import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {TONES} from '../colours.js';
import {Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';
import {Confetti} from './confetti.js';
import {doubled, draw, sprite} from './pixels.js';

const STAR = sprite(`
  .....#.....
  ....###....
  ....###....
  ###########
  .#########.
  ..#######..
  ...#####...
  ..#######..
  ..###.###..
  .##.....##.`);

export function BigStar({size}: {size?: ArtSize}): ReactNode {
  return <Text {...TONES.gold}>{draw(size === 'large' ? doubled(STAR) : STAR)}</Text>;
}

/** This takes the place of the dice, hands or coin once the peg has landed on a triple star. */
export function TripleStar({
  size,
  confettiFrame,
}: {
  size: ArtSize;
  confettiFrame: number | undefined;
}): ReactNode {
  const confetti = {columns: 37, rows: size === 'small' ? 0 : 2, confettiFrame};
  return (
    <Stack flexGrow={1} alignItems="center" justifyContent="center">
      {confetti.rows > 0 && <Confetti {...confetti} />}
      <Box columnGap={2} alignItems="center">
        <BigStar />
        <BigStar size={size} />
        <BigStar />
      </Box>
      {confetti.rows > 0 && <Confetti {...confetti} isSecond />}
    </Stack>
  );
}
