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
import {draw, turned} from '../art/pixels.js';
import {TONES} from '../colours.js';
import {Award, Stack} from '../components/basics.js';
import type {SceneProps, Table} from './table.js';

/** On each frame of a spin, the coin faces the player this much: 0 is edge-on and 1 is face-on. */
const SPIN = [0.55, 0, 0.7, 0.85, 0, 0.55];
const RARE_BELOW = 1 / 12;

export function flipsLanded(round: CoinRound | undefined, frame: number | undefined): readonly Side[] {
  return round?.flips.slice(0, frame === undefined ? undefined : flipsAt(frame).landed) ?? [];
}

function isRare({flips}: Pick<CoinRound, 'flips'>): boolean {
  return chanceOfPoints(runAfter(flips).points) < RARE_BELOW;
}

/** The words keep this much room, so that the coin holds still as they change. */
const WORDS_WIDTH = 22;

export function Coin({round, frame, size}: SceneProps<CoinRound>): ReactNode {
  const flips = flipsLanded(round, frame);
  const spun = frame === undefined ? undefined : flipsAt(frame).spun;
  const faces = COIN_FACES[size];
  const coin =
    spun === undefined ? faces[flips.at(-1) ?? 'unflipped'] : turned(faces.unflipped, SPIN[spun] ?? 0);
  return (
    <Box columnGap={size === 'large' ? 4 : 2} flexGrow={1} justifyContent="center" alignItems="center">
      <Text {...TONES.gold}>{draw(coin)}</Text>
      <Stack width={WORDS_WIDTH} height={4}>
        <LiveRule flips={flips} />
      </Stack>
    </Box>
  );
}

/** Shows only the rule of the branch that the first flip chose. */
function LiveRule({flips}: {flips: readonly Side[]}): ReactNode {
  const [first] = flips;
  if (!first) return <Text>{'The first flip decides\nwhich side pays, and\nwhich ends the run.'}</Text>;
  const {points, lives} = runAfter(flips);
  const {pays = '', ends = ''} = stakes(flips) ?? {};
  return (
    <>
      <Text>{capitalised(pays)}.</Text>
      {lives > 0 ? (
        <Text bold>{capitalised(ends)}</Text>
      ) : (
        <Text dimColor>{`Ended by ${BRANCHES[first].lives} more ${first}.`}</Text>
      )}
      {lives > 0 ? <Text dimColor>{counted(points, 'point')} so far</Text> : <Award won={points} />}
      {lives === 0 && isRare({flips}) && <Text {...TONES.heading}>{rarityText(chanceOfPoints(points))}</Text>}
    </>
  );
}

/** Longer odds than these would not fit beside the coin. */
const RAREST_TOLD = 1e-6;

function rarityText(chance: number): string {
  return chance < RAREST_TOLD ? 'One in millions!' : `A ${oneIn(chance)} run!`;
}

/** Both ways that a run can go, for a player who has not flipped yet. */
function Branches(): ReactNode {
  return (
    <Stack alignItems="center">
      {SIDES_OF_COIN.toReversed().map((first) => (
        <Text key={first}>{`${capitalised(first)} first: ${stakes([first])?.pays}.`}</Text>
      ))}
    </Stack>
  );
}

const RUN = {columns: 38, coinWidths: [4, 2]};

/** Draws the run with what each flip paid under it. A very long run is two rows of letters, with the newest in view. */
function RowOfCoins({round, frame}: SceneProps<CoinRound>): ReactNode {
  const flips = flipsLanded(round, frame);
  const [first] = flips;
  if (!first) return round ? null : <Branches />;
  const coins = initialsOf(flips).map((letter, place) => ({letter, place, isPaid: flips[place] !== first}));
  const width = RUN.coinWidths.find((each) => each * coins.length <= RUN.columns) ?? 1;
  const isRoomy = width > 2;
  return (
    <Box alignSelf="center" width={RUN.columns} flexWrap="wrap">
      {coins.slice(-2 * RUN.columns).map(({letter, place, isPaid}) => (
        <Stack key={place} width={width}>
          <Text {...TONES[isPaid ? 'gilded' : 'plain']}>{isRoomy ? `(${letter})` : letter}</Text>
          {width > 1 && isPaid && <Text bold>{`${isRoomy ? '+' : ''}${BRANCHES[first].points}`}</Text>}
          {isRoomy && !isPaid && <Text dimColor>{place === 0 ? '1st' : ' 0'}</Text>}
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
  frames: ({flips}) =>
    sum(flips.map((_, index) => flipFrames(index).spin + flipFrames(index).rest)) -
    flipFrames(flips.length - 1).rest,
  Scene: Coin,
  isRare,
  Picker: RowOfCoins,
};
