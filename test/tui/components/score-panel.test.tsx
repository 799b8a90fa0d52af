import {expect, test} from 'vitest';
import {ABOUT} from '../../../source/text/input/prompts.js';
import {BigText} from '../../../source/tui/art/big-text.js';
import {GameMenu} from '../../../source/tui/components/game-menu.js';
import {ScorePanel, ScoreStrip} from '../../../source/tui/components/score-panel.js';
import {Week} from '../../../source/tui/components/week.js';
import {frameOf, rowsOf, styledFrameOf} from '../../support/components.js';
import {answer, newSession, playCard, playOut} from '../../support/session.js';
import {styleOf} from '../../support/styles.js';

const figureOf = (total, size) =>
  rowsOf(frameOf(<BigText text={String(total)} tone="strong" size={size} />, {width: 80}));

test('the panel has the score as its figure, and then the waiting card and the best', () => {
  const panel = <ScorePanel total={26} waitingAt="Turn 4 of 9" best={{stars: 9, par: 7}} size="medium" />;
  const rows = rowsOf(frameOf(panel, {width: 32}));
  expect(rows.slice(1, 5)).toEqual(figureOf(26, 'medium'));
  expect(rows.join(' ')).toMatch(/^YOUR SCORE.* points .*Turn 4 of 9.*beat par by 2/);
  expect(styleOf(styledFrameOf(panel, {width: 32}), 'YOUR SCORE')).toBe('bold magenta');
});

test('a new player has no waiting card and no best', () => {
  expect(frameOf(<ScorePanel total={0} size="medium" />)).not.toMatch(/card|par/i);
});

test.each([
  [26, 'points'],
  [1, 'point'],
  [-1, 'point'],
])('the strip has the same in three rows, with a total of %i', (total, unit) => {
  const rows = rowsOf(frameOf(<ScoreStrip total={total} waitingAt="Turn 4 of 9" />, {width: 38}));
  expect(rows).toEqual(figureOf(total, 'small').map((row) => expect.stringContaining(row)));
  expect(rows.join(' ')).toMatch(new RegExp(`YOUR SCORE.* ${unit} .*turn 4 of 9`));
});

test('the menu has the three games on top, and the rest in groups', () => {
  expect(rowsOf(frameOf(<GameMenu day={newSession().state.screen.day} isTall cursor="dice" />))).toEqual([
    `► 1 Number Guess ${ABOUT.dice.blurb}`,
    `2 Modified RPSLS ${ABOUT.mrpsls.blurb}`,
    `3 Coin Flips ${ABOUT.coin.blurb}`,
    '',
    `Duel ${ABOUT.duel.blurb}`,
    `Ladder ${ABOUT.ladder.blurb}`,
    '',
    'Stranger ● new',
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
