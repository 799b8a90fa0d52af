import {expect, test} from 'vitest';
import {GameMenu} from '../../../source/tui/components/game-menu.js';
import {ScorePanel, ScoreStrip} from '../../../source/tui/components/score-panel.js';
import {Week} from '../../../source/tui/components/week.js';
import {cardAfter, ROUNDS} from '../../support/boards.js';
import {frameOf, rowsOf, styledFrameOf} from '../../support/components.js';
import {answer, newSession, playCard, playOut} from '../../support/session.js';
import {styleOf} from '../../support/styles.js';

const SCORE = {
  total: 1234,
  card: cardAfter([ROUNDS.creep, ROUNDS.loss, ROUNDS.win, ROUNDS.win]),
  best: {stars: 9, par: 7},
  size: {rows: 10, squareWidth: 6, isRuled: false},
};

test('the panel has the total, the stars, par, the turn and the best, above the board', () => {
  const panel = <ScorePanel {...SCORE} gap={1} />;
  const rows = rowsOf(frameOf(panel, {width: 32}));
  expect(rows.slice(0, 4)).toEqual([
    'STARS 5, par 8',
    'Turn 4 of 9 ●●●○○○○○○',
    'Score 1,234 points',
    'Your best 2 more than par',
  ]);
  expect(rows.slice(-2)).toEqual(['★ +1 ★★★ +3 x thorn -1', '% is the chance to land there']);
  expect(rows).toContain('│ · YOU★★★ x · ·');
  const frame = styledFrameOf(panel, {width: 32});
  expect(['STARS', '5', ', par 8', '●●●', '○○'].map((text) => styleOf(frame, text))).toEqual([
    'bold magenta',
    'bold',
    '',
    'magenta',
    'dim',
  ]);
});

test('a player with no finished card has no best', () => {
  expect(frameOf(<ScorePanel {...SCORE} best={undefined} gap={1} />)).not.toContain('best');
});

test.each([
  [26, {stars: 9, par: 7}, ['5 ★', 'par 8', 'best+2', '26 pts']],
  [-1, {stars: 4, par: 9}, ['5 ★', 'par 8', 'best-5', '-1 pt']],
])('the strip has the same figures beside four rows, with a total of %i', (total, best, figures) => {
  const strip = <ScoreStrip {...SCORE} total={total} best={best} size={{...SCORE.size, rows: 4}} />;
  const rows = frameOf(strip, {width: 38}).split('\n');
  expect(rows.map((row) => row.slice(32).trim())).toEqual(figures);
});

test('the menu has the three games on top, and the rest in groups', () => {
  expect(
    rowsOf(frameOf(<GameMenu day={newSession().state.screen.day} width={51} isTall cursor="dice" />)),
  ).toEqual([
    'BOARD ► 1 Number Guess moves 1, 5, 10',
    '2 Modified RPSLS moves 5 or 10',
    '3 Coin Flips mostly 1 to 4',
    '',
    'VERSUS Duel Rock Paper Scissors',
    'Ladder six rivals to read',
    '',
    'TODAY Stranger ● new',
    'Daily Card ● new',
    '',
    'Players Stats Rules Quit',
  ]);
});

test('the week tells over par from under, and a loss from both', () => {
  const session = newSession();
  for (const [code, outcomes] of [
    ['2026-12-22', 'lllll'],
    ['2026-12-24', 'tttttttttttttttttttt'],
    ['2026-12-25', 'tW'],
  ]) {
    answer(session, `stranger ${code}`);
    playOut(session, outcomes);
    answer(session, 'menu', `card ${code}`);
    playCard(session);
    answer(session, 'menu');
  }
  const {week, streak} = session.state.screen.day;
  expect(rowsOf(frameOf(<Week week={week} streak={streak} />, {width: 32}))).toMatchInlineSnapshot(`
    [
      "YOUR WEEK",
      "Stranger Daily Card",
      "Sat - -",
      "Sun - -",
      "Mon - -",
      "Tue lost* short of par*",
      "Wed - -",
      "Thu short of par* short of par*",
      "Fri beat par ★ short of par",
      "* played late",
      "1-day streak",
    ]
  `);
});
