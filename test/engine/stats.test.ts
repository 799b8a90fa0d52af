import {describe, expect, test} from 'vitest';
import {
  binomialTail,
  chanceBelow,
  chiSquaredTail,
  normalTail,
} from '../../source/engine/chance/distribution.js';
import {bestPlay} from '../../source/engine/games/games.js';
import {range} from '../../source/engine/lists.js';
import {chanceOfSuchDice, luckIn} from '../../source/engine/stats/luck.js';
import {reportOf} from '../../source/engine/stats/report.js';
import {totalsOf} from '../../source/engine/stats/totals.js';
import {diceTile, luckTile} from '../../source/text/stats/luck-tiles.js';
import {factsWith} from '../support/session.js';
import {flipsOf} from '../support/statistics.js';

const roll = (guess, ...dice) => ({kind: 'dice', name: 'Ada', guess, dice});
const hand = (opponent) => ({kind: 'mrpsls', name: 'Ada', player: 'rock', opponent});
const coin = (letters) => ({kind: 'coin', name: 'Ada', flips: flipsOf(letters)});
const reportWith = (entries) => reportOf(factsWith(entries));
const statsOf = (entries) => reportWith(entries).players;
const statsFor = (entries) => statsOf(entries)[0];
const ROLLS = range(1, 6).flatMap((first) => range(1, 6).map((second) => [first, second]));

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
    'past 300 rounds of %s, the normal curve is close enough for a verdict, and no odds are claimed (%#)',
    (game, entries) => {
      const {chance, points, expected} = luckIn(statsFor(entries), game);
      const rounds = Array(entries.length).fill(bestPlay(game));
      const exact = points >= expected ? 1 - chanceBelow(rounds, points) : chanceBelow(rounds, points + 1);
      expect(Math.abs(chance - exact)).toBeLessThan(0.01);
      expect(JSON.stringify(luckTile(statsFor(entries)))).not.toMatch(/\b1 (\w+ )?in (\d|a million)/);
    },
  );

  test('luck at the very ends and the very middle is still a chance', () => {
    const chanceOf = (entry, game) => luckIn(statsFor(Array(400).fill(entry)), game).chance;
    expect([
      chanceOf(hand('paper'), 'mrpsls'),
      chanceOf(roll(7, 3, 4), 'dice'),
      chanceOf(coin(`T${'H'.repeat(70)}T`), 'coin'),
    ]).toEqual([0, 0, 0]);
    expect(chanceOf(hand('rock'), 'mrpsls')).toBe(0.5);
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
