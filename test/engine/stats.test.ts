import {describe, expect, test} from 'vitest';
import {
  binomialTail,
  chanceBelow,
  chiSquaredTail,
  normalTail,
} from '../../source/engine/chance/distribution.js';
import {bestPlay} from '../../source/engine/games/games.js';
import {range} from '../../source/engine/lists.js';
import {chanceOfSuchDice, luckIn, pointsGivenUp} from '../../source/engine/stats/luck.js';
import {reportOf} from '../../source/engine/stats/report.js';
import {totalsOf} from '../../source/engine/stats/totals.js';
import {leaderboardTiles} from '../../source/text/stats/leaderboard.js';
import {diceTile} from '../../source/text/stats/luck-tiles.js';
import {factsWith} from '../support/session.js';
import {flipsOf} from '../support/statistics.js';

const roll = (guess, ...dice) => ({kind: 'dice', name: 'Ada', guess, dice});
const hand = (opponent) => ({kind: 'mrpsls', name: 'Ada', player: 'rock', opponent});
const coin = (letters) => ({kind: 'coin', name: 'Ada', flips: flipsOf(letters)});
const reportWith = (entries) => reportOf(factsWith(entries));
const statsOf = (entries) => reportWith(entries).players;
const statsFor = (entries) => statsOf(entries)[0];
const ROLLS = range(1, 6).flatMap((first) => range(1, 6).map((second) => [first, second]));

/** A card worth 10 points for each of its `exact` first dice rounds, and nothing else. */
const card = (name, code, exact, attempt = 1) =>
  range(0, 2)
    .flatMap((lap) => [roll(lap < exact ? 2 : 12, 1, 1), hand('paper'), coin('TT')])
    .map((entry, index) => ({
      ...entry,
      name,
      at: 0,
      card: {code, attempt, slot: index + 1, daily: code.startsWith('2026') || undefined},
    }));

describe('luck', () => {
  const pays = (guess, [first, second]) => [10, 5, 5, 1, 1][Math.abs(first + second - guess)] ?? 0;
  const everyTotal = ROLLS.flatMap((one) =>
    ROLLS.flatMap((two) => ROLLS.map((three) => pays(7, one) + pays(2, two) + pays(10, three))),
  );

  test('good luck is the share of all outcomes that are as good', () => {
    const luck = luckIn(statsFor([roll(7, 3, 4), roll(2, 1, 2), roll(10, 4, 4)]), 'dice');
    expect(luck).toMatchObject({rounds: 3, points: 20, expected: expect.closeTo((160 + 44 + 101) / 36, 10)});
    expect(luck.chance).toBeCloseTo(everyTotal.filter((total) => total >= 20).length / 36 ** 3, 12);
  });

  test('bad luck is the share that are as bad', () => {
    const luck = luckIn(statsFor([roll(7, 1, 2), roll(2, 6, 6), roll(10, 1, 1)]), 'dice');
    expect(luck.chance).toBeCloseTo(everyTotal.filter((total) => total <= 1).length / 36 ** 3, 12);
  });

  test.each([
    [
      'dice',
      [...Array(30).fill(roll(7, 3, 4)), ...Array(270).fill(roll(7, 3, 3)), ...Array(20).fill(roll(7, 1, 1))],
    ],
    [
      'dice',
      [
        ...Array(80).fill(roll(7, 3, 4)),
        ...Array(240)
          .fill(roll(7, 3, 3))
          .fill(roll(7, 1, 2), 160),
      ],
    ],
    ['coin', [...Array(200).fill(coin('THHT')), ...Array(101).fill(coin('TT'))]],
    ['coin', [...Array(112).fill(coin('THHT')), ...Array(189).fill(coin('TT'))]],
    ['mrpsls', [...Array(175).fill(hand('scissors')), ...Array(145).fill(hand('paper'))]],
    ['coin', [...Array(175).fill(coin('THHT')), ...Array(145).fill(coin('TT'))]],
  ])(
    'past 300 rounds of %s, the approximation is within 2 parts in 100 of the exact odds (%#)',
    (game, entries) => {
      const {chance, points, expected} = luckIn(statsFor(entries), game);
      const rounds = Array(entries.length).fill(bestPlay(game));
      const exact = points >= expected ? 1 - chanceBelow(rounds, points) : chanceBelow(rounds, points + 1);
      expect(Math.abs(chance / exact - 1)).toBeLessThan(0.02);
    },
  );

  test('luck at the very ends and the very middle is still a chance', () => {
    const chanceOf = (entry, game) => luckIn(statsFor(Array(400).fill(entry)), game).chance;
    expect([
      chanceOf(hand('paper'), 'mrpsls'),
      chanceOf(roll(7, 3, 4), 'dice'),
      chanceOf(coin(`T${'H'.repeat(70)}T`), 'coin'),
    ]).toEqual([0, 0, 0]);
    expect(chanceOf(hand('rock'), 'mrpsls')).toBeCloseTo(0.51, 2);
  });

  test('poor guesses are kept apart from luck', () => {
    expect(pointsGivenUp(statsFor([roll(7, 1, 1), roll(2, 1, 1), roll(8, 1, 1)]))).toBeCloseTo(
      (116 + 10) / 36,
      10,
    );
    expect(pointsGivenUp(statsFor([roll(7, 1, 1)]))).toBe(0);
  });

  test('dice are judged only when there are rolls enough', () => {
    const fair = Array(5)
      .fill(ROLLS.map((dice) => roll(7, ...dice)))
      .flat();
    expect(chanceOfSuchDice(statsFor(fair.slice(1)))).toBeUndefined();
    expect(chanceOfSuchDice(statsFor(fair))).toBeCloseTo(1, 10);
    expect(chanceOfSuchDice(statsFor([...fair, ...Array(40).fill(roll(7, 6, 6))]))).toBeLessThan(1e-6);
  });

  test('tails match the published tables', () => {
    expect([normalTail(1.959964), normalTail(-1), normalTail(0)]).toEqual([
      expect.closeTo(0.025, 7),
      expect.closeTo(0.8413447, 6),
      0.5,
    ]);
    expect(chiSquaredTail(18.307, 10)).toBeCloseTo(0.05, 5);
    expect(binomialTail(8, 10, 0.5)).toBeCloseTo(56 / 1024, 12);
  });
});

