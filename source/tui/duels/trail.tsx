import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Throw} from '../../engine/duels/duel.js';
import {type Move, type Outcome, outcomeOf, type RuleSet} from '../../engine/games/moves.js';
import {OUTCOME_MARKS, type SeatNames} from '../../text/duels/duel.js';
import type {Tone} from '../../text/layout/spans.js';
import {moveCode} from '../../text/words.js';
import {OUTCOME_TONES, TONES} from '../colours.js';
import {Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';

/** A colour for each move makes a loop stand out. */
export const MOVE_TONES: Readonly<Record<Move, Tone>> = {
  rock: 'strong',
  paper: 'cool',
  scissors: 'heading',
  lizard: 'bad',
  spock: 'plain',
};

/** Between friends, a mark points up for the upper name and down for the lower. */
const WINNING_SIDES: Readonly<Record<Outcome, [string, Tone]>> = {
  win: ['↑', 'player'],
  loss: ['↓', 'opponent'],
  tie: ['=', 'quiet'],
};

/** This is more throws than the widest stage can show. */
const MOST_THROWS = 22;

interface Props {
  readonly rules: RuleSet;
  readonly throws: readonly Throw[];
  readonly labels: SeatNames;
  readonly size: ArtSize;
  readonly isFriendly?: boolean;
  /** How many throws were made before the opponent swapped its tell. */
  readonly swap?: number;
}

/** The trail shows the throws so far, one to a column. The player reads an opponent's tell from it. */
export const Trail = memo(function Trail(props: Props): ReactNode {
  const {rules, throws, labels, size, isFriendly, swap} = props;
  const [upper, lower] = isFriendly ? (['player', 'opponent'] as const) : (['opponent', 'player'] as const);

  function column(hands: Throw, place: number): ReactNode {
    const outcome = outcomeOf(rules, hands);
    const [mark, markTone] = isFriendly
      ? WINNING_SIDES[outcome]
      : [OUTCOME_MARKS[outcome], OUTCOME_TONES[outcome]];
    const edge = place + 1 === swap && <Text dimColor>│</Text>;
    return (
      <Stack key={place} width={rules === 'rps' && size === 'small' ? 2 : 3}>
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

  const columns = throws.map(column).slice(-MOST_THROWS);
  // The columns are laid out from the newest, so that the oldest are the ones that wrap out of sight.
  const latest = {
    flexDirection: 'row-reverse',
    justifyContent: 'flex-end',
    height: 3,
    overflowY: 'hidden',
  } as const;
  return (
    <Box columnGap={2} flexShrink={0}>
      <Stack>
        <Text dimColor>{[labels[upper], labels[lower], isFriendly ? 'Winner' : 'Result'].join('\n')}</Text>
      </Stack>
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap" rowGap={1} {...latest}>
        {columns.reverse()}
      </Box>
    </Box>
  );
});
