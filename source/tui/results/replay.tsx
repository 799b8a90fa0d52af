import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Throw} from '../../engine/duels/duel.js';
import {outcomeOf, type RuleSet} from '../../engine/games/moves.js';
import {OUTCOME_MARKS, type SeatNames} from '../../text/duels/duel.js';
import {moveCode} from '../../text/words.js';
import {OUTCOME_TONES, TONES} from '../colours.js';
import {Stack} from '../components/basics.js';
import {MOVE_TONES} from '../duels/trail.js';
import type {ArtSize} from '../layout.js';

/** Only the latest throws of a very long duel are shown. */
const MOST_THROWS = 40;
/** This leaves two spaces after the longest label, counting the one that each throw begins with. */
export const LABEL_WIDTH = 9;

interface Props {
  readonly rules: RuleSet;
  readonly throws: readonly Throw[];
  readonly labels: SeatNames;
  /** The throws at these indexes are marked as slips. */
  readonly slips?: readonly number[];
  /** The opponent swapped its tell after this many throws. */
  readonly swap?: number;
  /** Adds a row above with each throw's number. */
  readonly isNumbered?: boolean;
  readonly size?: ArtSize;
}

/**
 * Shows a finished duel in two rows that wrap: the opponent's moves, and under them the player's moves with
 * their outcomes. A call is in brackets, as it is in the share text.
 */
export function Replay({rules, throws, labels, slips = [], swap, isNumbered, size}: Props): ReactNode {
  const isRoomy = size === 'large';
  function column(thrown: Throw, index: number): ReactNode {
    const outcome = outcomeOf(rules, thrown);
    const isSlip = slips.includes(index);
    // Without a spare column, a call's closing bracket takes the space before the next throw.
    const opening = thrown.call === 1 ? '(' : !isRoomy && throws[index - 1]?.callOutcome ? ')' : ' ';
    const closing = thrown.callOutcome ? ')' : ' ';
    return (
      <Text key={index}>
        {isNumbered && <Text dimColor>{` ${index + 1}\n`}</Text>}
        {index === swap ? '│' : ' '}
        <Text {...TONES[isSlip ? 'bad' : MOVE_TONES[thrown.opponent]]}>
          {moveCode(rules, thrown.opponent) + (isSlip ? '*' : '')}
        </Text>
        {`\n${opening}${moveCode(rules, thrown.player)}`}
        <Text {...TONES[OUTCOME_TONES[outcome]]}>{OUTCOME_MARKS[outcome]}</Text>
        {(isRoomy || (thrown.callOutcome && index === throws.length - 1)) && closing}
      </Text>
    );
  }
  return (
    <Box flexShrink={0}>
      <Stack width={LABEL_WIDTH}>
        {isNumbered && <Text dimColor>Throw</Text>}
        <Text dimColor>{labels.opponent}</Text>
        <Text bold>{labels.player}</Text>
      </Stack>
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap" rowGap={isRoomy ? 1 : 0}>
        {throws.map(column).slice(-MOST_THROWS)}
      </Box>
    </Box>
  );
}
