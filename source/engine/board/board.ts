import {range} from '../lists.js';

// A board is a loop of squares. It is drawn in rows of five, so that 5 points is one row down and 10 is two.

export const SQUARES = 50;
export const ROW_LENGTH = 5;
export const ROWS = SQUARES / ROW_LENGTH;
export const TURNS = 9;

export const MARKS = ['star', 'triple', 'thorn'] as const;
export type Mark = (typeof MARKS)[number];

/** The stars that each landing on a mark gains. */
export const MARK_STARS: Readonly<Record<Mark, number>> = {star: 1, triple: 3, thorn: -1};

/** Holds the mark on each square, if it has one. The peg starts on square 0. */
export type Board = readonly (Mark | undefined)[];

export const EVERY_SQUARE = range(0, SQUARES - 1);

export function squareAfter(square: number, steps: number): number {
  return (square + steps) % SQUARES;
}

export function starsOn(board: Board, square: number): number {
  const mark = board[square];
  return mark ? MARK_STARS[mark] : 0;
}

export function squaresWith(board: Board, mark: Mark): number[] {
  return EVERY_SQUARE.filter((square) => board[square] === mark);
}
