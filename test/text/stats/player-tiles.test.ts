import {expect, test} from 'vitest';
import {ladderSetup} from '../../../source/engine/duels/duel.js';
import {range} from '../../../source/engine/lists.js';
import {historyOf} from '../../../source/engine/records/history.js';
import {headlineFigures, overviewOf, playerTiles} from '../../../source/text/stats/player-tiles.js';
import {coin, dice, hands, savedCard} from '../../support/made-up-cards.js';
import {factsWith} from '../../support/session.js';

const TODAY = '2026-12-25';
const times = (count, entry) =>
  range(1, count).map((index) => ({...entry, match: `${entry.isWon} ${index}`}));
const playerWith = (entries) =>
  historyOf(factsWith(entries.map((each) => ({...each, name: 'Ada'}))).history, 'Ada');

// No two of this player's figures are equal, so none can stand in for another.
const busy = () =>
  playerWith([
    ...times(6, dice(7, 7)),
    ...times(7, hands('rock', 'rock')),
    ...times(2, coin('THHT')),
    {...dice(7, 8), isPractice: true},
    {kind: 'dock', points: 1},
    ...[97, 100, 96, 50, 10].map((skill, index) => savedCard(`${index + 1}`, {skill})),
    ...[23, 24, 25].map((day) => ({kind: 'day', date: `2026-12-${day}`})),
    ...times(4, {...ladderSetup('rps', 'mule'), kind: 'result', isWon: true}),
    ...times(9, {...ladderSetup('rps', 'mule'), kind: 'result', isWon: false}),
  ]);

test('each large figure is the one that its label names', () => {
  expect(headlineFigures(busy(), TODAY).map(({value, label}) => `${value} ${label}`)).toEqual(
    [/^107 points/, /^2 gold/, /^3 .*streak/, /^5 boards/, /^4 matches/, /^16 rounds/].map((each) =>
      expect.stringMatching(each),
    ),
  );
});

test('so is each figure of the overview and of the tiles', () => {
  const rows = playerTiles(busy()).flatMap((tile) => tile.rows.map(({words}) => words));
  expect(overviewOf(busy(), TODAY).match(/\d+/g)).toEqual(['107', '16', '4', '13', '3']);
  expect(rows).toEqual(
    expect.arrayContaining([
      ...['Number Guess: 60', 'Modified RPSLS: 35', 'Coin Flips: 8', 'Practice: 5'],
      ...[/\b1 point docked/, /Ladder: 1 of 6/, /Mule: won 4, lost 9/, /streak: 3 days/].map((each) =>
        expect.stringMatching(each),
      ),
    ]),
  );
});

test('what has no data yet is left out', () => {
  const player = playerWith(times(2, dice(7, 7)));
  expect(playerTiles(player).map(({title}) => title)).toEqual([
    expect.stringMatching(/points/),
    expect.stringMatching(/Luck/),
  ]);
  expect(headlineFigures(player, TODAY).map(({value}) => value)).toEqual([20, 2]);
});
