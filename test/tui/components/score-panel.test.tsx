import {expect, test} from 'vitest';
import {addDocking, addRound, NO_SCORE} from '../../../source/engine/score.js';
import {ScorePanel} from '../../../source/tui/components/score-panel.js';
import {Scorecard} from '../../../source/tui/components/scorecard.js';
import {frameOf, rowsOf} from '../../support/components.js';
import {answer, CARD_ANSWERS, newSession} from '../../support/session.js';

const panelOf = (component) => rowsOf(frameOf(component, {width: 20})).filter(Boolean);
const EXACT = {kind: 'dice', guess: 7, dice: [3, 4]};
const LOSS = {kind: 'mrpsls', player: 'rock', rival: 'paper'};

test('a new score is all zeros, with no signs', () => {
  expect(panelOf(<ScorePanel score={NO_SCORE} />)).toEqual([
    'SCORE 0',
    'Rounds 0',
    'Expected 0.0',
    'Luck 0.0',
  ]);
});

test('luck leaves docking out, and the newest round comes first', () => {
  const score = addDocking(addRound(addRound(NO_SCORE, EXACT), LOSS), {kind: 'dock', points: 3});
  expect(panelOf(<ScorePanel score={score} />)).toEqual([
    'SCORE 7',
    'Rounds 2',
    'Expected 9.4',
    'Luck +0.6',
    'Docked -3',
    'Off the menu -3',
    'RPSLS loss 0',
    'Dice 7, got 7 +10',
  ]);
});

test('figures stand at the right edge', () => {
  expect(frameOf(<ScorePanel score={addRound(NO_SCORE, LOSS)} />, {width: 20})).toContain(
    'Luck            -5.0\n',
  );
});

test('the day has its card and its streak', () => {
  const {
    score,
    screen: {day},
  } = answer(newSession(), 'daily', ...CARD_ANSWERS, 'menu');
  expect(panelOf(<ScorePanel score={score} day={day} />).join(', ')).toMatch(
    /Sa Su Mo Tu We Th Fr, Stranger against par, (○ ){6}○, Card points, (○ ){6}30, Streak 1 day/,
  );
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
