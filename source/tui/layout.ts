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
const ROOMY_SCALES = [
  {size: 'large', least: {columns: 116, rows: 30}, tallest: 36, stage: 63, panel: 30, gap: 1, margin: 9},
  {size: 'medium', least: {columns: 80, rows: 22}, tallest: 24, stage: 51, panel: 20, gap: 1, margin: 3},
] as const;
const SMALL_SCALE = {
  size: 'small',
  least: SMALLEST,
  tallest: 36,
  stage: 51,
  panel: 20,
  gap: 0,
  margin: 1,
} as const;

const NARROWEST_STAGE = 38;
/** There is at least a space before the stage, between it and the panel, and after the panel. */
const PANEL_GAPS = 3;
const BORDER_COLUMNS = 2;
const WIDEST_PAGE_MARGIN = 3;
const MOST_TOP_MARGIN = 2;
const FEWEST_RULED_ROWS = 35;

/** A square has room for a triple star and its chance. A ruled one has a space on each side as well. */
const SQUARE_WIDTHS = {plain: 7, ruled: 9};
/** The peg's row and the next three show every square that a guess can aim at. */
const FEWEST_BOARD_ROWS = 4;
/** In a narrow window, the scene stays on the table only if that leaves the board this many rows. */
const FEWEST_ROWS_OVER_SCENE = 7;
/** A table needs this many rows besides the board's: with the board in a panel, over the scene, or with no scene. */
const ROWS_BESIDES_BOARD = {inPanel: 7, overScene: 15, alone: 10};

/** A table's panel holds the board. A page has no panel, and can fill more columns than a game looks composed in. */
const SHAPES: Readonly<Record<Screen['kind'], 'game' | 'table' | 'page'>> = {
  name: 'game',
  confirm: 'game',
  menu: 'game',
  table: 'table',
  games: 'game',
  'duel-rules': 'game',
  opponent: 'game',
  ladder: 'game',
  duel: 'game',
  'card-result': 'game',
  'duel-result': 'game',
  stats: 'page',
  page: 'page',
  exit: 'game',
};

export interface BoardSize {
  readonly rows: number;
  readonly squareWidth: number;
  /** Lines are drawn between the squares. */
  readonly isRuled: boolean;
}

export function boardWidth({squareWidth, isRuled}: BoardSize): number {
  return ROW_LENGTH * squareWidth + (isRuled ? ROW_LENGTH + 1 : 0);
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
  /** The dice, hands or coin stay on the table between rounds. Otherwise they are shown only while they move. */
  readonly hasScene: boolean;
  readonly panelWidth: number;
  /** The content is `stageWidth` wide beside a panel, and `innerWidth` wide on a screen that has none. */
  readonly stageWidth: number;
  readonly innerWidth: number;
}

export function largestFor(kind: Screen['kind']): Size {
  return SHAPES[kind] === 'page' ? LARGEST_PAGE : LARGEST;
}

const clamped = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function layoutFor(window: Size, isAscii: boolean, kind: Screen['kind']): Layout {
  // If the window is too small, screens are laid out at the smallest size and then hidden, so that none has to cope
  // with less.
  const columns = clamped(window.columns, SMALLEST.columns, largestFor(kind).columns);
  const rows = clamped(window.rows, SMALLEST.rows, largestFor(kind).rows);
  const {size, least, tallest, stage, panel, gap, margin} =
    ROOMY_SCALES.find(({least}) => columns >= least.columns && rows >= least.rows) ?? SMALL_SCALE;
  const hasBorder = size !== 'small';
  const isRuled = size === 'large' && rows >= FEWEST_RULED_ROWS;
  const squares = {rows: ROWS, squareWidth: SQUARE_WIDTHS[isRuled ? 'ruled' : 'plain'], isRuled};
  const panelWidth = SHAPES[kind] === 'table' ? boardWidth(squares) : panel;
  const besidePanel = columns - (hasBorder ? BORDER_COLUMNS : 0) - panelWidth - PANEL_GAPS;
  const hasPanel = besidePanel >= NARROWEST_STAGE;
  const hasScene = hasPanel || rows >= FEWEST_ROWS_OVER_SCENE + ROWS_BESIDES_BOARD.overScene;
  const boardRows = rows - ROWS_BESIDES_BOARD[hasPanel ? 'inPanel' : hasScene ? 'overScene' : 'alone'];
  const innerWidth = columns - 2 * (SHAPES[kind] === 'page' ? Math.min(margin, WIDEST_PAGE_MARGIN) : margin);
  return {
    columns,
    rows,
    window,
    isTooSmall: window.columns < SMALLEST.columns || window.rows < SMALLEST.rows,
    isAscii,
    size,
    board: {...squares, rows: clamped(boardRows, FEWEST_BOARD_ROWS, ROWS)},
    gap,
    topMargin: gap * Math.min(MOST_TOP_MARGIN, Math.floor((Math.min(rows, tallest) - least.rows) / 2)),
    spareRows: Math.max(0, Math.floor((rows - tallest) / 2)),
    hasBorder,
    hasPanel,
    hasScene,
    panelWidth,
    stageWidth: Math.min(stage, hasPanel ? besidePanel : innerWidth),
    innerWidth,
  };
}
