import type {Screen} from '../engine/state.js';
import type {Size} from '../terminal/display.js';

const FULL_SIZE: Size = {columns: 80, rows: 24};
const LARGEST_PAGE: Size = {columns: 160, rows: 48};
export const SMALLEST: Size = {columns: 40, rows: 14};

/** The full layout still works if a status bar or a tab strip takes two of the 24 rows. */
const FEWEST_FULL_ROWS = 22;
const FEWEST_BANNER_ROWS = 20;
const WIDEST_STAGE = 51;
export const PANEL_WIDTH = 20;
/** This is the width of the divider and of a space on each side of the panel. */
export const PANEL_TRIM = 3;

/** All art comes in two sizes. */
export type ArtSize = 'large' | 'small';

const FULL = {size: 'large', gap: 1, margin: 3, hasBorder: true} as const;
const COMPACT = {size: 'small', gap: 0, margin: 1, hasBorder: false} as const;

/**
 * A layout says what the window has room for. Screens read it, and give their components only the part that they
 * need.
 */
export interface Layout extends Size {
  readonly window: Size;
  readonly isTooSmall: boolean;
  readonly isAscii: boolean;
  readonly size: ArtSize;
  /** This many blank rows separate the parts of a screen. */
  readonly gap: number;
  /** Blank rows above a screen's content. They are the first to go when the window is a little short. */
  readonly topMargin: number;
  readonly hasBorder: boolean;
  readonly hasPanel: boolean;
  readonly hasBanner: boolean;
  /** The content is `stageWidth` wide beside a panel, and `innerWidth` wide on a screen that has none. */
  readonly stageWidth: number;
  readonly innerWidth: number;
}

/** The games are never drawn larger than 80×24. The stats and the rules use a larger window if there is one. */
export function largestFor(kind: Screen['kind']): Size {
  return kind === 'stats' || kind === 'page' ? LARGEST_PAGE : FULL_SIZE;
}

export function layoutFor(window: Size, isAscii: boolean, largest = FULL_SIZE): Layout {
  // If the window is too small, screens are laid out at the smallest size and then hidden, so that none has to cope
  // with less.
  const columns = Math.max(SMALLEST.columns, Math.min(window.columns, largest.columns));
  const rows = Math.max(SMALLEST.rows, Math.min(window.rows, largest.rows));
  const {margin, ...look} = columns < FULL_SIZE.columns || rows < FEWEST_FULL_ROWS ? COMPACT : FULL;
  const hasPanel = columns >= SMALLEST.columns + PANEL_WIDTH + PANEL_TRIM;
  const innerWidth = columns - 2 * margin;
  return {
    ...look,
    columns,
    rows,
    window,
    isTooSmall: window.columns < SMALLEST.columns || window.rows < SMALLEST.rows,
    isAscii,
    hasPanel,
    topMargin: rows < FULL_SIZE.rows ? 0 : look.gap,
    hasBanner: rows >= FEWEST_BANNER_ROWS,
    stageWidth: Math.min(WIDEST_STAGE, innerWidth - (hasPanel ? PANEL_WIDTH + PANEL_TRIM : 0)),
    innerWidth,
  };
}
