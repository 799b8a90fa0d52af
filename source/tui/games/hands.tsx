import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type MrpslsRound, scoreHands} from '../../engine/games/modified-rpsls.js';
import {
  type Hands,
  movesOf,
  type Outcome,
  outcomeOf,
  type RuleSet,
  type Seat,
} from '../../engine/games/moves.js';
import {type SeatNames, shortNames} from '../../text/duels/duel.js';
import {reason, SWAP_NOTE, swappedReason, victoriesInBrief} from '../../text/games/rounds.js';
import {nameOf} from '../../text/words.js';
import {FISTS, HANDS} from '../art/hand-sprites.js';
import {draw, mirrored, type Sprite} from '../art/pixels.js';
import {TONES} from '../colours.js';
import {Stack} from '../components/basics.js';
import {OptionRow} from '../components/option-row.js';
import type {Picking, SceneProps, Table} from './table.js';

/** A pump is one shake of the fists. On each of its frames they are lifted by this many pixels. */
const LIFT = [1, 2, 2, 1, 0, 0];
const COUNT = ['One', 'One, two', 'One, two, three'];
export const PUMP_FRAMES = LIFT.length;
export const COUNT_FRAMES = COUNT.length * PUMP_FRAMES;

const SIZES = {
  large: {rows: 12, rest: 2, hasNames: true},
  medium: {rows: 8, rest: 2, hasNames: true},
  small: {rows: 4, rest: 1, hasNames: false},
};
const MOVE_GAPS = {large: 6, medium: 2, small: 2};
export const NAME_WIDTH = 14;

export function ThrowOutcome({outcome}: {outcome: Outcome}): ReactNode {
  if (outcome === 'win') return <Text {...TONES.prize}> You win! </Text>;
  return outcome === 'loss' ? <Text {...TONES.bad}>You lose.</Text> : <Text bold>A tie.</Text>;
}

interface Props extends SceneProps<Hands> {
  readonly rules: RuleSet;
  readonly names: SeatNames;
  /** It is shown once the hands have opened. */
  readonly outcomeLabel?: ReactNode;
  /** It takes the outcome's row until there has been a throw. */
  readonly note?: string;
  /** The children stand between the hands. */
  readonly children?: ReactNode;
}

export function Showdown({rules, names, outcomeLabel, note, round, frame, size, children}: Props): ReactNode {
  const {rows, rest, hasNames} = SIZES[size];
  const opened = frame === undefined ? round : undefined;
  const outcome = opened && outcomeOf(rules, opened);
  const why = opened && (rules === 'mrpsls' ? swappedReason(opened) : reason(rules, opened));
  const top = Math.max(0, rest - (frame === undefined ? 0 : (LIFT[frame % PUMP_FRAMES] ?? 0)));
  const spriteOf = (seat: Seat): Sprite => (opened ? HANDS[size][opened[seat]] : FISTS[size]);
  const label = (seat: Seat): ReactNode => (
    <Box minWidth={FISTS[size][0]?.length} justifyContent="center">
      <Text dimColor>
        {shortNames(names, NAME_WIDTH)[seat] + (opened ? `: ${nameOf(opened[seat])}` : '')}
      </Text>
    </Box>
  );
  return (
    <Stack>
      <Box justifyContent="space-between">
        <Text {...TONES.player} dimColor={outcome === 'loss'}>
          {draw(spriteOf('player'), rows, top)}
        </Text>
        <Text {...TONES.opponent} dimColor={outcome === 'win'}>
          {draw(mirrored(spriteOf('opponent')), rows, top)}
        </Text>
        {/* The children are drawn last, because they may reach into the blank edges of large hands. */}
        <Box position="absolute" width="100%" height={rows} justifyContent="center" alignItems="center">
          {children}
        </Box>
      </Box>
      {hasNames && (
        <Box justifyContent="space-between">
          {label('player')}
          {label('opponent')}
        </Box>
      )}
      {/* The row is laid out from the right, so that a long name cuts the reason short and not the outcome. */}
      <Box flexDirection="row-reverse" justifyContent="center" flexWrap="wrap" height={1} overflowY="hidden">
        {frame !== undefined && <Text>{COUNT[Math.floor(frame / PUMP_FRAMES)]?.padEnd(15)}</Text>}
        {!round && note && <Text dimColor>{note}</Text>}
        {opened && outcomeLabel}
        {opened && <Text>{why ?? `Both chose ${nameOf(opened.player)}`}. </Text>}
      </Box>
    </Stack>
  );
}

/** Says what the highlighted move beats. */
export function beatsText(rules: RuleSet, cursor: Picking['cursor']): string {
  return victoriesInBrief(rules, movesOf(rules).find((move) => move === cursor) ?? 'rock');
}

function ScoredOutcome({hands}: {hands: Hands}): ReactNode {
  const outcome = outcomeOf('mrpsls', hands);
  if (outcome === 'loss') return <ThrowOutcome outcome="loss" />;
  return (
    <Text
      {...TONES[outcome === 'win' ? 'prize' : 'inverse']}
    >{` ${outcome === 'win' ? 'Win' : 'Tie'} +${scoreHands(hands)} `}</Text>
  );
}

export const HANDS_TABLE: Table<MrpslsRound> = {
  frames: () => COUNT_FRAMES,
  isRare: () => false,
  Scene: (props) => (
    <Showdown
      {...props}
      rules="mrpsls"
      note={SWAP_NOTE}
      names={{player: 'You', opponent: 'Computer'}}
      outcomeLabel={props.round && <ScoredOutcome hands={props.round} />}
    />
  ),
  Picker: ({cursor, chosen, size}) => (
    <Stack alignItems="center">
      <OptionRow
        options={movesOf('mrpsls').map((value) => ({value, label: nameOf(value)}))}
        chosen={chosen}
        gap={MOVE_GAPS[size]}
      />
      <Text>{beatsText('mrpsls', cursor)}</Text>
    </Stack>
  ),
};
