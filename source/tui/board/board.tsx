import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type Board as Marks, markOn, ROW_LENGTH, ROWS, rowOf} from '../../engine/board/board.js';
import {range} from '../../engine/lists.js';
import type {Layout} from '../layout.js';
import type {Label} from './labels.js';
import {Square} from './square.js';

export interface BoardSize {
  /** How many of the board's rows are in view. */
  readonly rows: number;
  readonly squareWidth: number;
  readonly squareRows: number;
}

interface Props {
  readonly marks: Marks;
  /** Of two labels on one square, the later is drawn. */
  readonly labels: readonly Label[];
  /** If not every row is in view, the board is drawn from this square's row onwards, and round past the last. */
  readonly from?: number;
  readonly size: BoardSize;
  readonly isFilled: boolean;
}

/** The board is one chequered slab. */
export function Board({
  marks,
  labels,
  from = 0,
  size: {rows, squareWidth, squareRows},
  isFilled,
}: Props): ReactNode {
  const firstRow = rows === ROWS ? 0 : rowOf(from);
  const squares = range(0, rows * ROW_LENGTH - 1).map(
    (place) => (firstRow * ROW_LENGTH + place) % marks.length,
  );
  return (
    <Box width={ROW_LENGTH * squareWidth} flexWrap="wrap" flexShrink={0}>
      {squares.map((square) => {
        const own = labels.filter((label) => label.square === square);
        return (
          <Square
            key={square}
            mark={markOn(marks, square)}
            label={own.at(-1)?.text}
            role={own.at(-1)?.role}
            isFramed={own.some(({role}) => role === 'aim')}
            shade={square % 2}
            width={squareWidth}
            rows={squareRows}
            isFilled={isFilled}
          />
        );
      })}
    </Box>
  );
}

const SQUARE_WIDTH = {large: 12, medium: 8, small: 8};
/** The title and the keys take this many rows. */
const FRAME_ROWS = 2;

/** Says how a window that has a panel is shared between the whole board and the column beside it. */
export interface BoardLayout {
  readonly size: BoardSize;
  readonly columnWidth: number;
  /** The bar and the felt stop short of the column's edge, to stand clear of the board. */
  readonly figureWidth: number;
  /** If the board needs the row of the field and the messages, they keep to this width. */
  readonly noticeWidth: number | undefined;
  readonly hasCaption: boolean;
}

export function boardLayout({size, rows, width}: Layout): BoardLayout {
  const squareRows = rows - FRAME_ROWS >= 3 * ROWS ? 3 : 2;
  const spareRows = rows - FRAME_ROWS - squareRows * ROWS;
  const besideBoard = width - ROW_LENGTH * SQUARE_WIDTH[size] - 1;
  const columnWidth = size === 'large' ? besideBoard - 3 : besideBoard;
  return {
    size: {rows: ROWS, squareWidth: SQUARE_WIDTH[size], squareRows},
    columnWidth,
    figureWidth: columnWidth - 2,
    noticeWidth: spareRows === 0 ? besideBoard : undefined,
    hasCaption: spareRows >= 2,
  };
}

/** A window with no panel shows as many rows of the board as fit in `room`. */
export function smallBoardSize(room: number, squareRows: number): BoardSize {
  return {rows: Math.min(ROWS, Math.floor(room / squareRows)), squareWidth: SQUARE_WIDTH.small, squareRows};
}
