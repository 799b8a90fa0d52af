import {expect, test} from 'vitest';
import {ABOUT} from '../../../source/text/input/prompts.js';
import {GameMenu} from '../../../source/tui/components/game-menu.js';
import {frameOf, rowsOf, styledFrameOf} from '../../support/components.js';
import {newSession} from '../../support/session.js';
import {styleOf} from '../../support/styles.js';

const menu = (day = {}, isRoomy = true) => (
  <GameMenu
    day={{...newSession().state.screen.day, ...day}}
    width={isRoomy ? 45 : 40}
    isRoomy={isRoomy}
    cursor="dice"
  />
);

test('the three games are on top, and the rest in groups', () => {
  expect(rowsOf(frameOf(menu()))).toEqual([
    `►[1 Number Guess ] ${ABOUT.dice.blurb}`,
    `2 Modified RPSLS ${ABOUT.mrpsls.blurb}`,
    `3 Coin Flips ${ABOUT.coin.blurb}`,
    '',
    `Boards ${ABOUT.boards.blurb}`,
    `Ladder ${ABOUT.ladder.blurb}`,
    `Duel ${ABOUT.duel.blurb}`,
    '',
    `Daily Board ${ABOUT.daily.blurb} ● new`,
    `Stranger ${ABOUT.stranger.blurb} ● new`,
    '',
    'Players Stats Rules Quit',
  ]);
});

test('only the highlighted entry is filled', () => {
  const frame = styledFrameOf(menu());
  expect(['Number Guess', 'Boards', 'Ladder'].map((text) => styleOf(frame, text))).toEqual([
    '234 bold on-205',
    'bold',
    '',
  ]);
});

test.each([
  [{boards: {finished: 1, golds: 0}}, 'Boards 1 finished, no gold'],
  [{boards: {finished: 3, golds: 1}}, 'Boards 3 finished, 1 gold'],
  [{boards: {finished: 9, golds: 2}}, 'Boards 9 finished, 2 golds'],
  [{rungsBeaten: 2}, 'Ladder 2 of 6 beaten'],
  [{card: {turns: 3}}, 'Daily Board at turn 4'],
  [{card: {turns: 9, summary: {stars: -2, par: 21}}}, 'Daily Board -2 stars, par 21'],
  [{waiting: {turns: 2}}, "Yesterday's board at turn 3"],
])('a row says how far the player has got: %j', (day, row) => {
  for (const isRoomy of [true, false])
    expect(rowsOf(frameOf(menu(day, isRoomy), {width: isRoomy ? 45 : 40}))).toContain(row);
});

test.each([{}, {waiting: {turns: 2}}])('in the smallest window no row is cut short, with %j', (day) => {
  const frame = frameOf(menu({...day, boards: {finished: 120, golds: 45}}, false), {width: 40});
  expect(frame).toMatch(/Boards +120 \w+, 45 golds/);
  expect(frame).not.toContain('…');
});
