import {type Board, boardFrom, lettersOf, SQUARES} from '../engine/board/board.js';
import type {BoardKind} from '../engine/board/dealer.js';
import {turnsIn} from '../engine/board/notation.js';
import {TURNS} from '../engine/board/position.js';
import type {CardSnapshot, FinishedCard} from '../engine/records/saved-cards.js';
import * as read from './fields.js';

// Writes and reads the `card` field of a record, which docs/history-format.md describes.

export function cardFields({attempt, kind, board, par, notation}: CardSnapshot): read.Fields {
  return {code: attempt.code, begunOn: attempt.begunOn, kind, board: lettersOf(board), par, steps: notation};
}

const kindIn = read.oneOf<BoardKind>({orchard: true, twins: true, briars: true});

/** Every record of a card has the same board, so they share one. A letter that is no mark would not be written back. */
const boardIn = read.cached((letters): Board | undefined => {
  const board = boardFrom(letters);
  return board.length === SQUARES && lettersOf(board) === letters ? board : undefined;
});

/** Throws `DAMAGE` unless the steps could have been played, which they could not if they run past the last turn. */
export function cardIn(value: unknown): CardSnapshot {
  const saved = read.fields(value);
  const attempt = read.attempt({code: saved.code, begunOn: saved.begunOn});
  const [kind, board, par] = [kindIn(saved.kind), boardIn(saved.board), read.whole(saved.par, 0)];
  const notation = read.text(saved.steps);
  const turns = turnsIn(notation) ?? read.damaged();
  return {kind, board, par, attempt, notation, turns};
}

export function finishedCardIn(saved: read.Fields): FinishedCard {
  const card = cardIn(saved.card);
  if (card.turns < TURNS) read.damaged();
  return {
    kind: 'card',
    // A walk can go round the board, so the stars have no limit.
    stars: read.whole(saved.stars, Number.MIN_SAFE_INTEGER),
    par: read.whole(saved.par, 0),
    skill: read.whole(saved.skill, 0, 100),
    bestTurns: read.whole(saved.bestTurns, 0, TURNS),
    card,
  };
}
