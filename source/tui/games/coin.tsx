import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {
  BRANCHES,
  type CoinRound,
  chanceOfPoints,
  runAfter,
  SIDES_OF_COIN,
  type Side,
} from '../../engine/games/coin-flips.js';
import {sum} from '../../engine/lists.js';
import {initialsOf, stakes} from '../../text/games/rounds.js';
import {capitalised, counted, oneIn} from '../../text/words.js';
import {COIN_FACES} from '../art/coin-sprites.js';
import {Confetti} from '../art/confetti.js';
import {draw, turned} from '../art/pixels.js';
import {TONES} from '../colours.js';
import {Award, Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';
import type {SceneProps, Table} from './table.js';

/** On each frame of a spin, the coin faces the player this much: 0 is edge-on and 1 is face-on. */
const SPIN = [0.55, 0, 0.7, 0.85, 0, 0.55];
const RARE_BELOW = 1 / 12;

/** Gives the flips that have landed. If a coin is in the air, `spun` is the frame of its spin. */
function flipsShown({round, frame}: SceneProps<CoinRound>): {
  flips: readonly Side[];
  spun: number | undefined;
} {
  const {landed, spun} = frame === undefined ? {} : flipsAt(frame);
  return {flips: round?.flips.slice(0, landed) ?? [], spun};
}

const SIZES = {
  large: {indent: 3, confetti: {columns: 28, rows: 2}, run: {columns: 59, rows: 6}, coinWidths: [5, 3]},
  medium: {indent: 0, confetti: {columns: 24, rows: 2}, run: {columns: 42, rows: 6}, coinWidths: [5, 3]},
  small: {indent: 0, confetti: {columns: 26, rows: 1}, run: {columns: 38, rows: 2}, coinWidths: [3]},
};

export function Coin(props: SceneProps<CoinRound>): ReactNode {
  const {confettiFrame, size} = props;
  const {indent, confetti} = SIZES[size];
  const {flips, spun} = flipsShown(props);
  const faces = COIN_FACES[size];
  const coin =
    spun === undefined ? faces[flips.at(-1) ?? 'unflipped'] : turned(faces.unflipped, SPIN[spun] ?? 0);
  return (
    <Box gap={2 + indent} paddingLeft={indent} flexGrow={1} alignItems="center">
      <Text {...TONES.gold}>{draw(coin)}</Text>
      <Stack>
        {confettiFrame !== undefined && <Confetti {...confetti} confettiFrame={confettiFrame} />}
        <LiveRule flips={flips} />
        {confettiFrame !== undefined && (
          <Text {...TONES.heading}>A {oneIn(chanceOfPoints(runAfter(flips).points))} run!</Text>
        )}
      </Stack>
    </Box>
  );
}

/** Shows only the rule of the branch that the first flip chose. */
function LiveRule({flips}: {flips: readonly Side[]}): ReactNode {
  const [first] = flips;
  if (!first) return <Text>{'The first flip decides\nwhich side pays.'}</Text>;
  const {points, lives} = runAfter(flips);
  const {pays = '', ends = ''} = stakes(flips) ?? {};
  return (
    <Stack>
      <Text>{capitalised(pays)}.</Text>
      {lives > 0 ? (
        <Text bold>{capitalised(ends)}.</Text>
      ) : (
        <Text dimColor>{capitalised(first)} ended the run.</Text>
      )}
      {lives > 0 ? <Text dimColor>{counted(points, 'point')} so far</Text> : <Award won={points} />}
    </Stack>
  );
}

/** Both ways that a run can go, for a player who has not flipped yet. */
function Branches({size}: {size: ArtSize}): ReactNode {
  return (
    <Stack paddingLeft={SIZES[size].indent}>
      {SIDES_OF_COIN.toReversed().map((first) => (
        <Text key={first} dimColor>
          {`${capitalised(first)} first: ${stakes([first])?.pays}`}
          {size === 'small' ? '.' : `,\n  and ${stakes([first])?.ends}.`}
        </Text>
      ))}
    </Stack>
  );
}

/** In a small window, a coin of the run is only its letter. */
function RunCoin({
  letter,
  width,
  isPaid,
  size,
}: {
  letter: string;
  width: number;
  isPaid: boolean;
  size: ArtSize;
}): ReactNode {
  const face = (columns: number): ReactNode => (
    <Text {...TONES[isPaid ? 'gilded' : 'inverse']}>
      {letter.padStart((columns + 1) / 2).padEnd(columns)}
    </Text>
  );
  if (size === 'small') return face(width);
  const rim = '█'.repeat(width - 2);
  return (
    <Text {...TONES[isPaid ? 'gold' : 'quiet']}>
      {`▄${rim}▄\n█`}
      {face(rim.length)}
      {`█\n▀${rim}▀`}
    </Text>
  );
}

/** Draws the run as a row of coins. A long run is drawn as letters, which wrap and keep the newest flips in view. */
function RowOfCoins(props: SceneProps<CoinRound>): ReactNode {
  const {indent, run, coinWidths} = SIZES[props.size];
  const {flips} = flipsShown(props);
  const [first] = flips;
  if (!first) return props.round ? null : <Branches size={props.size} />;
  const coins = initialsOf(flips).map((letter, place) => ({letter, place, isPaid: flips[place] !== first}));
  const coinWidth = coinWidths.find((width) => (width + 1) * coins.length <= run.columns + 1);
  if (!coinWidth) {
    return (
      <Box marginLeft={indent} width={run.columns} flexWrap="wrap">
        {coins.slice(-run.columns * run.rows).map(({letter, place, isPaid}) => (
          <Text key={place} {...TONES[isPaid ? 'heading' : 'plain']}>
            {letter}
          </Text>
        ))}
      </Box>
    );
  }
  return (
    <Box paddingLeft={indent} columnGap={1}>
      {coins.map(({letter, place, isPaid}) => (
        <Stack key={place} alignItems="center">
          <RunCoin letter={letter} width={coinWidth} isPaid={isPaid} size={props.size} />
          {isPaid ? (
            <Text bold>+{BRANCHES[first].points}</Text>
          ) : (
            <Text dimColor>{place === 0 ? '1st' : '0'}</Text>
          )}
        </Stack>
      ))}
    </Box>
  );
}

/** A run starts slowly and gathers speed, so that a long one stays a pleasure. */
function flipFrames(index: number): {spin: number; rest: number} {
  if (index < 4) return {spin: 6, rest: 3};
  return index < 10 ? {spin: 3, rest: 2} : {spin: 1, rest: 1};
}

/** Counts the flips that have landed by this frame. If a coin is in the air, `spun` is the frame of its spin. */
function flipsAt(frame: number): {landed: number; spun: number | undefined} {
  for (let index = 0, left = frame; ; index++) {
    const {spin, rest} = flipFrames(index);
    if (left < spin) return {landed: index, spun: left};
    if (left < spin + rest) return {landed: index + 1, spun: undefined};
    left -= spin + rest;
  }
}

export const COIN_TABLE: Table<CoinRound> = {
  shortName: 'Coin',
  frames: ({flips}) =>
    sum(flips.map((_, index) => flipFrames(index).spin + flipFrames(index).rest)) -
    flipFrames(flips.length - 1).rest,
  Scene: Coin,
  isRare: ({flips}) => chanceOfPoints(runAfter(flips).points) < RARE_BELOW,
  Picker: RowOfCoins,
};
