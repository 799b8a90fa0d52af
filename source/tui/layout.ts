import {ROW_LENGTH, ROWS} from '../engine/board/board.js';
import type {Screen} from '../engine/state.js';
import type {Size} from '../terminal/display.js';

export const SMALLEST: Size = {columns: 40, rows: 14};
const LARGEST: Size = {columns: 120, rows: 36};
const LARGEST_PAGE: Size = {columns: 160, rows: 48};

export type ArtSize = 'small' | 'medium' | 'large';

/**
 * Pixel art cannot stretch, so it comes in three sizes, and each brings the measures that suit it. A size is used
 * from `least` upwards. The medium one still works if a status bar or a tab strip takes two of 24 rows.
 */
const SCALES = [
  {size: 'large', least: {columns: 116, rows: 30}, tallest: 36, stage: 63, panel: 30, gap: 1, margin: 9},
  {size: 'medium', least: {columns: 80, rows: 22}, tallest: 24, stage: 51, panel: 20, gap: 1, margin: 3},
  {size: 'small', least: SMALLEST, tallest: 36, stage: 51, panel: 20, gap: 0, margin: 1},
] as const;

const NARROWEST_STAGE = 38;
const FEWEST_BANNER_ROWS = 20;
const FEWEST_RULED_ROWS = 34;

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
  /** A screen with a panel is centred by this many blank rows above it and below, if it cannot use them. */
  readonly spareRows: number;
  readonly hasBorder: boolean;
  readonly hasPanel: boolean;
  readonly hasBanner: boolean;
  readonly panelWidth: number;
  /** The content is `stageWidth` wide beside a panel, and `innerWidth` wide on a screen that has none. */
  readonly stageWidth: number;
  readonly innerWidth: number;
}

/** The games stop growing where they still look composed. The stats and the rules can fill more columns. */
export function largestFor(kind: Screen['kind']): Size {
  return isPage(kind) ? LARGEST_PAGE : LARGEST;
}

const isPage = (kind: Screen['kind']): boolean => kind === 'stats' || kind === 'page';
const clamped = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function layoutFor(window: Size, isAscii: boolean, kind: Screen['kind']): Layout {
  // If the window is too small, screens are laid out at the smallest size and then hidden, so that none has to cope
  // with less.
  const columns = clamped(window.columns, SMALLEST.columns, largestFor(kind).columns);
  const rows = clamped(window.rows, SMALLEST.rows, largestFor(kind).rows);
  const {size, least, tallest, stage, panel, gap, margin} =
    SCALES.find(({least}) => columns >= least.columns && rows >= least.rows) ?? SCALES[2];
  const hasBorder = size !== 'small';
  const squares = {
    rows: ROWS,
    // A square gains a column for every 14 that the window does, which leaves most of them to the stage.
    squareWidth: clamped(6 + Math.floor((columns - 80) / 14), 6, 8),
    isRuled: size === 'large' && rows >= FEWEST_RULED_ROWS,
  };
  const panelWidth = ['menu', 'table', 'card'].includes(kind) ? boardWidth(squares) : panel;
  // There is at least a space before the stage, between it and the panel, and after the panel.
  const besidePanel = columns - (hasBorder ? 2 : 0) - panelWidth - 3;
  const hasPanel = besidePanel >= NARROWEST_STAGE;
  const innerWidth = columns - 2 * (isPage(kind) ? Math.min(margin, 3) : margin);
  // The board leaves room for the figures above it in the panel, or else for the menu and the banner.
  const boardRows = clamped(rows - (hasPanel ? 9 : 18), FEWEST_BOARD_ROWS, ROWS);
  return {
    columns,
    rows,
    window,
    isTooSmall: window.columns < SMALLEST.columns || window.rows < SMALLEST.rows,
    isAscii,
    size,
    board: {...squares, rows: boardRows},
    gap,
    topMargin: gap * Math.min(2, Math.floor((Math.min(rows, tallest) - least.rows) / 2)),
    spareRows: Math.max(0, Math.floor((rows - tallest) / 2)),
    hasBorder,
    hasPanel,
    hasBanner: rows >= FEWEST_BANNER_ROWS,
    panelWidth,
    stageWidth: Math.min(stage, hasPanel ? besidePanel : innerWidth),
    innerWidth,
  };
}
