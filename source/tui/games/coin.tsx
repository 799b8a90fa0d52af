import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {
  BRANCHES,
  type CoinRound,
  chanceOfPoints,
  runAfter,
  type Side,
} from '../../engine/games/coin-flips.js';
import {range, sum} from '../../engine/lists.js';
import {initialsOf, stakes} from '../../text/rounds.js';
import {beside, joined, type Line, line} from '../../text/spans.js';
import {capitalised, counted, oneIn} from '../../text/words.js';
import {draw, type Sprite, sprite} from '../art/pixels.js';
import {sparkles} from '../art/sparkles.js';
import {TONES} from '../colours.js';
import {Lines} from '../components/lines.js';
import {award} from './award.js';
import type {SceneProps, Table} from './table.js';

/** How open the coin is on each frame in the air. */
const SPIN = [0.55, 0, 0.7, 0.85, 0, 0.55];
const RARE_BELOW = 1 / 12;

/** The flips that have landed, and how far the coin in the air, if any, has got. */
function progressOf({round, frame}: SceneProps<CoinRound>): {
  flips: readonly Side[];
  spun: number | undefined;
} {
  const {landed, spun} = frame === undefined ? {} : flipsAt(frame);
  return {flips: round?.flips.slice(0, landed) ?? [], spun};
}

function Coin(props: SceneProps<CoinRound>): ReactNode {
  const {twinkle, layout} = props;
  const {flips, spun} = progressOf(props);
  const diameter = layout.coinPixels;
  const coin =
    spun === undefined
      ? coinSprite(diameter, 1, flips.at(-1))
      : coinSprite(diameter, SPIN[spun] ?? 0, undefined);
  const indent = 2 * layout.gap;
  const width = layout.stageWidth - diameter - 2 - 2 * indent;
  const confetti = (side: number): Line[] =>
    twinkle === undefined ? [] : sparkles(width, 1 + layout.gap, twinkle, side);
  const rarity =
    twinkle === undefined ? [] : [line(`A ${oneIn(chanceOfPoints(runAfter(flips).points))} run!`, 'heading')];
  return (
    <Box gap={2 + indent} paddingLeft={indent} flexGrow={1} alignItems="center">
      <Text {...TONES.gold}>{draw(coin, diameter / 2)}</Text>
      <Lines lines={[...confetti(0), ...liveRule(flips), ...rarity, ...(layout.gap ? confetti(1) : [])]} />
    </Box>
  );
}

/** Only the rule that the first flip chose. */
function liveRule(flips: readonly Side[]): Line[] {
  const [first] = flips;
  if (!first) return [line('The first flip decides'), line('which side pays.')];
  const {points, lives} = runAfter(flips);
  const {pays = '', ends = ''} = stakes(flips) ?? {};
  const rule = line(`${capitalised(pays)}.`);
  if (lives === 0) return [rule, line(`${capitalised(first)} ended the run.`, 'quiet'), award(points)];
  return [rule, line(`${capitalised(ends)}.`, 'strong'), line(`${counted(points, 'point')} so far`, 'quiet')];
}

/** The run as a row of coins. A long one closes ranks and wraps, and keeps its newest flips in view. */
function Run(props: SceneProps<CoinRound>): ReactNode {
  const {stageWidth: width, pickerRows} = props.layout;
  const {flips} = progressOf(props);
  const [first = 'heads'] = flips;
  const coins = initialsOf(flips).map((letter, index) => ({letter, isPaid: flips[index] !== first}));
  const size = [5, 3].find((each) => (each + 1) * coins.length <= width + 1 - 2 * props.layout.gap);
  if (!size) {
    const letters = coins.map(({letter, isPaid}) => line(letter, isPaid ? 'heading' : 'plain'));
    const room = width * pickerRows;
    const shown = letters.length > room ? [line('…'), ...letters.slice(1 - room)] : letters;
    return (
      <Lines
        lines={range(0, pickerRows - 1).map((row) => joined(...shown.slice(row * width, (row + 1) * width)))}
      />
    );
  }
  const [edge, pad] = ['─'.repeat(size - 2), ' '.repeat((size - 3) / 2)];
  const drawn = coins.map(({letter, isPaid}, index) => {
    const tone = isPaid ? 'gold' : 'quiet';
    const caption = isPaid
      ? line(`${pad}+${BRANCHES[first].points}`, 'strong')
      : line(index === 0 ? (size > 3 ? 'first' : '1st') : `${pad} x`, 'quiet');
    return [
      line(`╭${edge}╮`, tone),
      joined(line(`│${pad}`, tone), line(letter, 'strong'), line(`${pad}│`, tone)),
      line(`╰${edge}╯`, tone),
      caption,
    ];
  });
  return (
    <Box paddingLeft={2 * props.layout.gap}>
      <Lines lines={drawn.length > 0 ? beside(drawn, size + 1) : []} />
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

export const COIN_TABLE: Table<CoinRound> = {
  shortName: 'Coin',
  brief: ({flips}) => (flips.length > 9 ? `${flips.length} flips` : initialsOf(flips).join('')),
  frames: ({flips}) =>
    sum(flips.map((_, index) => flipFrames(index).spin + flipFrames(index).rest)) -
    flipFrames(flips.length - 1).rest,
  Scene: Coin,
  isRare: ({flips}) => chanceOfPoints(runAfter(flips).points) < RARE_BELOW,
  Picker: Run,
};
