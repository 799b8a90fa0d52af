import {
  type StyledChar,
  styledCharsFromTokens,
  styledCharsToString,
  tokenize,
} from '@alcalzone/ansi-tokenize';
import widthOf, {isNarrow} from '../columns.js';

/** How far the frame stands from the window's top left corner. */
export interface Margin {
  readonly left: number;
  readonly top: number;
}

const ERASE_RIGHT = '\x1b[K';
const BLANK: StyledChar = {type: 'char', value: ' ', fullWidth: false, styles: []};

/** The column and the row both count from 0. */
export function moveTo(column: number, row: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

/** Gives the output that turns one frame into the next. It is empty if they are the same. */
export function paint(before: readonly string[], after: readonly string[], {left, top}: Margin): string {
  let writes = '';
  for (let row = 0; row < Math.max(before.length, after.length); row++) {
    const [old, fresh] = [before[row] ?? '', after[row] ?? ''];
    if (old === fresh) continue;
    const spans = isNarrow(old) && isNarrow(fresh) ? [changeIn(old, fresh)] : anchored(fresh);
    for (const {column, text} of spans) writes += moveTo(left + column, top + row) + text;
  }
  return writes;
}

interface Span {
  readonly column: number;
  readonly text: string;
}

/**
 * Terminals disagree on the width of some scripts. So the row is painted whole, and after each stretch of such text
 * the cursor is moved to the column that Ink expects. What follows then covers anything that spilled over.
 */
function anchored(row: string): Span[] {
  const stretches: {column: number; isSure: boolean; cells: StyledChar[]}[] = [];
  let column = 0;
  for (const cell of styledCharsFromTokens(tokenize(row))) {
    const isSure = isNarrow(cell.value);
    if (stretches.at(-1)?.isSure !== isSure) stretches.push({column, isSure, cells: []});
    stretches.at(-1)?.cells.push(cell);
    column += Math.max(1, widthOf(cell.value));
  }
  const spans = stretches.map(({column, cells}) => ({
    column,
    text: ERASE_RIGHT + styledCharsToString(cells),
  }));
  return spans.length > 0 ? spans : [{column: 0, text: ERASE_RIGHT}];
}

function changeIn(old: string, fresh: string): Span {
  if (old === '') return {column: 0, text: fresh};
  const was = styledCharsFromTokens(tokenize(old));
  const cells = [...styledCharsFromTokens(tokenize(fresh))];
  while (cells.length < was.length) cells.push(BLANK);
  const isChanged = (cell: StyledChar, column: number): boolean => !looksAlike(cell, was[column] ?? BLANK);
  const [start, end] = [Math.max(0, cells.findIndex(isChanged)), cells.findLastIndex(isChanged) + 1];
  if (!was.slice(start, end).some(isBlock))
    return {column: start, text: styledCharsToString(cells.slice(start, end))};

  // Some fonts draw blocks a hair too wide, which leaves slivers unless their neighbours are erased too.
  const column = Math.max(0, start - 1);
  const span = cells.slice(column, end + 1);
  return {column, text: `\x1b[${span.length}X${styledCharsToString(span)}`};
}

function isBlock({value}: StyledChar): boolean {
  return value >= '▀' && value <= '█';
}

function looksAlike(one: StyledChar, other: StyledChar): boolean {
  return (
    one.value === other.value &&
    one.styles.length === other.styles.length &&
    one.styles.every((style, index) => style.code === other.styles[index]?.code)
  );
}
