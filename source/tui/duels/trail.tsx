import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Throw} from '../../engine/duels/duel.js';
import {type Move, type Outcome, outcomeOf, type RuleSet} from '../../engine/games/moves.js';
import {OUTCOME_MARKS, type SeatNames} from '../../text/duels/duel.js';
import type {Tone} from '../../text/layout/spans.js';
import {widthOf} from '../../text/layout/width.js';
import {moveCode} from '../../text/words.js';
import {OUTCOME_TONES, TONES} from '../colours.js';
import {Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';

/** A style for each move makes a loop stand out. None is green or red, which mean won and lost. */
export const MOVE_TONES: Readonly<Record<Move, Tone>> = {
  rock: 'strong',
  paper: 'cool',
  scissors: 'heading',
  lizard: 'quiet',
  spock: 'plain',
};

/** Between friends, a mark points up for the upper name and down for the lower. */
const WINNING_SIDES: Readonly<Record<Outcome, [string, Tone]>> = {
  win: ['↑', 'player'],
  loss: ['↓', 'opponent'],
  tie: ['=', 'quiet'],
};

const COLUMN_WIDTHS: Readonly<Record<ArtSize, number>> = {small: 3, medium: 3, large: 4};
const LABEL_GAP = 2;

interface Props {
  readonly rules: RuleSet;
  readonly throws: readonly Throw[];
  readonly labels: SeatNames;
  readonly size: ArtSize;
  readonly width: number;
  readonly isFriendly?: boolean;
  /** Adds a row above with each throw's number. */
  readonly isNumbered?: boolean;
  /** How many throws were made before the opponent swapped its tell. */
  readonly swap?: number;
}

/** The trail shows the throws so far, one to a column. The player reads an opponent's tell from it. */
export const Trail = memo(function Trail(props: Props): ReactNode {
  const {rules, throws, labels, size, width, isFriendly, isNumbered, swap} = props;
  const [upper, lower] = isFriendly ? (['player', 'opponent'] as const) : (['opponent', 'player'] as const);
  const rowNames = [
    ...(isNumbered ? ['Throw'] : []),
    labels[upper],
    labels[lower],
    isFriendly ? 'Winner' : 'Result',
  ];
  const columnWidth = rules === 'rps' && size === 'small' ? 2 : COLUMN_WIDTHS[size];
  const room = Math.floor((width - Math.max(...rowNames.map(widthOf)) - LABEL_GAP) / columnWidth);
  const first = Math.max(0, throws.length - room);

  function column(hands: Throw, place: number): ReactNode {
    const outcome = outcomeOf(rules, hands);
    const [mark, markTone] = isFriendly
      ? WINNING_SIDES[outcome]
      : [OUTCOME_MARKS[outcome], OUTCOME_TONES[outcome]];
    const edge = place + 1 === swap && <Text dimColor>│</Text>;
    return (
      <Stack key={place} width={columnWidth}>
        {isNumbered && <Text dimColor>{place + 1}</Text>}
        <Text>
          <Text {...TONES[MOVE_TONES[hands[upper]]]}>{moveCode(rules, hands[upper])}</Text>
          {edge}
        </Text>
        <Text>
          <Text {...TONES[isFriendly ? MOVE_TONES[hands[lower]] : 'plain']}>
            {moveCode(rules, hands[lower])}
          </Text>
          {edge}
        </Text>
        <Text>
          <Text {...TONES[markTone]}>
            {(hands.call ? `${mark}!` : mark).padEnd(moveCode(rules, 'rock').length)}
          </Text>
          {!hands.call && edge}
        </Text>
      </Stack>
    );
  }

  const toCome = '·'.padEnd(columnWidth).repeat(Math.max(0, room - throws.length));
  return (
    <Box columnGap={LABEL_GAP} flexShrink={0}>
      <Text dimColor>{rowNames.join('\n')}</Text>
      <Box alignItems="flex-end">
        {throws.slice(first).map((hands, place) => column(hands, first + place))}
        <Text dimColor>{toCome}</Text>
      </Box>
    </Box>
  );
});
