import {expect, test} from 'vitest';
import {NO_SCORE} from '../../../source/engine/score.js';
import {ScorePanel} from '../../../source/tui/components/score-panel.js';
import {Scorecard} from '../../../source/tui/components/scorecard.js';
import {frameOf, rowsOf} from '../../support/components.js';
import {answer, CARD_ANSWERS, newSession, playOut} from '../../support/session.js';

const panelOf = (component) => rowsOf(frameOf(component, {width: 20})).filter(Boolean);
const EXACT = {kind: 'dice', guess: 7, dice: [3, 4]};
const LOSS = {kind: 'mrpsls', player: 'rock', opponent: 'paper'};

const scoreOf = (total, points, turns, recent = [EXACT]) => ({total, target: {points, turns}, recent});

test('a new score gives the idea of the room', () => {
  expect(panelOf(<ScorePanel score={NO_SCORE} />).join(' ')).toBe(
    `SCORE 0 ${'░'.repeat(17)} 21 21 to go 0 turns, par 7 Land your score exactly on 21, in as few turns as you can. Go more than 5 over, and the target moves up by 21.`,
  );
});

test('it shows the target, how far there is to go, the turns, and the newest round first', () => {
  const score = {...scoreOf(32, 42, 3, [EXACT, LOSS, {kind: 'dock', points: 3}]), fewestTurns: 5};
  expect(panelOf(<ScorePanel score={score} />)).toEqual([
    'SCORE 32',
    '████████░░░░░░░░░ 42',
    '10 to go',
    '3 turns, par 7',
    'Best: 5 turns',
    'Off the menu -3',
    'RPSLS loss 0',
    'Dice 7, got 7 +10',
  ]);
});

test.each([
  [-5, 0, '26 to go'],
  [20, 16, '1 to go'],
  [24, 17, '3 over'],
])('a total of %i fills %i cells of the bar: %s', (total, filled, words) => {
  const [, bar, toGo] = panelOf(<ScorePanel score={scoreOf(total, 21, 1)} />);
  expect([bar, toGo]).toEqual([`${'█'.repeat(filled).padEnd(17, '░')} 21`, words]);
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
    answer(session, 'menu');
  }
  const {score, screen} = answer(session, 'daily', ...CARD_ANSWERS, 'menu');
  expect(panelOf(<ScorePanel score={score} day={screen.day} />).slice(-10)).toMatchInlineSnapshot(`
    [
      "WEEK Stranger Card",
      "Sat - -",
      "Sun - -",
      "Mon - -",
      "Tue lost* -",
      "Wed - -",
      "Thu 23 over* -",
      "Fri 3 under ★ 30",
      "* played late",
      "1-day streak",
    ]
  `);
});

test('the scorecard points at the next round, and counts par so far', () => {
  const slots = [EXACT, LOSS, ...Array(7).fill(undefined)];
  const rows = panelOf(<Scorecard slots={slots} isPractice gap={1} />);
  expect([...rows.slice(0, 5), ...rows.slice(-2)]).toEqual([
    'PRACTICE Par You',
    '1 Dice 4 10',
    '2 RPSLS 5 0',
    '►3 Coin 2 ?',
    '4 Dice 5 -',
    'Total 34 10',
    '1 ahead of par',
  ]);
});
