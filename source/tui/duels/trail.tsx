import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Throw} from '../../engine/duels/duel.js';
import {type Move, type Outcome, outcomeOf, type RuleSet, type Seat} from '../../engine/games/moves.js';
import {itemAt} from '../../engine/lists.js';
import {OUTCOME_MARKS, type SeatNames} from '../../text/duels/duel.js';
import type {Tone} from '../../text/layout/spans.js';
import {widthOf} from '../../text/layout/width.js';
import {moveCode} from '../../text/words.js';
import {Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';
import {TONES} from '../palette.js';

/** A style for each move makes a loop stand out. None is green or red, which mean won and lost. */
const MOVE_TONES: Readonly<Record<Move, Tone>> = {
  rock: 'strong',
  paper: 'figure',
  scissors: 'heading',
  lizard: 'quiet',
  spock: 'plain',
};

const OUTCOME_TONES: Readonly<Record<Outcome, Tone>> = {win: 'good', loss: 'bad', tie: 'quiet'};

/** Between friends, a mark points up for the upper name and down for the lower. */
const WINNING_SIDES: Readonly<Record<Outcome, [string, Tone]>> = {
  win: ['↑', 'good'],
  loss: ['↓', 'good'],
  tie: ['=', 'quiet'],
};

const COLUMN_WIDTHS: Readonly<Record<ArtSize, number>> = {small: 3, medium: 3, large: 4};
const LABEL_GAP = 2;

export interface ThrowsProps {
  readonly rules: RuleSet;
  readonly throws: readonly Throw[];
  readonly labels: SeatNames;
  readonly isFriendly?: boolean;
  /** Adds a row above with each throw's number. */
  readonly isNumbered?: boolean;
  /** How many throws were made before the opponent swapped its tell. */
  readonly swap?: number;
  /** The indexes of the throws on which the opponent slipped. They are told only after the match. */
  readonly slips?: readonly number[];
}

/** The opponent is on top, where its tell is easiest to read. Friends are in the order of their keys. */
function seatsOf({isFriendly}: ThrowsProps): readonly [upper: Seat, lower: Seat] {
  return isFriendly ? ['player', 'opponent'] : ['opponent', 'player'];
}

export function rowNamesOf(props: ThrowsProps): string[] {
  return [
    ...(props.isNumbered ? ['Throw'] : []),
    ...seatsOf(props).map((seat) => props.labels[seat]),
    props.isFriendly ? 'Winner' : 'Result',
  ];
}

interface ColumnProps extends ThrowsProps {
  readonly place: number;
  readonly width: number;
  readonly marksCalls: boolean;
}

/** Draws the throw at index `place`: both moves and the result, one under another. */
export function ThrowColumn({place, width, marksCalls, ...props}: ColumnProps): ReactNode {
  const {rules, throws, isFriendly, isNumbered, swap, slips} = props;
  const [upper, lower] = seatsOf(props);
  const hands = itemAt(throws, place);
  const outcome = outcomeOf(rules, hands);
  const [mark, markTone] = isFriendly
    ? WINNING_SIDES[outcome]
    : [OUTCOME_MARKS[outcome], OUTCOME_TONES[outcome]];
  // Numbers that fill their columns would run together, so only every fifth of those is shown.
  const number = String(place + 1);
  const isSlip = slips?.includes(place);
  const cell = (text: string, tone: Tone): ReactNode => (
    <Text>
      <Text {...TONES[tone]}>{text.padEnd(width - 1)}</Text>
      {place + 1 === swap && text.length < width && <Text {...TONES.quiet}>│</Text>}
    </Text>
  );
  return (
    <Stack width={width}>
      {isNumbered && (
        <Text {...TONES.quiet}>{number.length < width || (place + 1) % 5 === 0 ? number : ' '}</Text>
      )}
      {cell(moveCode(rules, hands[upper]) + (isSlip ? '*' : ''), isSlip ? 'bad' : MOVE_TONES[hands[upper]])}
      {cell(moveCode(rules, hands[lower]), isFriendly ? MOVE_TONES[hands[lower]] : 'plain')}
      {cell(hands.call && marksCalls ? `${mark}!` : mark, markTone)}
    </Stack>
  );
}

interface Props extends ThrowsProps {
  readonly size: ArtSize;
  readonly width: number;
}

/** The trail shows the latest throws, one to a column. The player reads an opponent's tell from it. */
export const Trail = memo(function Trail({size, width, ...props}: Props): ReactNode {
  const {rules, throws} = props;
  const rowNames = rowNamesOf(props);
  const columnWidth = rules === 'rps' && size === 'small' ? 2 : COLUMN_WIDTHS[size];
  const room = Math.floor((width - Math.max(...rowNames.map(widthOf)) - LABEL_GAP) / columnWidth);
  const toCome = '·'.padEnd(columnWidth).repeat(Math.max(0, room - throws.length));
  return (
    <Box columnGap={LABEL_GAP} flexShrink={0}>
      <Text {...TONES.quiet}>{rowNames.join('\n')}</Text>
      <Box alignItems="flex-end">
        {[...throws.keys()].slice(-room).map((place) => (
          <ThrowColumn
            key={place}
            {...props}
            place={place}
            width={columnWidth}
            marksCalls={columnWidth > '+!'.length}
          />
        ))}
        <Text {...TONES.quiet}>{toCome}</Text>
      </Box>
    </Box>
  );
});
