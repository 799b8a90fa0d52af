// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the mark is an escape sequence
import widthOf from '../columns.js';

/**
 * Marks where the terminal's real cursor belongs. The mark passes through Ink as the overline style, which
 * nothing else uses.
 */
export function withCaret(character: string): string {
  return `\x1b[53m${character}\x1b[55m`;
}

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** Gives a frame's rows without the caret's mark, and the cell where the mark was. */
export function takeCaret(frame: string): {rows: string[]; caret: Cell | undefined} {
  const at = frame.indexOf('\x1b[53m');
  const rows = frame.replace(/\x1b\[5[35]m/g, '').split('\n');
  if (at < 0) return {rows, caret: undefined};
  const before = frame.slice(0, at).split('\n');
  return {rows, caret: {column: widthOf(before.at(-1) ?? ''), row: before.length - 1}};
}
