import {announcedSwap, type Duel} from '../../engine/duels/duel.js';
import {keptToTell, swapPoint} from '../../engine/duels/tells.js';
import {
  type Move,
  type Outcome,
  outcomeOf,
  type RuleSet,
  SEATS,
  type Seat,
} from '../../engine/games/moves.js';
import {range} from '../../engine/lists.js';
import {OUTCOME_MARKS, type SeatNames, shortNames} from '../../text/duels.js';
import {joined, type Line, line, padded, type Tone, textIn} from '../../text/spans.js';
import {widthOf} from '../../text/width.js';
import {nameOf} from '../../text/words.js';
import {OUTCOME_TONES} from '../colours.js';

// The throws so far, one to a column. It is what the player reads an opponent from.

/** A colour for each move makes a loop stand out. */
const MOVE_TONES: Readonly<Record<Move, Tone>> = {
  rock: 'strong',
  paper: 'cool',
  scissors: 'heading',
  lizard: 'bad',
  spock: 'plain',
};
/** Between friends, a mark points up for the upper name and down for the lower. */
const WINNING_SIDES: Readonly<Record<Outcome, Line>> = {
  win: line('↑', 'player'),
  loss: line('↓', 'rival'),
  tie: line('=', 'quiet'),
};
const WIDEST_LABEL = 8;
const MOST_BANDS = 4;

/** With five moves, two letters tell Scissors from Spock. */
export function moveCode(rules: RuleSet, move: Move): string {
  return nameOf(move).slice(0, rules === 'rps' ? 1 : 2);
}

export function seatLabels({setup: {opponent, friend}}: Duel, player: string): SeatNames {
  if (friend) return shortNames({player, rival: friend}, WIDEST_LABEL);
  return {player: 'You', rival: opponent === 'mind-reader' ? 'Reader' : nameOf(opponent)};
}

/** A match that is over shows all its throws, in bands, with the slips starred. One in play shows the latest. */
export function trail(duel: Duel, player: string, width: number, isOver = false): Line[] {
  const {setup, opponent, throws} = duel;
  const plan = opponent.kind === 'regular' ? opponent.plan : undefined;
  const kept = plan && isOver ? keptToTell(plan, throws) : [];
  const swap = plan && isOver ? swapPoint(plan, throws) : announcedSwap(duel);

  const labels = {
    ...seatLabels(duel, player),
    outcome: setup.friend ? 'Winner' : 'Result',
  };
  const labelWidth = 2 + Math.max(...Object.values(labels).map(widthOf));
  const room = width - labelWidth;
  const isRoomy = room >= 40 && (!isOver || 3 * throws.length <= room);
  const cell = setup.rules === 'rpsls' || isRoomy ? 3 : 2;
  const perBand = Math.floor(room / cell);
  const first = Math.max(0, throws.length - perBand * (isOver ? MOST_BANDS : 1));

  const outcomeMark = (outcome: Outcome): Line =>
    setup.friend ? WINNING_SIDES[outcome] : line(OUTCOME_MARKS[outcome], OUTCOME_TONES[outcome]);
  const cellsOf = (seat: Seat | 'outcome'): Line[] =>
    throws.slice(first).map((hands, offset) => {
      const outcome = outcomeOf(setup.rules, hands);
      const isSlip = seat === 'rival' && kept[first + offset] === false;
      const mark =
        seat === 'outcome'
          ? outcomeMark(outcome)
          : line(
              moveCode(setup.rules, hands[seat]),
              seat === 'rival' || setup.friend ? MOVE_TONES[hands[seat]] : 'plain',
            );
      const swapMark = line(first + offset + 1 === swap ? '│' : '', 'quiet');
      return padded(isSlip ? line(`${textIn(mark)}*`, 'bad') : joined(mark, swapMark), cell);
    });
  const rows = [...(setup.friend ? SEATS : SEATS.toReversed()), 'outcome' as const].map((seat) => ({
    label: padded(line(labels[seat], 'quiet'), labelWidth),
    cells: cellsOf(seat),
  }));
  const bands = Math.max(1, Math.ceil((throws.length - first) / perBand));
  return range(0, bands - 1).flatMap((band) =>
    rows.map(({label, cells}) => joined(label, ...cells.slice(band * perBand, (band + 1) * perBand))),
  );
}
