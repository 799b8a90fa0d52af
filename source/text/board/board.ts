import {type Board, MARKS, type Mark, markOn, squaresWith} from '../../engine/board/board.js';
import {
  type Card,
  isFinished,
  isLastTurn,
  type Landing,
  positionOf,
  starsOf,
} from '../../engine/board/card.js';
import type {Decision} from '../../engine/board/course.js';
import type {BoardKind} from '../../engine/board/dealer.js';
import {MOST_RETRIES, TURNS} from '../../engine/board/position.js';
import {counted, signed, stars} from '../words.js';

export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  star: 'star',
  triple: 'triple star',
  thorn: 'thorn',
};

export const KIND_NAMES: Readonly<Record<BoardKind, string>> = {
  orchard: 'Orchard',
  twins: 'Twins',
  briars: 'Briars',
};

const KIND_TRAITS: Readonly<Record<BoardKind, string>> = {
  orchard: 'runs of stars, to walk with the coin',
  twins: 'triple stars in pairs',
  briars: 'thorns where the misses land',
};

export function kindText(kind: BoardKind): string {
  return `${KIND_NAMES[kind]}: ${KIND_TRAITS[kind]}.`;
}

export function squareName(board: Board, square: number): string {
  const mark = markOn(board, square);
  return mark ? MARK_NAMES[mark] : 'empty square';
}

export function aSquare(board: Board, square: number): string {
  return `${markOn(board, square) ? 'a' : 'an'} ${squareName(board, square)}`;
}

export function goalText({par}: Card): string {
  return `Par is ${par} stars in ${TURNS} turns.`;
}

export const PAR_MEANS = "Par is a perfect player's average.";

/** Scripts read this line, so its wording cannot change. */
export function boardLine(board: Board): string {
  return `Board: ${MARKS.map((mark) => `${MARK_NAMES[mark]}s on ${squaresWith(board, mark).join(' ')}`).join('; ')}`;
}

/** Scripts read this line, so its wording cannot change. */
export function turnLine(card: Card): string {
  const {turn, square} = positionOf(card);
  return `Turn ${turn}: square ${square}, ${stars(starsOf(card))}`;
}

/** Scripts read this line, so its wording cannot change. */
export function retryLine({retries}: Card): string {
  return `Retry: ${retries} left`;
}

export function retriesText(retries: number): string {
  return retries === 0 ? 'no retry' : counted(retries, 'retry', 'retries');
}

export function gainText(gain: number): string {
  return gain === 0 ? 'no stars' : `${signed(gain)} ${Math.abs(gain) === 1 ? 'star' : 'stars'}`;
}

/** Says whether the latest turn ended in a miss that stood because there was no retry to spend. */
function isMissForced({turns, steps, miss}: Card): boolean {
  return !miss && turns.at(-1)?.kind === 'miss' && typeof steps.at(-1) !== 'string';
}

/** Says where the latest turn took the peg, and what that gained. It fits the felt of a board. */
export function landingText({kind, steps, gain, bonus}: Landing): string {
  if (kind === 'walk') return `Walked ${counted(steps, 'square')}: ${gainText(gain)}`;
  if (bonus > 0) return `${gainText(gain - bonus)}, and a bonus star!`;
  return `${kind === 'hit' ? 'Landed on your aim' : `Moved ${counted(steps, 'square')}`}: ${gainText(gain)}`;
}

/** Tells of what happens to the retries without a question, which would otherwise go unnoticed. */
export function retryNews(card: Card): string | undefined {
  if (isFinished(card)) return undefined;
  if (isLastTurn(card))
    return card.retries > 0 ? 'Last turn: unused retries are lost.' : 'Last turn, and no retry.';
  if (isMissForced(card)) return 'Miss kept, as you had no retry.';
  return card.steps.at(-1) === 'keep' && card.retries === MOST_RETRIES
    ? `${MOST_RETRIES} retries is the most you can hold.`
    : undefined;
}

/** Says what keeping the waiting miss would give, and what retrying it would. */
export function decisionWords(card: Card, {to}: Landing): Record<Decision, readonly [string, string]> {
  const earned = card.retries < MOST_RETRIES ? 'Keeping earns a retry.' : 'Your retries are full.';
  return {
    keep: [`Land on ${aSquare(card.board, to)}.`, isLastTurn(card) ? 'That ends the board.' : earned],
    retry: ['Play this turn again.', 'That spends a retry.'],
  };
}

export function retrySpentText({retries}: Card): string {
  return `Retry spent: ${retries === 0 ? 'none' : retries} left.`;
}
