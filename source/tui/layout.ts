import {ROW_LENGTH, ROWS} from '../engine/board/board.js';
import type {Screen} from '../engine/state.js';
import type {Size} from '../terminal/display.js';

const FULL_SIZE: Size = {columns: 80, rows: 24};
const LARGEST_PAGE: Size = {columns: 160, rows: 48};
export const SMALLEST: Size = {columns: 40, rows: 14};

/** The full layout still works if a status bar or a tab strip takes two of the 24 rows. */
const FEWEST_FULL_ROWS = 22;
const FEWEST_BANNER_ROWS = 20;
const WIDEST_STAGE = 51;
const NARROWEST_STAGE = 38;
export const PANEL_WIDTH = 20;

/** All art comes in two sizes. */
export type ArtSize = 'large' | 'small';

const FULL = {size: 'large', gap: 1, margin: 3, hasBorder: true} as const;
const COMPACT = {size: 'small', gap: 0, margin: 1, hasBorder: false} as const;

export interface BoardSize {
  readonly rows: number;
  readonly squareWidth: number;
  /** Lines are drawn between the squares. */
  readonly isRuled: boolean;
}

/** The track that leads from the board's last row to its first is this wide. */
export const TRACK_WIDTH = 2;
/** The peg's row and the next three show every square that a round is likely to reach. */
const FEWEST_BOARD_ROWS = 4;

export function boardWidth({squareWidth, isRuled}: BoardSize): number {
  return TRACK_WIDTH + ROW_LENGTH * squareWidth + (isRuled ? ROW_LENGTH + 1 : 0);
}

/**
 * A layout says what the window has room for. Screens read it, and give their components only the part that they
 * need.
 */
export interface Layout extends Size {
  readonly window: Size;
  readonly isTooSmall: boolean;
  readonly isAscii: boolean;
  readonly size: ArtSize;
  readonly board: BoardSize;
  /** This many blank rows separate the parts of a screen. */
  readonly gap: number;
  /** Blank rows above a screen's content. They are the first to go when the window is a little short. */
  readonly topMargin: number;
  readonly hasBorder: boolean;
  readonly hasPanel: boolean;
  readonly hasBanner: boolean;
  readonly panelWidth: number;
  /** The content is `stageWidth` wide beside a panel, and `innerWidth` wide on a screen that has none. */
  readonly stageWidth: number;
  readonly innerWidth: number;
}

/** The games are never drawn larger than 80×24. The stats and the rules use a larger window if there is one. */
export function largestFor(kind: Screen['kind']): Size {
  return kind === 'stats' || kind === 'page' ? LARGEST_PAGE : FULL_SIZE;
}

const clamped = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function layoutFor(window: Size, isAscii: boolean, kind: Screen['kind']): Layout {
  // If the window is too small, screens are laid out at the smallest size and then hidden, so that none has to cope
  // with less.
  const columns = clamped(window.columns, SMALLEST.columns, largestFor(kind).columns);
  const rows = clamped(window.rows, SMALLEST.rows, largestFor(kind).rows);
  const {margin, ...look} = columns < FULL_SIZE.columns || rows < FEWEST_FULL_ROWS ? COMPACT : FULL;
  const squares = {rows: ROWS, squareWidth: 6, isRuled: false};
  const hasBoard = kind === 'menu' || kind === 'table' || kind === 'card';
  const panelWidth = hasBoard ? boardWidth(squares) : PANEL_WIDTH;
  // Beside a panel, the stage has a space on each side, and the panel one after it.
  const besidePanel = columns - (look.hasBorder ? 2 : 0) - panelWidth - 3;
  const hasPanel = besidePanel >= NARROWEST_STAGE;
  const innerWidth = columns - 2 * margin;
  return {
    ...look,
    columns,
    rows,
    window,
    isTooSmall: window.columns < SMALLEST.columns || window.rows < SMALLEST.rows,
    isAscii,
    board: {...squares, rows: clamped(rows - (hasPanel ? 7 : 18), FEWEST_BOARD_ROWS, ROWS)},
    hasPanel,
    topMargin: rows < FULL_SIZE.rows ? 0 : look.gap,
    hasBanner: rows >= FEWEST_BANNER_ROWS,
    panelWidth,
    stageWidth: Math.min(WIDEST_STAGE, hasPanel ? besidePanel : innerWidth),
    innerWidth,
  };
}
