// By its path, since its name would be given the substitute.

import fc from 'fast-check';
import stringWidth from 'fast-string-width';
import {Box, renderToString, Text} from 'ink';
import {createElement} from 'react';
import {expect, test} from 'vitest';
import * as original from '../../node_modules/@alcalzone/ansi-tokenize/build/index.js';
import * as shim from '../../scripts/build/shims/ansi-tokenize.js';
import widthOf, {isNarrow} from '../../source/columns.js';
import {range} from '../../source/engine/lists.js';

const styles = [0, 1, 2, 22, 7, 27, 32, 91, '38;5;7', '38;5;168', 39, '48;5;23', 49].map(
  (code) => `\x1b[${code}m`,
);
const text = fc.string({
  unit: fc.constantFrom(...'aaa  ──█●►…'.repeat(4), '李', '🎲', 'e\u0301', ...styles),
  maxLength: 20,
});

test('every character taken for narrow is one column wide, and joins no other', () => {
  const narrow = range(0, 0x2fff)
    .map((code) => String.fromCodePoint(code))
    .filter(isNarrow);
  expect(narrow.filter((character) => stringWidth(character) !== 1)).toEqual([]);
  expect([...new Intl.Segmenter().segment(narrow.join(''))]).toHaveLength(narrow.length);
});

test('our own glyphs are measured without the tables', () => {
  expect([...'·•…←→↑↓►◄▲▼★●○╭─┬╮│▀▄█░'].filter((glyph) => !isNarrow(glyph))).toEqual([]);
});

test('a row in 256 colours is measured and split without the tables', () => {
  expect(isNarrow('\x1b[38;5;234m\x1b[48;5;205m 7 ★ \x1b[49m\x1b[39m')).toBe(true);
});

test('the shims give what the libraries give', () => {
  fc.assert(
    fc.property(text, (row) => {
      expect(widthOf(row)).toBe(stringWidth(row));
      const [cells, expected] = [shim, original].map((library) =>
        library.styledCharsFromTokens(library.tokenize(row)),
      );
      expect(cells).toEqual(expected);
      expect(shim.styledCharsToString(cells)).toBe(original.styledCharsToString(expected));
    }),
    {seed: 1, numRuns: 1000},
  );
});

test.each([
  ['प्रियंका', 6],
  ['น้ำผึ้ง', 4],
  ['李白', 4],
  ['김민준', 6],
  ['김민준'.normalize('NFD'), 6],
  // This old syllable has no composed form.
  ['\u1112\u119e\u11ab', 2],
  ['👨‍👩‍👧', 2],
])('Ink leaves %s the %i columns that we measure', (name, columns) => {
  const box = createElement(
    Box,
    {borderStyle: 'single', alignSelf: 'flex-start'},
    createElement(Text, {}, name),
  );
  const [top] = renderToString(box).split('\n');
  expect([widthOf(name), top.length - 2]).toEqual([columns, columns]);
});
