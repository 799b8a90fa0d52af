import {expect, test} from 'vitest';
import {Bullseye} from '../../../source/tui/components/bullseye.js';
import {GameMenu} from '../../../source/tui/components/game-menu.js';
import {TableTabs} from '../../../source/tui/components/table-tabs.js';
import {GameTable} from '../../../source/tui/games/tables.js';
import {frameOf, rowsOf} from '../../support/components.js';

const at = (total) => ({total, target: {points: 21, turns: 2}});
const menuAt = (total, width = 51) =>
  rowsOf(frameOf(<GameMenu aim={at(total)} width={width} isTall={width > 38} cursor="dice" />, {width}));

test('the menu has the three games on top, each with its chance of a bullseye, and the rest in groups', () => {
  expect(menuAt(11)).toEqual([
    'to hit 21',
    'POINTS ► 1 Number Guess two dice 17%',
    '2 Modified RPSLS five moves 40%',
    '3 Coin Flips a run of luck 0.9%',
    '',
    'VERSUS Duel Rock Paper Scissors',
    'Ladder six opponents to read',
    '',
    'TODAY Stranger a new opponent each day',
    'Daily Card 9 rounds, new each day',
    '',
    'Players Stats Rules Quit',
  ]);
});

test.each([0, 23])('at a total of %i, the menu gives no chances', (total) => {
  expect(menuAt(total).join()).not.toMatch(/%|to hit/);
});

test('a narrow menu still has the chances, Rock Paper Scissors and Quit', () => {
  expect(menuAt(19, 38).join()).toMatch(/Guess 0%.*RPSLS 0%.*Flips 22%.*Duel Rock Paper Scissors.*Quit/);
});

test('the tabs point at the table, and give each its chance', () => {
  expect(rowsOf(frameOf(<TableTabs game="mrpsls" aim={at(16)} size="large" />))).toEqual([
    'Dice 50% ►RPSLS 20% Coin 2.3% to hit 21',
  ]);
  expect(rowsOf(frameOf(<TableTabs game="coin" aim={at(0)} />))).toEqual(['Dice RPSLS ►Coin']);
});

test.each([
  [20, 4, 'Guess 4: 31% to hit 21'],
  [20, 7, 'Guess 7: 28% to hit 21. 3 has 31%'],
  [18, 7, 'No roll pays 3'],
  [0, 7, 'averages 4.44'],
])('at a total of %i, with %i highlighted, the dice table says "%s"', (total, guess, words) => {
  expect(frameOf(<GameTable game="dice" size="large" aim={at(total)} cursor={guess} />)).toContain(words);
});

test.each([
  ['large', 51, 10],
  ['small', 38, 5],
])('a %s bullseye fits its room, and only one under par has a star', (size, width, height) => {
  const [under, level, over] = [6, 7, 12].map((turns) =>
    frameOf(<Bullseye bullseye={{points: 126, turns}} size={size} />, {width}),
  );
  expect(under).toMatch(/★ .*126 in 6 turns, 1 under par/);
  expect(level).toMatch(/^[^★]*Bullseye![^★]*126 in 7 turns[^★]*Level with par[^★]*$/);
  expect(over).toMatch(/5 over par[\s\S]*Next target: 147/);
  expect([under, level].map((frame) => rowsOf(frame).length)).toEqual([height, height]);
});

test.each([
  ['lizard', 'rock', 'large', 'Lizard beats Rock here.'],
  ['scissors', 'spock', 'small', 'Scissors beats Spock here.'],
  ['paper', 'rock', 'small', 'Paper covers Rock.'],
])('Modified RPSLS makes the swap plain: %s against %s, %s', (player, opponent, size, reason) => {
  const table = <GameTable game="mrpsls" round={{kind: 'mrpsls', player, opponent}} size={size} />;
  const frame = frameOf(table, {width: size === 'large' ? 51 : 38});
  expect(frame).toContain(`${reason}  Win +10`);
  expect(frame).toMatch(/Lizard\* +Spock\*[\s\S]*swapped/);
});
