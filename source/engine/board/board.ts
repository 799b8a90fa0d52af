import {range} from '../lists.js';

// A board is a loop of squares. It is drawn in rows of five, with one column for each move of Modified RPSLS.

export const SQUARES = 50;
export const ROW_LENGTH = 5;
export const ROWS = SQUARES / ROW_LENGTH;
export const EVERY_SQUARE = range(0, SQUARES - 1);

export const MARKS = ['star', 'triple', 'thorn'] as const;
export type Mark = (typeof MARKS)[number];

export const MARK_STARS: Readonly<Record<Mark, number>> = {star: 1, triple: 3, thorn: -1};

/** Holds the stars on each square: 0 where it is empty, and less on a thorn. The peg starts on square 0. */
export type Board = readonly number[];

export function squareAfter(square: number, steps: number): number {
  return (square + steps) % SQUARES;
}

export function rowOf(square: number): number {
  return Math.floor(square / ROW_LENGTH);
}

export function columnOf(square: number): number {
  return square % ROW_LENGTH;
}

export function starsOn(board: Board, square: number): number {
  return board[square] ?? 0;
}

export function markOn(board: Board, square: number): Mark | undefined {
  return MARKS.find((mark) => MARK_STARS[mark] === board[square]);
}

export function squaresWith(board: Board, mark: Mark): number[] {
  return EVERY_SQUARE.filter((square) => board[square] === MARK_STARS[mark]);
}

/** Boards are saved in these letters, so they can never change. An empty square is a full stop. */
const MARK_LETTERS: Readonly<Record<Mark, string>> = {star: '*', triple: '3', thorn: 'x'};

const LETTER_FOR = new Map(MARKS.map((mark) => [MARK_STARS[mark], MARK_LETTERS[mark]]));
const STARS_FOR = new Map(MARKS.map((mark) => [MARK_LETTERS[mark], MARK_STARS[mark]]));

export function lettersOf(board: Board): string {
  return board.map((stars) => LETTER_FOR.get(stars) ?? '.').join('');
}

export function boardFrom(letters: string): Board {
  return [...letters].map((letter) => STARS_FOR.get(letter) ?? 0);
}

export function isSameBoard(one: Board, other: Board): boolean {
  return one.every((stars, square) => stars === other[square]);
}
