import {
  type StyledChar,
  styledCharsFromTokens,
  styledCharsToString,
  tokenize,
} from '@alcalzone/ansi-tokenize';
import {isNarrow} from './narrow.js';

/** How far the frame stands from the window's top left corner. */
export interface Margin {
  readonly left: number;
  readonly top: number;
}

const ERASE_RIGHT = '\x1b[K';
const BLANK: StyledChar = {type: 'char', value: ' ', fullWidth: false, styles: []};

/** The writes that turn one frame into the next. Nothing, if they are the same. */
export function paint(before: readonly string[], after: readonly string[], {left, top}: Margin): string {
  let writes = '';
  for (let row = 0; row < Math.max(before.length, after.length); row++) {
    const [old, fresh] = [before[row] ?? '', after[row] ?? ''];
    if (old === fresh) continue;
    const {column, text} = changeIn(old, fresh);
    writes += `\x1b[${top + row + 1};${left + column + 1}H${text}`;
  }
  return writes;
}

function changeIn(old: string, fresh: string): {column: number; text: string} {
  if (old === '') return {column: 0, text: fresh};
  // Terminals disagree on the width of some characters, so a row with any is only safe to paint whole.
  if (!isNarrow(old) || !isNarrow(fresh)) return {column: 0, text: ERASE_RIGHT + fresh};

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
