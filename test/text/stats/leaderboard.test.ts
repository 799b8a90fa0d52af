import {expect, test} from 'vitest';
import {historyOf} from '../../../source/engine/records/history.js';
import {reportOf} from '../../../source/engine/stats/report.js';
import {cardsTile} from '../../../source/text/stats/cards-tile.js';
import {leaderboardTiles, leaderFigures} from '../../../source/text/stats/leaderboard.js';
import {machine} from '../../support/machine.js';
import {dice, savedCard} from '../../support/made-up-cards.js';
import {answer, factsWith, playBest} from '../../support/session.js';

const rankingIn = (report, title) =>
  leaderboardTiles(report, 'Ada')
    .find((tile) => title.test(tile.title))
    ?.rows[0].words.split('\n');

const reportWith = (entries) => reportOf(factsWith(entries));
const tens = (name, count, more = {}) => Array(count).fill({...dice(7, 7), name, ...more});

test('points are ranked less what was docked, and without practice', () => {
  const report = reportWith([
    ...tens('Ada', 2),
    ...tens('Ada', 9, {isPractice: true}),
    ...tens('Bob', 3),
    {kind: 'dock', name: 'Bob', points: 4},
    {kind: 'dock', name: 'Cy', points: 2},
    ...tens('Di', 9, {isPractice: true}),
  ]);
  expect(rankingIn(report, /points/i)).toEqual(['1st: Bob, 26', '2nd: Ada, 20', '3rd: Cy, -2']);
  expect(leaderFigures(report).slice(0, 2)).toEqual([
    {value: 26, label: '1st: Bob'},
    {value: 20, label: '2nd: Ada'},
  ]);
});

test("practice on a board adds to the player's points, and to no ranking", () => {
  const home = machine();
  const session = home.card('1');
  const {total} = session.state;
  answer(session, 'practice');
  const withPractice = playBest(session).total;
  const {report} = answer(home.open(), 'stats').screen;
  expect([withPractice > total, home.stats().points]).toEqual([true, withPractice]);
  expect([rankingIn(report, /points/i), rankingIn(report, /gold/i)]).toEqual([[`Ada, ${total}`], undefined]);
  expect(leaderFigures(report)).toEqual([{value: total, label: 'Ada'}]);
});

test('golds are ranked, on numbered boards alone, and whoever has none is left out', () => {
  const report = reportWith([
    ...['1', 'picnic', '2026-12-24'].map((code) => savedCard(code, {name: 'Ada', skill: 100})),
    ...['1', '9'].map((code) => savedCard(code, {name: 'Bob', skill: 97})),
    savedCard('1', {name: 'Cy', skill: 96, stars: 40}),
    savedCard('2', {name: 'Di', skill: 98}),
  ]);
  expect(rankingIn(report, /gold/i)).toEqual(['1st: Bob, 2', 'tied 2nd: Ada, 1', 'tied 2nd: Di, 1']);
});

test('it ranks the two puzzles of today, the Ladder, streaks, points and golds, and nothing else', () => {
  const home = machine();
  home.gold('1');
  home.card();
  home.stranger('Ada');
  home.merge({file: 'test/fixtures/history-v3.jsonl'});
  const titles = leaderboardTiles(answer(home.open(), 'stats').screen.report, 'Ada').map(({title}) => title);
  expect(titles).toEqual(
    [/points/i, /gold/i, /today.*board/i, /today.*stranger/i, /ladder/i, /streak/i].map((title) =>
      expect.stringMatching(title),
    ),
  );
});

test.each([
  [[-9, -4], ['Short by 4+: 2']],
  [
    [-3, -1, 0],
    ['Made par: 1', 'Short by 1-3: 2'],
  ],
  [
    [1, 3, 4],
    ['Beat par by 4+: 1', 'Beat par by 1-3: 2'],
  ],
])('cards that ended %j from par are counted as %j', (leads, rows) => {
  const {history} = factsWith(leads.map((lead, code) => savedCard(`${code}`, {stars: 20 + lead})));
  expect(cardsTile(historyOf(history, 'Ada')).rows.map(({words}) => words)).toEqual(rows);
});
