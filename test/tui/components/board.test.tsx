import {expect, test} from 'vitest';
import {withoutColour} from '../../../source/terminal/colour.js';
import {toAscii} from '../../../source/text/layout/ascii.js';
import {Board} from '../../../source/tui/components/board.js';
import {KNOWN_BOARD} from '../../support/boards.js';
import {frameOf, rowsOf, styledFrameOf} from '../../support/components.js';
import {styleOf} from '../../support/styles.js';

const WHOLE = {rows: 10, squareWidth: 6, isRuled: false};
const boardAt = (from, props) => <Board marks={KNOWN_BOARD} from={from} size={WHOLE} {...props} />;

test('a bet lights the squares where it can land, each with its chance', () => {
  expect(rowsOf(frameOf(boardAt(20, {bet: 2})))).toEqual([
    '╭► · ★ ★ ★ ★',
    '│ ★ · · · ·',
    '│ · ★ · ★ ·',
    '│ x ★ · · x',
    '│ YOU ★★★60% x · ·',
    '│ · 33% · · · ★★★',
    '│ ★ 7% · · x ★',
    '│ · · x · ★',
    '│ ★ x ★★★ x ·',
    '│ · ★★★ x · ·',
    '╰─ and round to the top ────╯',
  ]);
});

test('with no bet, nothing is lit', () => {
  expect(frameOf(boardAt(20))).not.toContain('%');
});

test("a short board starts at the peg's row, and shows the way from the last row to the first", () => {
  const frame = frameOf(boardAt(43, {bet: 'rock', size: {...WHOLE, rows: 4}}));
  expect(
    toAscii(frame)
      .split('\n')
      .map((row) => row.trimEnd()),
  ).toEqual([
    '|  *     x    ***   YOU x  .',
    "'- .    ***    x     . 33% .",
    '.> .     *     *     * 67% *',
    '|  *     .     .     .     .',
  ]);
});

test('while the peg moves, the squares stay lit from where it started', () => {
  expect(rowsOf(frameOf(boardAt(0, {bet: 'rock', peg: 5}))).slice(0, 3)).toEqual([
    '╭► · ★ ★ ★ ★',
    '│ YOU ★ · · · ·',
    '│ · 67% ★ · ★ ·',
  ]);
});

test('lit squares have the colour of their mark, and still stand out with no colour', () => {
  const frame = styledFrameOf(boardAt(14, {bet: 7}));
  const stylesIn = (styled) => ['YOU', 'x 29%', '· 18%', '★★★'].map((text) => styleOf(styled, text));
  expect(stylesIn(frame)).toEqual(['bold inverse magenta', 'inverse red', 'inverse', 'yellow']);
  expect(stylesIn(withoutColour(frame))).toEqual(['bold inverse', 'inverse', 'inverse', '']);
  expect(styleOf(styledFrameOf(boardAt(0, {bet: 7})), '★ 29%')).toBe('black on-yellow');
});

test('a ruled board has a line round every square', () => {
  const rows = frameOf(boardAt(0, {size: {rows: 10, squareWidth: 8, isRuled: true}})).split('\n');
  expect([rows.length, new Set(rows.slice(0, -1).map((row) => row.length))]).toEqual([22, new Set([48])]);
});
