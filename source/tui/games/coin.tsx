import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type CoinRound, runAfter, SIDES_OF_COIN, type Side} from '../../engine/games/coin-flips.js';
import {sum} from '../../engine/lists.js';
import {initialsOf, stakes} from '../../text/rounds.js';
import {stressed} from '../colours.js';
import {Award} from './award.js';
import {draw, type Sprite, sprite} from './pixels.js';
import type {PickerProps, SceneProps, Table} from './table.js';

/** How open the coin is on each frame in the air. */
const SPIN = [0.55, 0, 0.7, 0.85, 0, 0.55];
const TRAIL_ROWS = 3;

function Coin({round, frame, layout}: SceneProps<CoinRound>): ReactNode {
  const {landed, spun} = frame === undefined ? {} : flipsAt(frame);
  const flips = round?.flips.slice(0, landed) ?? [];
  const diameter = layout.coinPixels;
  const coin =
    spun === undefined
      ? coinSprite(diameter, 1, flips.at(-1))
      : coinSprite(diameter, SPIN[spun] ?? 0, undefined);
  const indent = 2 * layout.gap;
  const width = layout.stageWidth - diameter - 2 - 2 * indent;
  const {points, lives} = runAfter(flips);
  const {pays, ends} = stakes(flips) ?? {};

  return (
    <Box gap={2 + indent} paddingLeft={indent} flexGrow={1} alignItems="center">
      <Text color="yellow">{draw(coin, diameter / 2)}</Text>
      <Box flexDirection="column" width={width} gap={layout.gap}>
        <Trail flips={flips} width={width} />
        {lives === 0 ? (
          <Box flexDirection="column">
            <Text dimColor>
              {`${flips.length} flips, ${pays}`.length > width ? pays : `${flips.length} flips, ${pays}`}
            </Text>
            <Award points={points} />
          </Box>
        ) : (
          <Box flexDirection="column">
            <Text>{pays ? `${pays} (+${points})` : 'The first flip'}</Text>
            <Text dimColor={!!pays}>{ends ?? 'sets the stakes'}</Text>
          </Box>
        )}
      </Box>
    </Box>
  );
}

/** A long run closes ranks and wraps. One too long even for that keeps its newest flips in view. */
function Trail({flips, width}: {readonly flips: readonly Side[]; readonly width: number}): ReactNode {
  const letters = initialsOf(flips);
  const all = letters.join(2 * flips.length <= width ? ' ' : '');
  const room = width * TRAIL_ROWS;
  const text = all.length > room ? `…${all.slice(1 - room)}` : all;
  const rows = text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\n');
  // Every second piece is the side that pays.
  const pieces = rows.split(letters[0] === 'H' ? /(T+)/ : /(H+)/);
  return (
    <Text>
      {pieces.map((piece, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: pieces only ever grow at the end
        <Text key={index} {...stressed(index % 2 ? 'good' : 'plain')}>
          {piece}
        </Text>
      ))}
      {text === '' && ' '}
    </Text>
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

/** A disc with its letter cut out. `openness` runs from 0, edge-on, to 1, face-on. */
function coinSprite(diameter: number, openness: number, side: Side | undefined): Sprite {
  const face = side ? (diameter > 12 ? LARGE_FACES : SMALL_FACES)[side] : [];
  const radius = diameter / 2;
  const squeeze = Math.max(openness, 1.2 / radius);
  const offsets = Array.from({length: diameter}, (_, pixel) => pixel + 0.5 - radius);
  return offsets.map((y) =>
    offsets
      .map((column) => {
        const x = column / squeeze;
        const row = face[Math.floor(y + face.length / 2)] ?? '';
        return Math.hypot(x, y) <= radius && row[Math.floor(x + row.length / 2)] !== '#' ? '#' : '.';
      })
      .join(''),
  );
}

/** A run starts slowly and gathers speed, so that a long one stays a pleasure. */
function flipFrames(index: number): {spin: number; rest: number} {
  if (index < 4) return {spin: 6, rest: 3};
  return index < 10 ? {spin: 3, rest: 2} : {spin: 1, rest: 1};
}

/** How many flips have landed by this frame, and how far the coin in the air, if any, has got. */
function flipsAt(frame: number): {landed: number; spun: number | undefined} {
  for (let index = 0, left = frame; ; index++) {
    const {spin, rest} = flipFrames(index);
    if (left < spin) return {landed: index, spun: left};
    if (left < spin + rest) return {landed: index + 1, spun: undefined};
    left -= spin + rest;
  }
}

function Branches({layout}: PickerProps): ReactNode {
  return (
    <Box flexDirection="column" alignItems="center" gap={layout.gap} paddingTop={1 - layout.gap}>
      {SIDES_OF_COIN.toReversed().map((first) => {
        const {pays, ends} = stakes([first]) ?? {};
        return (
          <Text key={first}>
            First {first}:{' '}
            <Text dimColor>{layout.isCompact ? pays : `${pays}, and\n             ${ends}`}</Text>
          </Text>
        );
      })}
    </Box>
  );
}

export const COIN_TABLE: Table<CoinRound> = {
  shortName: 'Coin',
  brief: ({flips}) => (flips.length > 9 ? `${flips.length} flips` : initialsOf(flips).join('')),
  frames: ({flips}) =>
    sum(flips.map((_, index) => flipFrames(index).spin + flipFrames(index).rest)) -
    flipFrames(flips.length - 1).rest,
  Scene: Coin,
  Picker: Branches,
};
