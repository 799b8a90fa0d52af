import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Duel, seatToMove, winnerOf} from '../../engine/duels/duel.js';
import {isCalling} from '../../engine/duels/progress.js';
import {type Move, movesOf, type RuleSet, SEATS, type Seat} from '../../engine/games/moves.js';
import {itemAt, sum} from '../../engine/lists.js';
import {KEY} from '../../terminal/keys.js';
import {type SeatNames, seatLabels} from '../../text/duels/duel.js';
import {widthOf} from '../../text/layout/width.js';
import {moveCode, nameOf} from '../../text/words.js';
import {Stack} from '../components/basics.js';
import type {LabelledAnswer} from '../components/option-row.js';
import type {ViewProps} from '../components/question.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {GameView} from '../hooks/use-game.js';
import {TONES} from '../palette.js';

/**
 * Gives the digit keys for a seat's moves, in the order in which they are shown. The player has the left end of the
 * number row, and a friend has the right.
 */
function digitsOf(rules: RuleSet, seat: Seat): string[] {
  const count = movesOf(rules).length;
  return seat === 'player' ? [...'12345'].slice(0, count) : [...'67890'].slice(-count);
}

/** Few players want the Mind Reader's seal, so its key is not listed in the footer. */
export function sealKey({opponent}: Duel, game: GameView): Binding[] {
  return opponent.mind ? [{keys: [KEY.tab], onPress: () => game.send({type: 'seal'})}] : [];
}

function callKey(duel: Duel, game: GameView): Binding[] {
  const {opponent, call} = duel;
  if (!opponent.plan || winnerOf(duel)) return [];
  const hint =
    call.kind === 'under-way' ? undefined : {keys: 'Tab', does: isCalling(call) ? 'take back' : 'call'};
  return [{keys: [KEY.tab], onPress: () => game.send({type: 'call'}), hint}];
}

export function throwKeys(duel: Duel, {game, answering}: ViewProps): Binding[] {
  const {rules, friend} = duel.setup;
  if (answering.isTyping) return callKey(duel, game);
  const seats = SEATS.slice(0, friend ? 2 : 1).map((seat): Binding => {
    const digits = digitsOf(rules, seat);
    return {
      keys: digits,
      hint: {
        keys: `${digits[0]}-${digits.at(-1)}`,
        does: friend ? seatLabels(duel.setup, game.state.name)[seat] : 'throw',
      },
      onPress(key) {
        const move = itemAt(movesOf(rules), digits.indexOf(key));
        // Only the key of whoever is being asked moves the cursor, so a friend's key does not clear what the player
        // is typing.
        if (seat === seatToMove(duel)) answering.moveTo(move);
        game.send({type: 'answer', text: move, seat});
      },
    };
  });
  return [...seats, ...callKey(duel, game), ...sealKey(duel, game)];
}

/** An option has a space on each side of its label. Labels with no more than that between them would read as one. */
const PADDING = 2;
const GAP = {least: 1, most: 5};
/** Names longer than each of these are shortened in turn, until the row fits. */
const LONGEST_NAMES = [8, 5, 4];

interface KeyedMoves {
  readonly options: readonly LabelledAnswer[];
  readonly gap: number;
}

/** Gives a move's name, or its first three letters if the name is longer than `room`. */
function briefMoveName(move: Move, room: number): string {
  return nameOf(move).length > room ? nameOf(move).slice(0, 3) : nameOf(move);
}

/** Labels each move with its key, and spreads the labels over the width. */
export function keyedMoves(rules: RuleSet, seat: Seat, width: number): KeyedMoves {
  function keyed(name: (move: Move) => string): KeyedMoves {
    const digits = digitsOf(rules, seat);
    const options = movesOf(rules).map((value, place) => ({value, label: `${digits[place]} ${name(value)}`}));
    const spare = width - sum(options.map(({label}) => label.length + PADDING));
    return {options, gap: Math.min(GAP.most, Math.floor(spare / (options.length - 1)))};
  }
  const named = LONGEST_NAMES.map((room) => keyed((move) => briefMoveName(move, room)));
  return named.find(({gap}) => gap >= GAP.least) ?? keyed((move) => moveCode(rules, move));
}

function inRow({options, gap}: KeyedMoves): string {
  return options.map(({label}) => ` ${label} `).join(' '.repeat(Math.max(0, gap)));
}

interface Props {
  readonly rules: RuleSet;
  readonly labels: SeatNames;
  readonly ready: readonly Seat[];
  readonly width: number;
}

/** Shows each friend's keys, or that they are ready. It is never given a move, so it cannot give one away. */
export function FriendKeys({rules, labels, ready, width}: Props): ReactNode {
  const room = width - Math.max(widthOf(labels.player), widthOf(labels.opponent));
  return (
    <Box width={width} flexShrink={0}>
      <Stack>
        <Text bold>{`${labels.player}\n${labels.opponent}`}</Text>
      </Stack>
      <Stack>
        {SEATS.map((seat) => (
          <Text key={seat}>
            {ready.includes(seat) ? (
              <Text {...TONES.good} bold>
                {' ● ready'}
              </Text>
            ) : (
              inRow(keyedMoves(rules, seat, room))
            )}
          </Text>
        ))}
      </Stack>
    </Box>
  );
}
