import * as original from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import * as shim from '../../scripts/build/shims/ansi-tokenize.js';
import quickWidth from '../../scripts/build/shims/string-width.js';
import {range} from '../../source/engine/lists.js';
import {isNarrow} from '../../source/terminal/narrow.js';

const styles = [0, 1, 2, 22, 7, 27, 32, 35, 91, 39].map((code) => `\x1b[${code}m`);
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

test('the shims give what the libraries give', () => {
  fc.assert(
    fc.property(text, (row) => {
      expect(quickWidth(row)).toBe(stringWidth(row));
      const [cells, expected] = [shim, original].map((library) =>
        library.styledCharsFromTokens(library.tokenize(row)),
      );
      expect(cells).toEqual(expected);
      expect(shim.styledCharsToString(cells)).toBe(original.styledCharsToString(expected));
    }),
    {seed: 1, numRuns: 1000},
  );
});
