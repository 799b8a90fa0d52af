import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {
  type CoinRound,
  chanceOfPoints,
  runAfter,
  SIDES_OF_COIN,
  type Side,
} from '../../engine/games/coin-flips.js';
import {itemAt, sum} from '../../engine/lists.js';
import {branchText, rarityText, stakesText} from '../../text/games/rounds.js';
import {coinSprite} from '../art/coin-sprite.js';
import {Pixels} from '../art/pixels.js';
import {turned} from '../art/sprite.js';
import {Stack} from '../components/basics.js';
import {COIN_INKS, PALETTE, TONES} from '../palette.js';
import type {Scene, SceneProps} from './scene.js';

/** On each frame of a spin, the coin faces the player this much: 0 is edge-on and 1 is face-on. */
const SPIN = [0.55, 0, 0.7, 0.85, 0, 0.55];
const RARE_BELOW = 1 / 12;

/** The coin rests `rest` pixels down its rows, and spins at the top of them. */
const SIZES = {large: {rows: 13, rest: 1}, medium: {rows: 9, rest: 1}, small: {rows: 5, rest: 0}};

export function flipsLanded(round: CoinRound | undefined, frame: number | undefined): readonly Side[] {
  return round?.flips.slice(0, frame === undefined ? undefined : flipsAt(frame).landed) ?? [];
}

function isRare({flips}: Pick<CoinRound, 'flips'>): boolean {
  return chanceOfPoints(runAfter(flips).points) < RARE_BELOW;
}

export const Coin = memo(function Coin({
  round,
  frame,
  look: {size, isFilled},
}: SceneProps<CoinRound>): ReactNode {
  const {rows, rest} = SIZES[size];
  const spun = frame === undefined ? undefined : flipsAt(frame).spun;
  if (spun === undefined) {
    const side = flipsLanded(round, frame).at(-1);
    return (
      <Pixels
        sprite={coinSprite(side, size)}
        inks={COIN_INKS[side ?? 'heads']}
        isFilled={isFilled}
        rows={rows}
        top={rest}
      />
    );
  }
  // It shows its other colour between the two moments when it is edge-on.
  const inks = COIN_INKS[spun === 2 || spun === 3 ? 'tails' : 'heads'];
  const sprite = turned(coinSprite(undefined, size), itemAt(SPIN, spun));
  return <Pixels sprite={sprite} inks={inks} isFilled={isFilled} rows={rows} top={0} />;
});

interface RunProps {
  readonly flips: readonly Side[];
  readonly width: number;
  /** Gives the few characters that stand under a flip, from the points that it paid and its place in the run. */
  readonly noteOf: (paid: number, place: number) => string;
  readonly noteColour?: string;
}

/** This many columns say how many flips are left out. */
const MORE_WIDTH = '100 more '.length;

/** Draws a run as a row of small coins. A long one closes up, and a very long one counts its oldest flips. */
export function RunOfCoins({flips, width, noteOf, noteColour = PALETTE.figure}: RunProps): ReactNode {
  const isRoomy = 4 * flips.length - 1 <= width;
  const pointsAfter = (count: number): number => runAfter(flips.slice(0, count)).points;
  const leftOut = 2 * flips.length <= width ? 0 : flips.length - Math.floor((width - MORE_WIDTH) / 2);
  const places = [...flips.keys()].slice(leftOut);
  return (
    <Box columnGap={isRoomy ? 1 : 0} height={2} flexShrink={0}>
      {leftOut > 0 && <Text color={noteColour}>{`${leftOut} more `}</Text>}
      {places.map((place) => {
        const side = itemAt(flips, place);
        const letter = side.charAt(0).toUpperCase();
        return (
          <Stack key={place} width={isRoomy ? 3 : 2}>
            <Text bold color={PALETTE.ink} backgroundColor={COIN_INKS[side]['#']}>
              {isRoomy ? ` ${letter} ` : letter}
            </Text>
            <Text color={noteColour}>
              {noteOf(pointsAfter(place + 1) - pointsAfter(place), place).padStart(isRoomy ? 2 : 0)}
            </Text>
          </Stack>
        );
      })}
    </Box>
  );
}

const RUN_WIDTHS = {large: 72, medium: 50, small: 38};

/** Before the first flip this gives both ways that a run can go, and afterwards only the one that it took. */
function RunSoFar({round, frame, look}: SceneProps<CoinRound>): ReactNode {
  const flips = flipsLanded(round, frame);
  if (flips.length === 0)
    return (
      <Stack alignItems="center">
        {SIDES_OF_COIN.toReversed().map((first) => (
          <Text key={first} {...TONES.quiet}>
            {branchText(first, look.size === 'small')}
          </Text>
        ))}
      </Stack>
    );
  const {lives, points} = runAfter(flips);
  return (
    <Stack alignItems="center" marginX={-1}>
      <RunOfCoins
        flips={flips}
        width={RUN_WIDTHS[look.size]}
        noteOf={(paid) => (paid > 0 ? `+${paid}` : '')}
      />
      {lives === 0 && isRare({flips}) ? (
        <Text {...TONES.heading}>{rarityText(chanceOfPoints(points))}</Text>
      ) : (
        <Text {...TONES.quiet}>{stakesText(flips)}</Text>
      )}
    </Stack>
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

export const COIN_SCENE: Scene<CoinRound> = {
  frames: ({flips}) =>
    sum(flips.map((_, index) => flipFrames(index).spin + flipFrames(index).rest)) -
    flipFrames(flips.length - 1).rest,
  isRare,
  Art: Coin,
  Picker: RunSoFar,
};
