import type {Screen} from '../engine/state.js';
import type {Size} from '../terminal/display.js';

const FULL_SIZE: Size = {columns: 80, rows: 24};
const LARGEST_PAGE: Size = {columns: 160, rows: 48};
export const SMALLEST: Size = {columns: 40, rows: 14};

/** The full layout bears losing two rows to a status bar or a tab strip. */
const FEWEST_FULL_ROWS = 22;
const FEWEST_BANNER_ROWS = 20;
const WIDEST_STAGE = 51;
export const PANEL_WIDTH = 20;
/** The divider, and a space on each side of the panel. */
export const PANEL_TRIM = 3;

/** All art comes in two sizes. */
export type ArtSize = 'large' | 'small';

const FULL = {size: 'large', gap: 1, margin: 3, hasBorder: true} as const;
const COMPACT = {size: 'small', gap: 0, margin: 1, hasBorder: false} as const;

/** What the window has room for. Screens read it, and hand their components only the part that they need. */
export interface Layout extends Size {
  readonly window: Size;
  readonly isTooSmall: boolean;
  readonly isAscii: boolean;
  readonly size: ArtSize;
  /** Blank rows between the parts of a screen. */
  readonly gap: number;
  /** Blank rows above a screen's content. They are the first to go when the window is a little short. */
  readonly topMargin: number;
  readonly hasBorder: boolean;
  readonly hasPanel: boolean;
  readonly hasBanner: boolean;
  /** The room for content, beside the panel and without one. */
  readonly stageWidth: number;
  readonly innerWidth: number;
}

/** A game is made for one size. What is there to be read takes more room if it can. */
export function largestFor(kind: Screen['kind']): Size {
  return kind === 'stats' || kind === 'page' ? LARGEST_PAGE : FULL_SIZE;
}

export function layoutFor(window: Size, isAscii: boolean, largest = FULL_SIZE): Layout {
  // In a window too small, screens are laid out at the smallest size and not drawn, so none meets a size below it.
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
