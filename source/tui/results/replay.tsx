import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Throw} from '../../engine/duels/duel.js';
import {outcomeOf, type RuleSet} from '../../engine/games/moves.js';
import {OUTCOME_MARKS, type SeatNames} from '../../text/duels/duel.js';
import {moveCode} from '../../text/words.js';
import {OUTCOME_TONES, TONES} from '../colours.js';
import {Stack} from '../components/basics.js';
import {MOVE_TONES} from '../duels/trail.js';

/** Only the latest throws of a very long duel are shown. */
const MOST_THROWS = 40;
const LABEL_WIDTH = 8;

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
}

/**
 * Shows a finished duel in two rows that wrap: the opponent's moves, and under them the player's moves with
 * their outcomes. A call is in brackets, as it is in the share text.
 */
export function Replay({rules, throws, labels, slips = [], swap, isNumbered}: Props): ReactNode {
  function column(thrown: Throw, index: number): ReactNode {
    const outcome = outcomeOf(rules, thrown);
    const isSlip = slips.includes(index);
    const bracket = thrown.call === 1 ? '(' : throws[index - 1]?.callOutcome ? ')' : ' ';
    return (
      <Text key={index}>
        {isNumbered && <Text dimColor>{` ${index + 1}\n`}</Text>}
        {index === swap ? '│' : ' '}
        <Text {...TONES[isSlip ? 'bad' : MOVE_TONES[thrown.opponent]]}>
          {moveCode(rules, thrown.opponent) + (isSlip ? '*' : '')}
        </Text>
        {`\n${bracket}${moveCode(rules, thrown.player)}`}
        <Text {...TONES[OUTCOME_TONES[outcome]]}>{OUTCOME_MARKS[outcome]}</Text>
        {thrown.callOutcome && index === throws.length - 1 && ')'}
      </Text>
    );
  }
  return (
    <Box flexShrink={0}>
      <Stack width={LABEL_WIDTH + 1}>
        {isNumbered && <Text dimColor>Throw</Text>}
        <Text dimColor>{labels.opponent}</Text>
        <Text bold>{labels.player}</Text>
      </Stack>
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap">
        {throws.map(column).slice(-MOST_THROWS)}
      </Box>
    </Box>
  );
}
