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
import {Confetti} from '../art/confetti.js';
import {draw, plotted, type Sprite, sprite, turned} from '../art/pixels.js';
import {TONES} from '../colours.js';
import {Award, Stack} from '../components/basics.js';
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
  large: {diameter: 16, indent: 2, confetti: {columns: 28, rows: 2}, run: {columns: 48, rows: 6}},
  small: {diameter: 10, indent: 0, confetti: {columns: 26, rows: 1}, run: {columns: 38, rows: 4}},
};

export function Coin(props: SceneProps<CoinRound>): ReactNode {
  const {confettiFrame, size} = props;
  const {diameter, indent, confetti} = SIZES[size];
  const {flips, spun} = flipsShown(props);
  const coin =
    spun === undefined ? coinSprite(diameter, flips.at(-1)) : turned(coinSprite(diameter), SPIN[spun] ?? 0);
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
function Branches({indent}: {indent: number}): ReactNode {
  return (
    <Stack paddingLeft={indent}>
      {SIDES_OF_COIN.toReversed().map((first) => (
        <Text key={first} dimColor>
          {`${capitalised(first)} first: ${stakes([first])?.pays},\n  and ${stakes([first])?.ends}.`}
        </Text>
      ))}
    </Stack>
  );
}

/** Draws the run as a row of coins. A long run is drawn as letters, which wrap and keep the newest flips in view. */
function RowOfCoins(props: SceneProps<CoinRound>): ReactNode {
  const {indent, run} = SIZES[props.size];
  const {flips} = flipsShown(props);
  const [first] = flips;
  if (!first) return props.round ? null : <Branches indent={indent} />;
  const coins = initialsOf(flips).map((letter, place) => ({letter, place, isPaid: flips[place] !== first}));
  const coinWidth = [5, 3].find((width) => (width + 1) * coins.length <= run.columns + 1);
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
  const rim = '█'.repeat(coinWidth - 2);
  return (
    <Box paddingLeft={indent} columnGap={1}>
      {coins.map(({letter, place, isPaid}) => (
        <Stack key={place} alignItems="center">
          <Text {...TONES[isPaid ? 'gold' : 'quiet']}>
            {`▄${rim}▄\n█`}
            <Text {...TONES[isPaid ? 'gilded' : 'inverse']}>
              {letter.padStart((coinWidth - 1) / 2).padEnd(rim.length)}
            </Text>
            {`█\n▀${rim}▀`}
          </Text>
          {isPaid ? (
            <Text bold>+{BRANCHES[first].points}</Text>
          ) : (
            <Text dimColor>{place === 0 ? '1st' : 'x'}</Text>
          )}
        </Stack>
      ))}
    </Box>
  );
}

const LARGE_FACES: Readonly<Record<Side, Sprite>> = {
  heads: sprite('##..## ##..## ##..## ###### ###### ##..## ##..## ##..##'),
  tails: sprite('######## ######## ...##... ...##... ...##... ...##... ...##... ...##...'),
};

const SMALL_FACES: Readonly<Record<Side, Sprite>> = {
  heads: sprite('#..# #..# #### #..# #..# #..#'),
  tails: sprite('###### ..##.. ..##.. ..##.. ..##.. ..##..'),
};

/** A solid disc, with the letter of its side cut out once it has landed. */
function coinSprite(diameter: number, side?: Side): Sprite {
  const letter = side ? (diameter > 12 ? LARGE_FACES : SMALL_FACES)[side] : [];
  return plotted(diameter, (x, y) => {
    const row = letter[Math.floor(y + letter.length / 2)] ?? '';
    return Math.hypot(x, y) <= diameter / 2 && row[Math.floor(x + row.length / 2)] !== '#';
  });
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
