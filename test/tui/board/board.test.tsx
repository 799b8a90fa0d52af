import {describe, expect, test} from 'vitest';
import {aimOf} from '../../../source/engine/board/aim.js';
import {toAscii} from '../../../source/text/layout/ascii.js';
import {Board} from '../../../source/tui/board/board.js';
import {aimLabels, pegLabel} from '../../../source/tui/board/labels.js';
import {MARK_TEXTS} from '../../../source/tui/board/square.js';
import {boardWith, KNOWN_BOARD} from '../../support/boards.js';
import {frameOf, rowsOf, styledFrameOf} from '../../support/components.js';
import {cellsOf, styleOf} from '../../support/styles.js';

const WHOLE = {rows: 10, squareWidth: 8, squareRows: 2};

const boardAt = (from, bet, {size = WHOLE, isFilled = true, marks = KNOWN_BOARD} = {}) => (
  <Board
    marks={marks}
    labels={[...aimLabels(marks, aimOf(marks, from, bet)), pegLabel(from)]}
    from={from}
    size={size}
    isFilled={isFilled}
  />
);

test('each square has a label row over a mark row, and the aim has its chance', () => {
  expect(rowsOf(frameOf(boardAt(0, 8))).slice(0, 8)).toEqual([
    '1 2 3 4',
    'YOU → -1 ★ ★',
    '5 6 7 8 64% 9',
    '★ -1 [★ ★ ★ ]',
    '10 11 12',
    '-1 ★ ★',
    '',
    '-1 ★ ★ ★ -1 ★ ★ ★',
  ]);
});

test.each([
  [8, ['1 (2) (3) (4)', '(YOU) → · -1 ★ ★', '(5) 6 7 8 64% 9', '★ · -1 [★ ★ ★ ] ·']],
  ['paper', ['', '(YOU) → · -1 ★ ★', 'Rock Paper (Sciss) Lizard (Spock)', '★ [ · ] -1 ★ ★ ★ ·']],
])('with no fills, the misses of %s and the peg have brackets, and an empty square a dot', (bet, rows) => {
  expect(rowsOf(frameOf(boardAt(0, bet, {isFilled: false}))).slice(0, 4)).toEqual(rows);
});

test("a short board starts at the peg's row, and goes round from the last row to the first", () => {
  expect(rowsOf(frameOf(boardAt(47, 'spock', {size: {...WHOLE, rows: 3}})))).toEqual([
    '',
    '-1 YOU → -1',
    'Rock Paper Scissors Lizard Spock',
    '-1 ★ [ ★ ]',
    '',
    '★ -1 ★ ★ ★',
  ]);
});

test('the whole board holds still, wherever the peg is', () => {
  expect(rowsOf(frameOf(boardAt(23, 'rock'))).slice(0, 4)).toEqual(['', '-1 ★ ★', '', '★ -1 ★ ★ ★']);
});

test('in squares of one row, a label hides the mark, and the peg shows', () => {
  const rows = rowsOf(frameOf(boardAt(0, 'rock', {size: {...WHOLE, rows: 3, squareRows: 1}})));
  expect(rows).toEqual(['YOU → -1 ★ ★', 'Rock Paper Scissors Lizard Spock', '-1 ★ ★']);
});

test.each([
  ['YOU', '231 bold on-33'],
  ['8  64%', '234 bold on-205'],
  ['11', '234 on-181'],
  ['★ ★ ★', '234 on-221'],
  ['-1', '203 on-238'],
  ['★', '220 on-236'],
])('"%s" has its colours', (text, style) => {
  expect(styleOf(styledFrameOf(boardAt(0, 8)), text)).toBe(style);
});

describe.each([WHOLE, {rows: 10, squareWidth: 12, squareRows: 3}])('with squares of %j', (size) => {
  const cellsIn = (board) => styledFrameOf(board, {width: 60}).split('\n').map(cellsOf);

  test('the board is one chequered slab', () => {
    const rows = cellsIn(<Board marks={boardWith({})} labels={[]} size={size} isFilled />);
    const shadeAt = (x, y) => (Math.floor(x / size.squareWidth) + Math.floor(y / size.squareRows)) % 2;
    expect([rows.length, new Set(rows.map((row) => row.length))]).toEqual([
      10 * size.squareRows,
      new Set([5 * size.squareWidth]),
    ]);
    const grounds = rows.flatMap((row, y) =>
      row.map(({style}, x) => `${shadeAt(x, y)} ${/on-\d+/.exec(style)}`),
    );
    expect([...new Set(grounds)]).toEqual(['0 on-238', '1 on-236']);
  });

  test.each([
    [8, '8  64%'],
    ['lizard', 'Lizard'],
    ['flip', ''],
  ])('with no fills, only the aim of %s is inverse', (bet, aim) => {
    const inverse = cellsIn(boardAt(0, bet, {size, isFilled: false})).flatMap((row) =>
      row.flatMap(({value, style}) => (style.includes('inverse') ? value : [])),
    );
    expect(inverse.join('').trim()).toBe(aim);
  });
});

test('each mark has a shape of its own, in ASCII too', () => {
  const shapes = [...Object.values(MARK_TEXTS), '·'].map(toAscii);
  expect(new Set(shapes).size).toBe(4);
});
