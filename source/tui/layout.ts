import type {Screen} from '../engine/state.js';
import type {Size} from '../terminal/display.js';

const FULL_SIZE: Size = {columns: 80, rows: 24};
const LARGEST_PAGE: Size = {columns: 160, rows: 48};
export const SMALLEST: Size = {columns: 40, rows: 14};

/** The full layout bears losing two rows to a status bar or a tab strip. */
const FEWEST_FULL_ROWS = 22;
const WIDEST_STAGE = 51;
export const PANEL_WIDTH = 20;
/** The divider, and a space on each side of the panel. */
export const PANEL_TRIM = 3;

const FULL = {gap: 1, margin: 3, sceneRows: 10, pickerRows: 6, handRows: 8, coinPixels: 16, cellWidth: 4};
const COMPACT: typeof FULL = {
  gap: 0,
  margin: 1,
  sceneRows: 5,
  pickerRows: 4,
  handRows: 4,
  coinPixels: 10,
  cellWidth: 3,
};

export interface Layout extends Size, Readonly<typeof FULL> {
  readonly window: Size;
  readonly isTooSmall: boolean;
  /** Small art and no outer box. */
  readonly isCompact: boolean;
  readonly hasPanel: boolean;
  readonly isAscii: boolean;
  /** The room for content: beside the panel, without a panel, and from top to bottom. */
  readonly stageWidth: number;
  readonly pageWidth: number;
  readonly stageRows: number;
}

/** A game is made for one size. What is there to be read takes more room if it can. */
export function largestFor(kind: Screen['kind']): Size {
  return kind === 'stats' || kind === 'page' ? LARGEST_PAGE : FULL_SIZE;
}

export function layoutFor(size: Size, isAscii: boolean, largest = FULL_SIZE): Layout {
  // In a window too small, screens are laid out at the smallest size and not drawn, so none meets a size below it.
  const columns = Math.max(SMALLEST.columns, Math.min(size.columns, largest.columns));
  const rows = Math.max(SMALLEST.rows, Math.min(size.rows, largest.rows));
  const isCompact = columns < FULL_SIZE.columns || rows < FEWEST_FULL_ROWS;
  const hasPanel = columns >= SMALLEST.columns + PANEL_WIDTH + PANEL_TRIM;
  const sizes = isCompact ? COMPACT : FULL;
  const pageWidth = columns - 2 * sizes.margin;
  return {
    ...sizes,
    columns,
    rows,
    window: size,
    isTooSmall: size.columns < SMALLEST.columns || size.rows < SMALLEST.rows,
    isCompact,
    hasPanel,
    isAscii,
    stageWidth: Math.min(WIDEST_STAGE, pageWidth - (hasPanel ? PANEL_WIDTH + PANEL_TRIM : 0)),
    pageWidth,
    stageRows: rows - 2 - sizes.gap,
  };
}
