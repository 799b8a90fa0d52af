import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {type DiceRound, payout, SUMS, sumOf} from '../../engine/games/number-guess.js';
import {itemAt} from '../../engine/lists.js';
import {dieSprite} from '../art/die-sprite.js';
import {Pixels} from '../art/pixels.js';
import {turned} from '../art/sprite.js';
import {Stack} from '../components/basics.js';
import {Option} from '../components/option-row.js';
import {DIE_INKS, PALETTE, TONES} from '../palette.js';
import type {PickerProps, Scene, SceneProps} from './scene.js';

/** The dice land on these frames. The second lands later, for suspense. */
const DIE_LANDS = [9, 15] as const;
/** Each face is next to the one before it, as on a real die. */
const TUMBLE = [3, 6, 2, 4, 1, 5];
/** How many pixels a die is above the table, by the frames left until it lands. */
const BOUNCE = [0, 0, 1, 1, 0, 1, 2, 2, 1, 0, 1, 2, 2, 2, 1, 0];
/** How far a tumbling die faces the player, on each frame in turn. */
const OPENNESS = [0.85, 1, 0.5];

/** A die rests `rest` pixels down its rows. A tumbling one rolls in, `roll` columns for each frame that it has left. */
const SIZES = {
  large: {rows: 13, rest: 2, gap: 6, roll: 0.9},
  medium: {rows: 9, rest: 2, gap: 4, roll: 0.5},
  small: {rows: 5, rest: 1, gap: 3, roll: 0.3},
};

const UNROLLED_INKS = {'#': PALETTE.onFelt};

const Die = memo(function Die({
  index,
  round,
  frame,
  look,
}: SceneProps<DiceRound> & {index: 0 | 1}): ReactNode {
  const {rows, rest, roll} = SIZES[look.size];
  const framesLeft = frame === undefined ? 0 : Math.max(0, DIE_LANDS[index] - frame);
  const tumbling = itemAt(TUMBLE, (framesLeft + 3 * index) % TUMBLE.length);
  const sprite =
    framesLeft > 0
      ? turned(dieSprite(tumbling, look.size), itemAt(OPENNESS, framesLeft % OPENNESS.length))
      : dieSprite(round?.dice[index], look.size);
  const shift = Math.floor(framesLeft * roll) * (index === 0 ? -1 : 1);
  return (
    <Box marginLeft={shift} marginRight={-shift}>
      <Pixels
        sprite={sprite}
        inks={round ? DIE_INKS : UNROLLED_INKS}
        isFilled={look.isFilled}
        rows={rows}
        top={Math.max(0, rest - (BOUNCE[framesLeft] ?? 0))}
      />
    </Box>
  );
});

export function Dice({round, frame, look}: SceneProps<DiceRound>): ReactNode {
  return (
    <Box columnGap={SIZES[look.size].gap} flexShrink={0}>
      <Die index={0} round={round} frame={frame} look={look} />
      <Die index={1} round={round} frame={frame} look={look} />
    </Box>
  );
}

const SUM_WIDTHS = {large: 6, medium: 4, small: 3};
/** A payout of this many points or more stands out. */
const GOOD_PAYOUT = 5;

/** The Pays row slides with the guess, which teaches the scoring without a page of help. */
function GuessPicker({cursor, chosen, look}: PickerProps<DiceRound>): ReactNode {
  const width = SUM_WIDTHS[look.size];
  const pays = (sum: number): ReactNode => {
    const paid = payout(Number(cursor), sum);
    return (
      <Text key={sum} {...TONES[paid >= GOOD_PAYOUT ? 'figure' : 'quiet']}>
        {String(paid).padStart(width)}
      </Text>
    );
  };
  // An option is as wide as its column, or wider, so the chosen one is laid over the row.
  const place = SUMS.indexOf(Number(chosen));
  return (
    <Stack alignItems="center">
      <Box>
        <Text {...TONES.quiet}>{'Sum\nPays'}</Text>
        <Stack paddingRight={1}>
          <Text>{SUMS.map((sum) => String(sum).padStart(width)).join('')}</Text>
          <Text>{SUMS.map(pays)}</Text>
          {place >= 0 && (
            <Box position="absolute" marginLeft={(place + 1) * width - String(chosen).length - 1}>
              <Option label={String(chosen)} isChosen />
            </Box>
          )}
        </Stack>
      </Box>
      <Text {...TONES.quiet}>{`What each sum pays, if you guess ${cursor}.`}</Text>
    </Stack>
  );
}

export const DICE_SCENE: Scene<DiceRound> = {
  frames: () => DIE_LANDS[1],
  isRare: ({guess, dice}) => guess === sumOf(dice),
  Art: Dice,
  Picker: GuessPicker,
};
