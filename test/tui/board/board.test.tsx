import {expect, test} from 'vitest';
import {aimOf} from '../../../source/engine/board/aim.js';
import {EVERY_SQUARE} from '../../../source/engine/board/board.js';
import {BETS} from '../../../source/engine/games/games.js';
import {withoutColour} from '../../../source/terminal/colour.js';
import {toAscii} from '../../../source/text/layout/ascii.js';
import {Board} from '../../../source/tui/board/board.js';
import {aimLabels, MARK_LOOKS, pegLabel} from '../../../source/tui/board/labels.js';
import {boardWith, KNOWN_BOARD} from '../../support/boards.js';
import {frameOf, rowsOf, styledFrameOf} from '../../support/components.js';
import {styleOf} from '../../support/styles.js';
import {crowdedIn, tableLayout} from '../../support/tables.js';

const WHOLE = tableLayout([80, 24]).board;
const labelsAt = (board, from, bet, gain) => [
  ...aimLabels(board, aimOf(board, from, bet)),
  pegLabel(from, gain),
];
const boardAt = (from, bet, size = WHOLE) => (
  <Board marks={KNOWN_BOARD} labels={labelsAt(KNOWN_BOARD, from, bet)} from={from} size={size} />
);

test('the columns are named, the aim has its chance, and the misses have brackets', () => {
  expect(rowsOf(frameOf(boardAt(0, 8))).slice(0, 5)).toEqual([
    'Rock Paper Scissors Lizard Spock',
    'YOU · (x) (★) (★)',
    '(★) · x ★★★ 64% ·',
    'x (·) (★) ★ ·',
    'x · ★★★ x ★★★',
  ]);
});

test("a short board starts at the peg's row, and goes round from the last row to the first", () => {
  expect(rowsOf(toAscii(frameOf(boardAt(47, 'spock', {...WHOLE, rows: 4})))).slice(1)).toEqual([
    'x . YOU x .',
    '(.) . (x) * * 60%',
    '* . x *** .',
    'x . * * .',
  ]);
});

test('the peg and the aim still stand out with no colour, and an empty square is the faintest', () => {
  const frame = styledFrameOf(boardAt(0, 8));
  const stylesIn = (styled) => ['YOU', '64%', '·'].map((text) => styleOf(styled, text));
  expect(stylesIn(frame)).toEqual(['bold on-blue white', 'bold inverse magenta', 'dim']);
  expect(stylesIn(withoutColour(frame))).toEqual([expect.stringContaining('bold'), 'bold inverse', 'dim']);
});

test('each mark has a shape of its own, in ASCII too', () => {
  const shapes = Object.values(MARK_LOOKS).map(({text}) => toAscii(text));
  expect(new Set(shapes).size).toBe(shapes.length);
});

test('a ruled board has a line round every square', () => {
  const rows = frameOf(boardAt(0, 8, tableLayout([120, 36]).board)).split('\n');
  expect([rows.length, new Set(rows.slice(1).map((row) => row.length)).size]).toEqual([22, 1]);
});

test('from every square and for every bet, no label outgrows its square or touches the next', () => {
  const crowded = [KNOWN_BOARD, boardWith({triple: EVERY_SQUARE})].flatMap((board) =>
    EVERY_SQUARE.flatMap((from) =>
      BETS.flatMap((bet) =>
        [0, -1, 4, 12].flatMap((gain) =>
          crowdedIn(board, labelsAt(board, from, bet, gain), WHOLE.squareWidth),
        ),
      ),
    ),
  );
  expect([...new Set(crowded)]).toEqual([]);
});
