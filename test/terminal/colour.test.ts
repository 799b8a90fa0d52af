import xterm from '@xterm/headless';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {withoutColour, withoutFills} from '../../source/terminal/colour.js';

const WIDTH = 30;

async function looksOf(row) {
  const emulator = new xterm.Terminal({cols: WIDTH, rows: 1, allowProposedApi: true});
  await new Promise((resolve) => emulator.write(row, resolve));
  return Array.from({length: WIDTH}, (_, column) => {
    const cell = emulator.buffer.active.getLine(0).getCell(column);
    return {
      character: cell.getChars(),
      weight: [cell.isBold(), cell.isDim(), cell.isUnderline(), cell.isOverline()].map(Boolean),
      isInverse: Boolean(cell.isInverse()),
      hasForeground: !cell.isFgDefault(),
      hasBackground: !cell.isBgDefault(),
    };
  });
}

test.each([
  ['without colour, text keeps its weight and nothing else', withoutColour, () => false],
  ['without fills, only text that was on none keeps its colour', withoutFills, (look) => !look.hasBackground],
])('%s', async (_, filter, keepsColour) => {
  const codes = '1 2 22 4 24 7 27 53 55 30 35 91 38;5;7 39 42 47 103 48;5;23 48;2;7;27;49 49'.split(' ');
  const piece = fc.constantFrom(...'ab 37m'.repeat(2), ...codes.map((code) => `\x1b[${code}m`));
  await fc.assert(
    fc.asyncProperty(fc.string({unit: piece, maxLength: WIDTH, size: 'max'}), async (row) => {
      const expected = (await looksOf(row)).map((look) => ({
        ...look,
        hasForeground: look.hasForeground && keepsColour(look),
        hasBackground: false,
      }));
      expect(await looksOf(filter(row))).toEqual(expected);
    }),
    {seed: 1, numRuns: 200},
  );
});
