import type {Screen} from '../engine/state.js';
import type {Size} from '../terminal/display.js';

export type ArtSize = 'small' | 'medium' | 'large';

/** A look says how art is to be drawn. */
export interface Look {
  readonly size: ArtSize;
  readonly isAscii: boolean;
  /** Without colour, or in ASCII, nothing has a background. Marks, brackets and weight say the same instead. */
  readonly isFilled: boolean;
}

export const SMALLEST: Size = {columns: 40, rows: 14};

/**
 * Pixel art cannot stretch, so the game comes in three sizes. Each is used from `least` upwards, grows to `most`, and
 * is centred in a larger window. The medium one still works if a status bar or a tab strip takes two of 24 rows.
 */
const SCALES = {
  large: {least: {columns: 116, rows: 30}, most: {columns: 120, rows: 36}, margin: 3, panel: 34, gutter: 5},
  medium: {least: {columns: 80, rows: 22}, most: {columns: 80, rows: 24}, margin: 2, panel: 22, gutter: 4},
  small: {least: SMALLEST, most: {columns: 52, rows: 28}, margin: 1, panel: 0, gutter: 0},
} as const;

/** Rules and Stats are mostly text, which can use more room than a game looks composed in. */
const LARGEST_PAGE: Size = {columns: 160, rows: 48};

const GROWING: readonly Screen['kind'][] = ['board', 'card-result', 'duel-result', 'page', 'stats'];

/** A layout says what the window has room for. */
export interface Layout extends Size, Look {
  readonly window: Size;
  readonly isTooSmall: boolean;
  /** This many blank columns stand at each side, which leaves `width` for the content. */
  readonly margin: number;
  readonly width: number;
  /** Unless the window is small, that width is shared by a stage and a panel. */
  readonly hasPanel: boolean;
  readonly stageWidth: number;
  readonly panelWidth: number;
  /** This many blank rows separate the parts of a screen. */
  readonly gap: number;
  /** A screen that cannot use all the rows of a large window has this many blank ones above it, and below. */
  readonly inset: number;
}

function sizeFor({columns, rows}: Size): ArtSize {
  const fits = (size: ArtSize): boolean =>
    columns >= SCALES[size].least.columns && rows >= SCALES[size].least.rows;
  return (['large', 'medium'] as const).find(fits) ?? 'small';
}

export function largestFor(window: Size, kind: Screen['kind']): Size {
  return kind === 'page' || kind === 'stats' ? LARGEST_PAGE : SCALES[sizeFor(window)].most;
}

const clamped = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function layoutFor(
  window: Size,
  kind: Screen['kind'],
  {isAscii, isFilled}: Omit<Look, 'size'>,
): Layout {
  // If the window is too small, screens are laid out at the smallest size and then hidden, so that none has to cope
  // with less.
  const columns = clamped(window.columns, SMALLEST.columns, largestFor(window, kind).columns);
  const rows = clamped(window.rows, SMALLEST.rows, largestFor(window, kind).rows);
  const size = sizeFor(window);
  const {margin, panel, gutter} = SCALES[size];
  const width = columns - 2 * margin;
  return {
    columns,
    rows,
    window,
    isTooSmall: window.columns < SMALLEST.columns || window.rows < SMALLEST.rows,
    size,
    isAscii,
    isFilled,
    margin,
    width,
    hasPanel: panel > 0,
    stageWidth: width - panel - gutter,
    panelWidth: panel,
    inset: size === 'large' && !GROWING.includes(kind) ? Math.floor((rows - SCALES.large.least.rows) / 2) : 0,
    gap: size === 'small' ? 0 : 1,
  };
}
