import {kindFor} from '../board/code.js';
import type {BoardKind} from '../board/dealer.js';
import {TURNS} from '../board/position.js';
import {type CardSummary, isGold} from '../board/review.js';
import {boardNumberOf, LAST_BOARD} from '../input/codes.js';
import type {SavedCard, SavedCards} from '../records/saved-cards.js';

// How far a player has got through the boards. Nothing here deals a board or solves one.

export interface CardProgress {
  /** There is no count until the card has been begun. */
  readonly turns?: number;
  /** A finished card lacks this only if the record of its result is damaged. */
  readonly summary?: CardSummary;
}

export function progressOf(saved: SavedCard | undefined): CardProgress {
  return {turns: saved?.card.turns, summary: saved?.summary};
}

export interface ListedBoard extends CardProgress {
  readonly code: string;
  readonly kind: BoardKind;
}

export function listedBoard({cards}: SavedCards, code: string): ListedBoard {
  const saved = cards.get(code);
  return {code, kind: saved?.card.kind ?? kindFor(code), ...progressOf(saved)};
}

/** Lists the dates and words that the player has begun, the latest first. */
export function otherCodes({cards}: SavedCards): string[] {
  return [...cards.keys()].filter((code) => !boardNumberOf(code)).reverse();
}

/** These count only the numbered boards. */
export interface BoardTotals {
  readonly finished: number;
  readonly golds: number;
  readonly next: number;
}

export function boardTotals(saved: SavedCards): BoardTotals {
  const finished = [...saved.boardNumbers].filter((number) => isDone(saved, number));
  const golds = finished.filter((number) => isGold(saved.cards.get(String(number))?.summary));
  return {finished: finished.length, golds: golds.length, next: nextBoard(saved)};
}

function isDone({cards}: SavedCards, number: number): boolean {
  return cards.get(String(number))?.card.turns === TURNS;
}

/** Gives the lowest unfinished number above `after`, or else the lowest of all. With none left, it gives the last. */
export function nextBoard(saved: SavedCards, after = 0): number {
  for (let number = after + 1; number <= LAST_BOARD; number++) if (!isDone(saved, number)) return number;
  return after > 0 ? nextBoard(saved) : LAST_BOARD;
}
