import fc from 'fast-check';
import {expect, test} from 'vitest';
import {MOVES} from '../../source/engine/games/moves.js';
import {throwLines} from '../../source/text/duels/duel.js';
import {roundLine, victories} from '../../source/text/games/rounds.js';
import {columnChart, gauge, pips} from '../../source/text/layout/charts.js';
import {textIn} from '../../source/text/layout/spans.js';
import {tilesText} from '../../source/text/layout/tiles.js';
import {truncate, widthOf, wrap} from '../../source/text/layout/width.js';
import {dockingLine, totalLine} from '../../source/text/room.js';
import {rulesTiles} from '../../source/text/rules.js';
import {grouped, oneIn, signed} from '../../source/text/words.js';
import {flipsOf} from '../support/statistics.js';

test('the fixed lines', () => {
  expect([
    totalLine(22),
    totalLine(1),
    totalLine(12345),
    roundLine({kind: 'dice', guess: 7, dice: [4, 5]}),
    roundLine({kind: 'dice', guess: 7, dice: [5, 5]}),
    roundLine({kind: 'mrpsls', player: 'rock', opponent: 'spock'}),
    roundLine({kind: 'mrpsls', player: 'rock', opponent: 'lizard'}),
    roundLine({kind: 'mrpsls', player: 'rock', opponent: 'rock'}),
    roundLine({kind: 'coin', flips: flipsOf('THHT')}),
    dockingLine('poker', 3),
    ...throwLines('rpsls', {player: 'rock', opponent: 'spock'}),
    ...throwLines('rps', {player: 'paper', opponent: 'rock'}),
    ...throwLines('rps', {player: 'rock', opponent: 'rock'}),
  ]).toEqual([
    'Total: 22 points',
    'Total: 1 point',
    'Total: 12345 points',
    'Number Guess: dice 4 + 5 = 9, you guessed 7, 5 points',
    'Number Guess: dice 5 + 5 = 10, you guessed 7, 1 point',
    'Modified RPSLS: you chose Rock, computer chose Spock, you win, 10 points',
    'Modified RPSLS: you chose Rock, computer chose Lizard, you lose, 0 points',
    'Modified RPSLS: you chose Rock, computer chose Rock, tie, 5 points',
    'Coin Flips: tails heads heads tails, 4 points',
    '"poker" is not on the menu: you lose 3 points',
    ...['Player chooses Rock', 'Computer chooses Spock', 'Spock vaporizes Rock', 'Computer wins!'],
    ...['Player chooses Paper', 'Computer chooses Rock', 'Paper covers Rock', 'Player wins!'],
    ...['Player chooses Rock', 'Computer chooses Rock', 'Player and Computer tie!'],
  ]);
});

test('Spock and Lizard swap places, verbs and all', () => {
  expect(MOVES.map((move) => [victories('rpsls', move), victories('mrpsls', move)])).toEqual([
    ['Rock crushes Scissors and Lizard', 'Rock crushes Scissors and Spock'],
    ['Paper covers Rock and disproves Spock', 'Paper covers Rock and disproves Lizard'],
    ['Scissors cuts Paper and decapitates Lizard', 'Scissors cuts Paper and decapitates Spock'],
    ['Lizard eats Paper and poisons Spock', 'Lizard vaporizes Rock and smashes Scissors'],
    ['Spock vaporizes Rock and smashes Scissors', 'Spock eats Paper and poisons Lizard'],
  ]);
});

test('the rules', () =>
  expect(`${tilesText(rulesTiles(), {width: 78})}\n`).toMatchFileSnapshot('../fixtures/frames/rules.txt'));

test('numbers', () => {
  expect([
    grouped(1234567.891, 1),
    signed(-0.04, 1),
    signed(0.04, 1),
    signed(1200),
    oneIn(0, 'run'),
    oneIn(1 / 6, 'run'),
    oneIn(1 / 53.9, 'run'),
    oneIn(1 / 2048, 'run'),
  ]).toEqual([
    '1,234,567.9',
    '0.0',
    '0.0',
    '+1,200',
    '1 run in a million',
    '1 run in 6',
    '1 run in 54',
    '1 run in 2,048',
  ]);
});

test('charts', () => {
  expect([pips(2, 3, 20, 'good'), pips(7, 10, 14, 'good'), pips(98, 99, 5, 'good')].map(textIn)).toEqual([
    '● ● ○ ',
    '●●●●●●●○○○',
    '●●●●○',
  ]);
  expect([gauge(0, 5, 'bad'), gauge(0.8, 5, 'good')].map(textIn)).toEqual(['●─┼──', '──┼●─']);
  expect(
    columnChart(
      [
        {height: 0.75, expected: 0.2},
        {height: 0.25, expected: 1},
      ],
      2,
      2,
    ).map(textIn),
  ).toEqual([' ▄ •', ' • ▄']);
});

test('wrapped and truncated text fits, and wrapping loses nothing', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', ' ', '李', '👨‍👩‍👧', 'e\u0301'),
    maxLength: 80,
    size: 'max',
  });
  fc.assert(
    fc.property(text, fc.integer({min: 1, max: 40}), (words, width) => {
      const lines = wrap(words, width);
      expect(lines.join('').replaceAll(' ', '')).toBe(words.replaceAll(' ', ''));
      for (const line of [...lines, truncate(words, width)])
        expect(widthOf(line)).toBeLessThanOrEqual(Math.max(2, width));
    }),
    {seed: 1, numRuns: 300},
  );
});

test('a line break in wrapped text begins a row', () => {
  expect(wrap('one two\nthree four five', 10)).toEqual(['one two', 'three four', 'five']);
  expect(wrap('a\nb', 10)).toEqual(['a', 'b']);
});