test('records keep the best run and its chance', () => {
  const {winsInARow, coinBests} = statsFor([
    ...[
      roll(7, 3, 4),
      hand('spock'),
      roll(2, 1, 1),
      hand('scissors'),
      roll(7, 1, 1),
      hand('rock'),
      roll(7, 3, 4),
    ],
    ...[coin('THHT'), coin('HTHTTH')],
  ]);
  expect(winsInARow.dice.best).toEqual({length: 2, chance: expect.closeTo(1 / 216, 12)});
  expect(winsInARow.mrpsls.best).toEqual({length: 2, chance: expect.closeTo(0.16, 12)});
  expect(coinBests).toEqual({flips: 6, points: 4});
});

test('practice counts in the totals, and nowhere else', () => {
  const stats = statsFor([
    ...card('Ada', 'x', 1),
    ...card('Ada', 'x', 3, 2),
    {kind: 'dock', name: 'Ada', points: 4},
  ]);
  expect(totalsOf(stats)).toEqual({rounds: 18, points: 36});
  expect(stats.games.dice).toMatchObject({rounds: 3, points: 10});
  expect(stats.winsInARow.dice.best.length).toBe(1);
});

test('any name is just text, and players are sorted', () => {
  const names = ['bob', '__proto__', 'Zoë', 'constructor', 'Ada', 'ZOE\u0308', 'Émile'];
  const players = statsOf(names.map((name) => ({...roll(7, 3, 4), name})));
  expect(players.map((stats) => [stats.name, totalsOf(stats).rounds])).toEqual([
    ['__proto__', 1],
    ['Ada', 1],
    ['bob', 1],
    ['constructor', 1],
    ['Émile', 1],
    ['Zoë', 2],
  ]);
});

test('the leaderboard holds finished first attempts at cards played on their own date', () => {
  const report = reportWith([
    ...card('Ada', '2026-12-25', 1),
    ...card('Ada', '2026-12-25', 3, 2),
    ...card('Bob', '2026-12-25', 1),
    ...card('Cy', '2026-12-25', 0),
    ...card('Cy', '2026-12-24', 2),
    ...card('Di', '2026-12-25', 3).slice(0, 8),
    ...card('Di', '1999-01-01', 3),
    // Round 2 was damaged and then replayed, with its draw known.
    ...[...card('Ed', '2026-12-25', 3).toSpliced(1, 1), {...card('Ed', '2026-12-25', 3)[1], at: 1}],
    ...card('Di', '1 picnic', 3),
  ]);
  const [, today, allTime] = leaderboardTiles(report, undefined).map(({rows}) => rows[0].words.split('\n'));
  expect(today).toEqual(['tied 1st: Ada, 10', 'tied 1st: Bob, 10', '3rd: Cy, 0']);
  expect(allTime).toEqual([
    '1st: Cy, 20 on 2026-12-24',
    'tied 2nd: Ada, 10 on 2026-12-25',
    'tied 2nd: Bob, 10 on 2026-12-25',
    '4th: Cy, 0 on 2026-12-25',
  ]);
});

test.each([
  [0, 'No sign of it'],
  [10, 'Uneven, but probably not'],
  [40, 'They look odd'],
])('fair dice and %i extra twelves: %s', (extra, verdict) => {
  const fair = Array(5)
    .fill(ROLLS.map((dice) => roll(7, ...dice)))
    .flat();
  expect(diceTile(statsFor([...fair, ...Array(extra).fill(roll(7, 6, 6))])).rows[1].words).toContain(verdict);
});
