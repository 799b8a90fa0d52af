import xterm from '@xterm/headless';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import widthOf from '../../source/columns.js';
import {paint} from '../../source/terminal/paint.js';

const MARGIN = {left: 2, top: 1};

async function cellsAfter(writes) {
  const emulator = new xterm.Terminal({cols: 40, rows: 6, allowProposedApi: true});
  await new Promise((resolve) => emulator.write(writes, resolve));
  return Array.from({length: 6 * 40}, (_, index) => {
    const cell = emulator.buffer.active.getLine(Math.floor(index / 40)).getCell(index % 40);
    return `${cell.getChars() || ' '}${cell.getFgColor()} ${cell.getBgColor()} ${cell.isBold()}${cell.isDim()}${cell.isInverse()}`;
  });
}

test('painting the changes looks the same as painting afresh', async () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '█',
    '│',
    '李',
    '\x1b[1mb\x1b[22m',
    '\x1b[2mb\x1b[22m',
    '\x1b[7m\x1b[35m ▀\x1b[39m\x1b[27m',
    ...['23', '52'].map((felt) => `\x1b[48;5;${felt}m \x1b[49m`),
    ...['23', '52'].map((felt) => `\x1b[48;5;${felt}m\x1b[38;5;220m★▄\x1b[39m\x1b[49m`),
  );
  const frame = fc.array(fc.string({unit: piece, maxLength: 10}), {maxLength: 4});
  await fc.assert(
    fc.asyncProperty(frame, frame, async (before, after) => {
      expect(await cellsAfter(paint([], before, MARGIN) + paint(before, after, MARGIN))).toEqual(
        await cellsAfter(paint([], after, MARGIN)),
      );
    }),
    {seed: 1, numRuns: 200},
  );
});

test.each(['नमस्ते किताब', 'น้ำ กำลัง', '👨‍👩‍👧', '❤️', 'a\u0301'])(
  'however a terminal measures %s, what follows stays put',
  async (name) => {
    const cells = await cellsAfter(paint([], [`│${name}${' '.repeat(20 - widthOf(name))}│`], MARGIN));
    const row = cells
      .slice(40, 80)
      .map((cell) => cell[0])
      .join('');
    expect([row.lastIndexOf('│'), row.trimEnd().length]).toEqual([23, 24]);
  },
);

test('only the changed cells are written', () => {
  expect(paint(['same', 'score 10 here'], ['same', 'score 25 here'], MARGIN)).toBe('\x1b[3;9H25');
  expect(paint(['same'], ['same'], MARGIN)).toBe('');
});
