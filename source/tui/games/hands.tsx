import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {MrpslsRound} from '../../engine/games/modified-rpsls.js';
import {type Hands, MOVES, type Move, movesOf, type RuleSet, type Seat} from '../../engine/games/moves.js';
import {type SeatNames, shortNames} from '../../text/duels/duel.js';
import {SWAP_NOTE, victoriesInBrief} from '../../text/games/rounds.js';
import {nameOf} from '../../text/words.js';
import {textSprite} from '../art/big-text.js';
import {FISTS, HANDS} from '../art/hand-sprites.js';
import {Pixels} from '../art/pixels.js';
import {mirrored, type Sprite, scaled} from '../art/sprite.js';
import {Stack} from '../components/basics.js';
import {OptionRow} from '../components/option-row.js';
import type {Look} from '../layout.js';
import {HAND_INKS, PALETTE, TONES} from '../palette.js';
import type {Picking, Scene, SceneProps} from './scene.js';

/** A pump is one shake of the fists. On each of its frames they are lifted by this many pixels. */
const LIFT = [1, 2, 2, 1, 0, 0];
const COUNT = ['One', 'One, two', 'One, two, three'];
export const PUMP_FRAMES = LIFT.length;
export const COUNT_FRAMES = COUNT.length * PUMP_FRAMES;

/** The words keep the same width, so that they hold still where they are centred. */
export function countAt(frame: number): string {
  return (COUNT[Math.floor(frame / PUMP_FRAMES)] ?? '').padEnd(COUNT.at(-1)?.length ?? 0);
}

/** A hand rests `rest` pixels down its rows. Its name may have `nameWidth` columns. */
const SIZES = {
  large: {rows: 12, rest: 2, queryScale: 3, nameWidth: 18},
  medium: {rows: 8, rest: 2, queryScale: 2, nameWidth: 11},
  small: {rows: 4, rest: 1, queryScale: 1, nameWidth: 11},
};

interface HandProps {
  readonly seat: Seat;
  readonly name: string;
  /** A hand that is `unknown` has not been chosen. One with no move is a fist. */
  readonly move: Move | 'unknown' | undefined;
  readonly lift: number;
  readonly look: Look;
}

const Hand = memo(function Hand({seat, name, move, lift, look: {size, isFilled}}: HandProps): ReactNode {
  const {rows, rest, queryScale} = SIZES[size];
  const facing = (sprite: Sprite): Sprite => (seat === 'player' ? sprite : mirrored(sprite));
  const sprite =
    move === 'unknown' ? scaled(textSprite('?'), queryScale) : facing(move ? HANDS[size][move] : FISTS[size]);
  const top = move === 'unknown' ? rows - Math.floor(sprite.length / 2) : Math.max(0, rest - lift);
  // A small hand is hard to make out, so its one row of words goes to the move.
  const words = move && move !== 'unknown' ? [...(size === 'small' ? [] : [name]), nameOf(move)] : [name];
  return (
    <Stack flexGrow={1} flexBasis={0} alignItems="center">
      <Pixels sprite={sprite} inks={HAND_INKS[seat]} isFilled={isFilled} rows={rows} top={top} />
      <Text color={PALETTE[seat]}>{words.join(': ')}</Text>
    </Stack>
  );
});

interface Props extends SceneProps<Hands> {
  readonly names: SeatNames;
  /** The children stand between the hands. */
  readonly children?: ReactNode;
}

/** Two fists shake, and open. Before that, the player's hand shows the `cursor`'s move, if there is one. */
export function Showdown({names, round, frame, cursor, look, children}: Props): ReactNode {
  const preview = MOVES.find((move) => move === cursor);
  const waiting = preview && ({player: preview, opponent: 'unknown'} as const);
  const moves = frame === undefined ? (round ?? waiting) : undefined;
  const lift = frame === undefined ? 0 : (LIFT[frame % PUMP_FRAMES] ?? 0);
  const labels = shortNames(names, SIZES[look.size].nameWidth);
  return (
    <Box width="100%" flexShrink={0}>
      <Hand seat="player" name={labels.player} move={moves?.player} lift={lift} look={look} />
      {children}
      <Hand seat="opponent" name={labels.opponent} move={moves?.opponent} lift={lift} look={look} />
    </Box>
  );
}

/** Says what the highlighted move beats. */
export function beatsText(rules: RuleSet, cursor: Picking['cursor']): string {
  return `${victoriesInBrief(rules, movesOf(rules).find((move) => move === cursor) ?? 'rock')}.`;
}

const OPTIONS = MOVES.map((value) => ({value, label: nameOf(value)}));
const OPTION_GAPS = {large: 4, medium: 1, small: 0};

export const HANDS_SCENE: Scene<MrpslsRound> = {
  frames: () => COUNT_FRAMES,
  wordsAt: countAt,
  isRare: () => false,
  Art: (props) => <Showdown {...props} names={{player: 'You', opponent: 'Computer'}} />,
  Picker: ({cursor, chosen, look}) => (
    <Stack alignItems="center" marginX={-1}>
      <OptionRow options={OPTIONS} chosen={chosen} gap={OPTION_GAPS[look.size]} />
      <Text>{beatsText('mrpsls', cursor)}</Text>
      <Text {...TONES.quiet}>{SWAP_NOTE}</Text>
    </Stack>
  ),
};
