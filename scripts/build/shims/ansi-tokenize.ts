// biome-ignore-all lint/suspicious/noControlCharactersInRegex: styles are escape sequences

import * as original from '@alcalzone/ansi-tokenize';
import ansiStyles from 'ansi-styles';
import {isNarrow} from '../../../source/columns.js';

// Ink splits every row into styled cells and joins them again on each frame. These give the same results
// as the library, but work a run of cells at a time.

export type {StyledChar} from '@alcalzone/ansi-tokenize';

type Style = readonly original.AnsiCode[];

/** Most of a frame is the same as the last, so its pieces are kept. The limit keeps memory flat. */
const MOST_KEPT = 500;
const tokensOf = new Map<string, original.Token[]>();
const cellsOf = new WeakMap<readonly original.Token[], original.StyledChar[]>();

export function tokenize(text: string): original.Token[] {
  if (tokensOf.size >= MOST_KEPT) tokensOf.clear();
  const tokens = tokensOf.get(text) ?? split(text);
  tokensOf.set(text, tokens);
  return tokens;
}

export function styledCharsFromTokens(tokens: readonly original.Token[]): original.StyledChar[] {
  const cells = cellsOf.get(tokens) ?? style(tokens);
  cellsOf.set(tokens, cells);
  return cells;
}

function split(text: string): original.Token[] {
  if (!isNarrow(text)) return original.tokenize(text);
  const tokens: original.Token[] = [];
  for (const piece of text.split(/(\x1b\[[\d;]+m)/)) {
    if (piece.startsWith('\x1b')) tokens.push({type: 'ansi', code: piece, endCode: endCodeOf(piece)});
    else for (const value of piece) tokens.push({type: 'char', value, fullWidth: false});
  }
  return tokens;
}

const END_CODES = new Map([...ansiStyles.codes, [38, 39], [48, 49]]);

/** A style's first number says what ends it. Each of the 256 colours begins with 38, or 48 for a background. */
function endCodeOf(code: string): string {
  const end = END_CODES.get(Number.parseInt(code.slice(2), 10));
  return end === undefined ? code : `\x1b[${end}m`;
}

function style(tokens: readonly original.Token[]): original.StyledChar[] {
  const cells: original.StyledChar[] = [];
  let styles: original.AnsiCode[] = [];
  for (const token of tokens) {
    if (token.type === 'ansi') styles = original.reduceAnsiCodesIncremental(styles, [token]);
    else if (token.type === 'char')
      cells.push({type: 'char', value: token.value, fullWidth: token.fullWidth, styles});
  }
  return cells;
}

export function styledCharsToString(cells: readonly original.StyledChar[]): string {
  let text = '';
  let current: Style = [];
  for (const {value, styles} of cells) {
    if (styles !== current && styles.length + current.length > 0) text += transition(current, styles);
    text += value;
    current = styles;
  }
  return text + transition(current, []);
}

/** There are only so many pairs of styles. */
const transitions = new Map<string, string>();

function transition(from: Style, to: Style): string {
  let key = '';
  for (const {code} of from) key += code;
  key += '>';
  for (const {code} of to) key += code;
  const codes =
    transitions.get(key) ?? original.ansiCodesToString(original.diffAnsiCodes([...from], [...to]));
  transitions.set(key, codes);
  return codes;
}
