import {type Board, MARKS, type Mark, markOn, squaresWith} from '../../engine/board/board.js';
import {type Card, isFinished, type Landing, positionOf, starsOf} from '../../engine/board/card.js';
import type {Decision} from '../../engine/board/course.js';
import type {BoardKind} from '../../engine/board/dealer.js';
import {retriesAfterKeeping, TURNS} from '../../engine/board/position.js';
import {counted, signed, stars} from '../words.js';

export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  star: 'star',
  triple: 'triple star',
  thorn: 'thorn',
};

export const KIND_WORDS: Readonly<Record<BoardKind, string>> = {
  orchard: 'Orchard board: runs of stars',
  twins: 'Twins board: triple stars in pairs',
  briars: 'Briars board: thick with thorns',
};

export function squareName(board: Board, square: number): string {
  const mark = markOn(board, square);
  return mark ? MARK_NAMES[mark] : 'empty square';
}

export function goalText({par}: Card): string {
  return `Collect ${par} stars in ${TURNS} turns.`;
}

export const PAR_MEANS = "That is par: a perfect player's average on this board.";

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

export function turnText({turns}: Card): string {
  return `Turn ${Math.min(TURNS, turns.length + 1)} of ${TURNS}`;
}

export function retriesText(retries: number): string {
  return retries === 0 ? 'no retry' : counted(retries, 'retry', 'retries');
}

export function gainText(gain: number): string {
  return gain === 0 ? 'no stars' : `${signed(gain)} ${Math.abs(gain) === 1 ? 'star' : 'stars'}`;
}

/** Says how the card's latest turn ended. */
export function landingText(card: Card, {kind, steps, gain, bonus}: Landing): string {
  if (kind === 'walk') return `Walked ${counted(steps, 'square')}: ${gainText(gain)}.`;
  if (kind === 'hit') {
    if (bonus > 0) return `A hit, with the bonus: ${gainText(gain)}!`;
    return gain > 0 ? `A hit: ${gainText(gain)}!` : `Landed as aimed: ${gainText(gain)}.`;
  }
  if (card.steps.at(-1) === 'keep') return `Miss kept: ${gainText(gain)}.`;
  // There was no retry in hand, so the miss was kept at once.
  return `Missed: ${gainText(gain)}.${isFinished(card) ? '' : ' You earn a retry.'}`;
}

/** A retry that is earned on the last turn is of no use, so it is not mentioned. */
export function earnsRetry({turns, retries}: Card): boolean {
  return turns.length < TURNS - 1 && retriesAfterKeeping(retries) > retries;
}

/** Says what keeping the waiting miss would give, and what retrying it would. */
export function decisionWords(card: Card, miss: Landing): Record<Decision, [string, string]> {
  const otherwise = card.turns.length === TURNS - 1 ? 'and end the card' : '(retries are full)';
  return {
    keep: [`Go there: ${gainText(miss.gain)}`, earnsRetry(card) ? 'and earn a retry' : otherwise],
    retry: ['Redo this turn', 'but spend a retry'],
  };
}

export const RETRY_SPENT = 'Retry spent. Aim again, in any game.';
