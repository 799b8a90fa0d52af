import {type Duel, seatToMove} from '../../engine/duels/duel.js';
import {type Move, movesOf, type RuleSet, SEATS, type Seat} from '../../engine/games/moves.js';
import {itemAt} from '../../engine/lists.js';
import {KEY} from '../../terminal/keys.js';
import {joined, type Line, line, padded, textIn} from '../../text/spans.js';
import {widthOf} from '../../text/width.js';
import {nameOf} from '../../text/words.js';
import type {ViewProps} from '../components/question.js';
import type {Binding} from '../hooks/use-bindings.js';
import {moveCode, seatLabels} from './trail.js';

/** Each seat has one end of the number row, in the picker's order. */
function digitsOf(rules: RuleSet, seat: Seat): string[] {
  const count = movesOf(rules).length;
  return seat === 'player' ? [...'12345'].slice(0, count) : [...'67890'].slice(-count);
}

/** A spare digit does nothing. In the field it would keep the next one from throwing. */
export const SPARE_DIGITS: Binding = {keys: [...'0123456789'], run: () => undefined};

export function sealKey({opponent}: Duel, {game}: ViewProps): Binding[] {
  return opponent.kind === 'mind-reader'
    ? [{keys: [KEY.tab], run: () => game.send({type: 'seal'}), hint: {keys: 'Tab', does: 'seal'}}]
    : [];
}

export function throwKeys(duel: Duel, props: ViewProps): Binding[] {
  const {game, answering} = props;
  const {rules, friend} = duel.setup;
  if (answering.isTyping) return [];
  const seats = SEATS.slice(0, friend ? 2 : 1).map((seat): Binding => {
    const digits = digitsOf(rules, seat);
    return {
      keys: digits,
      hint: {
        keys: `${digits[0]}-${digits.at(-1)}`,
        does: friend ? seatLabels(duel, game.state.name)[seat] : 'throw',
        isObvious: true,
      },
      run(key) {
        const move = itemAt(movesOf(rules), digits.indexOf(key));
        // A friend's key leaves alone what the player is typing.
        if (seat === seatToMove(duel)) answering.moveTo(move);
        game.send({type: 'answer', text: move, seat});
      },
    };
  });
  return [...seats, SPARE_DIGITS, ...sealKey(duel, props)];
}

/** Whose keys are whose, and who is ready. It is never given a move. */
export function friendKeys(
  duel: Duel,
  player: string,
  isReady: (seat: Seat) => boolean,
  width: number,
): Line[] {
  const {rules} = duel.setup;
  const labels = seatLabels(duel, player);
  const labelWidth = 2 + Math.max(widthOf(labels.player), widthOf(labels.rival));
  return SEATS.map((seat) => {
    const keys = (name: (move: Move) => string, gap: string): Line =>
      joined(
        ...movesOf(rules).map((move, index) =>
          joined(index > 0 ? gap : '', line(digitsOf(rules, seat)[index], 'heading'), ` ${name(move)}`),
        ),
      );
    const fitting = [keys(nameOf, '  '), keys(nameOf, ' ')].find(
      (row) => labelWidth + textIn(row).length <= width,
    );
    const label = padded(line(labels[seat], 'strong'), labelWidth);
    return joined(
      label,
      isReady(seat) ? line(' ready ', 'prize') : (fitting ?? keys((move) => moveCode(rules, move), ' ')),
    );
  });
}
