import {columnOf, ROW_LENGTH, ROWS, rowOf} from '../../source/engine/board/board.js';
import {afterStep} from '../../source/engine/board/card.js';
import {pointsOf} from '../../source/engine/games/games.js';
import {range} from '../../source/engine/lists.js';
import {reduce} from '../../source/engine/reducer.js';
import {Board} from '../../source/tui/board/board.js';
import {markLabel} from '../../source/tui/board/labels.js';
import {boardWidth, layoutFor} from '../../source/tui/layout.js';
import {frameOf} from './components.js';
import {factsWith, newSession} from './session.js';

/** A session at one table of this card. If there is a `round`, the first answer plays it, whatever was chosen. */
export function atTable(card, game, round = undefined) {
  const facts = factsWith();
  const session = {
    state: {...newSession().state, card, screen: {kind: 'table', game}, events: []},
    watch: () => undefined,
    send(action) {
      const isScripted = round && action.type === 'answer' && session.state.card === card;
      session.state = isScripted ? afterRound(session.state, round) : reduce(session.state, action, facts);
      return session.state;
    },
  };
  return session;
}

function afterRound(state, step) {
  const card = afterStep(state.card, step);
  const turn = card.turns[state.card.turns.length];
  return {...state, card, total: state.total + pointsOf(step), events: [{type: 'played', step, card, turn}]};
}

export const tableLayout = ([columns, rows]) => layoutFor({columns, rows}, false, 'table');

const headings = new Map();

function headingOf(size) {
  const key = `${size.squareWidth} ${size.isRuled}`;
  if (!headings.has(key))
    headings.set(
      key,
      frameOf(<Board marks={[]} labels={[]} from={0} size={size} />, {width: 80}).split('\n')[0],
    );
  return headings.get(key);
}

/** Reads the board off a frame, as a map from each square in view to its text. A short board starts at `from`'s row. */
export function squaresIn(frame, size, from = 0) {
  const [rows, heading] = [frame.split('\n'), headingOf(size)];
  const top = rows.findIndex((row) => row.includes(heading.trim()));
  if (top < 0) throw new Error(`There is no board on:\n${frame}`);
  const left = rows[top].indexOf(heading.trim()) - heading.search(/\S/);
  const wall = size.isRuled ? 1 : 0;
  const firstRow = size.rows === ROWS ? 0 : rowOf(from);
  return new Map(
    range(0, size.rows * ROW_LENGTH - 1).map((place) => {
      const row = (rows[top + (rowOf(place) + 1) * (1 + wall)] ?? '').slice(left, left + boardWidth(size));
      const start = wall + (place % ROW_LENGTH) * (size.squareWidth + wall);
      const square = (firstRow * ROW_LENGTH + place) % (ROWS * ROW_LENGTH);
      return [square, row.slice(start, start + size.squareWidth).trim()];
    }),
  );
}

export const squaresShowing = (squares, pattern) =>
  [...squares].filter(([, text]) => pattern.test(text)).map(([square]) => square);

export const textOn = (board, labels, square) =>
  (labels.findLast((label) => label.square === square) ?? markLabel(board, square)).text;

/** Lists each label that is wider than its square, and each pair of neighbours with no space between them. */
export function crowdedIn(board, labels, width) {
  return labels.flatMap(({square}) => {
    const [text, next] = [square, square + 1].map((each) => textOn(board, labels, each));
    if (text.length > width) return text;
    const gap = Math.ceil((width - text.length) / 2) + Math.floor((width - next.length) / 2);
    const isTouching = gap === 0 && columnOf(square) < ROW_LENGTH - 1 && !/\s/.test(text.at(-1) + next[0]);
    return isTouching ? text + next : [];
  });
}
