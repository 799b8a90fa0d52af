import {onTestFinished, vi} from 'vitest';
import {ROW_LENGTH, ROWS, rowOf, SQUARES} from '../../source/engine/board/board.js';
import * as games from '../../source/engine/games/games.js';
import {range} from '../../source/engine/lists.js';
import {reduce} from '../../source/engine/reducer.js';
import {widthOf} from '../../source/text/layout/width.js';
import {layoutFor} from '../../source/tui/layout.js';
import {bigNumberIn, LOOKS} from './components.js';
import {SIZES} from './screen.js';
import {factsWith, newSession} from './session.js';

/** The usual sizes, and those on either side of a change of layout. */
export const SWEPT_SIZES = [...SIZES, [52, 20], [79, 24], [80, 23], [116, 30]];

export const LONG_NAMES = ['W'.repeat(32), '李'.repeat(32)];
export const LONG_CODES = ['w'.repeat(32), '李'.repeat(32)];

/** A session on the real reducer that starts on this screen. Its history is these entries, and it saves nothing. */
export function sessionAt(screen, {entries, ...state} = {}) {
  const facts = factsWith(entries);
  const session = {
    state: reduce({...newSession().state, ...state, screen}, {type: 'refresh'}, facts),
    watch: () => undefined,
    send(action) {
      session.state = reduce(session.state, action, facts);
      return session.state;
    },
  };
  return session;
}

export const atTable = (game, state) => sessionAt({kind: 'table', game, suggestsBoards: false}, state);

export const onBoard = (card, game = 'dice', state = {}) =>
  sessionAt({kind: 'board', card, game, round: card.miss?.round}, state);

/** The next round falls like this, whatever is chosen. */
export function nextRoundIs(round) {
  const spy = vi.spyOn(games, 'playRound').mockReturnValueOnce(round);
  onTestFinished(() => spy.mockRestore());
}

/** Types the round's bet and Enter, and has it fall as given. */
export async function play(screen, round) {
  nextRoundIs(round);
  await screen.type(`${games.betIn(round)}\r`);
}

export const layoutAt = ([columns, rows], kind = 'board') => layoutFor({columns, rows}, kind, LOOKS.filled);

/** Cuts a row by the terminal's columns, of which a wide character takes two. */
export function columnsOf(row, start, end) {
  const spread = row.replace(/[\u2e80-\uffff]/g, (character) => character.padEnd(widthOf(character), '\0'));
  return spread.slice(start, end).replaceAll('\0', '');
}

/** Says where the board stands in a window, and how many of its rows are in view while the player aims. */
function gridAt(size) {
  const {columns, rows, margin, hasPanel, size: art} = layoutAt(size);
  const width = art === 'large' ? 12 : 8;
  const spare = columns - ROW_LENGTH * width;
  return {
    left: hasPanel ? spare - margin : Math.round(spare / 2),
    width,
    height: rows >= 32 ? 3 : 2,
    rows: hasPanel ? ROWS : Math.min(ROWS, Math.floor((rows - 6) / 2)),
  };
}

/**
 * Reads the board off a frame, as a map from each square in view to its two rows of text. A board that is not whole
 * starts at `from`'s row.
 */
export function squaresIn(frame, size, {from = 0, ...changes} = {}) {
  const {left, width, height, rows} = {...gridAt(size), ...changes};
  const lines = frame.split('\n').slice(1);
  const first = rows === ROWS ? 0 : rowOf(from) * ROW_LENGTH;
  return new Map(
    range(0, rows * ROW_LENGTH - 1).map((place) => {
      const start = left + (place % ROW_LENGTH) * width;
      const textAt = (down) => columnsOf(lines[rowOf(place) * height + down], start, start + width).trim();
      return [(first + place) % SQUARES, {label: textAt(0), mark: textAt(Math.min(1, height - 1))}];
    }),
  );
}

export const labelsIn = (squares) =>
  Object.fromEntries([...squares].flatMap(([square, {label}]) => (label ? [[square, label]] : [])));

export const pegIn = (squares) => [...squares].find(([, {mark}]) => mark.includes('YOU'))?.[0];

/** Lists the squares in view that do not show their mark. The peg hides the one that it stands on. */
export function wrongMarksIn(squares, board) {
  const marks = {0: '', 1: '★', 3: '★ ★ ★', [-1]: '-1'};
  return [...squares].filter(
    ([square, {mark}]) =>
      square !== pegIn(squares) && mark.replace(/^\[ *| *]$/g, '') !== marks[board[square]],
  );
}

/** If the board stands at the right, gives what lies beside it and under it, between the title and the keys. */
export function besideBoard(frame, size) {
  if (!layoutAt(size).hasPanel) return frame;
  const {left, height} = gridAt(size);
  const rows = frame.split('\n').slice(1, -1);
  return rows.map((row, place) => (place < ROWS * height ? columnsOf(row, 0, left) : row)).join('\n');
}

export const wordsIn = (frame) => frame.replace(/\s+/g, ' ');

/** Reads the stars from a board or its result. */
export function starsIn(frame, size) {
  if (!layoutAt(size).hasPanel) return Number(/(-?\d+) (★|stars?), par/.exec(frame.split('\n')[0])?.[1]);
  const rows = besideBoard(frame, size).split('\n');
  const heading = rows.findIndex((row) => row.includes('STARS'));
  const reach = layoutAt(size).size === 'large' ? 1 : 0;
  const figure = rows.slice(heading - reach, heading + 3 + reach);
  return bigNumberIn(figure.map((row) => row.slice(0, rows[heading].indexOf('STARS'))).join('\n'));
}

/** Reads the big total from the panel of the menu or a table. */
export function totalIn(frame) {
  const rows = frame.split('\n');
  const heading = rows.findIndex((row) => row.includes('SCORE'));
  const isLarge = rows.length >= 30;
  const left = rows[heading].indexOf('SCORE') - (isLarge ? 16 : 10);
  const figure = rows.slice(heading + 1, heading + (isLarge ? 9 : 6));
  return bigNumberIn(figure.map((row) => row.slice(left)).join('\n'));
}

/** Lists the ways in which a frame spills out of its window, or has lost its way out. */
export function spillsOf(frame, size) {
  const {columns, rows} = layoutAt(size);
  const lines = frame.split('\n');
  return [
    ...(lines.length === rows ? [] : [`${lines.length} rows`]),
    ...lines.filter((row) => widthOf(row) > columns),
    ...(/(Esc \w+|Ctrl\+C quit) *$/.test(lines.at(-1)) ? [] : ['no way out']),
  ];
}

export const changesIn = (values) => values.filter((value, index) => value !== values[index - 1]);
