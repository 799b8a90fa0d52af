import {describe, expect, test} from 'vitest';
import {mean} from '../../source/engine/chance/distribution.js';
import {randomFor, weightedIndex} from '../../source/engine/chance/random.js';
import {drawDocking} from '../../source/engine/docking.js';
import {drawOpponentMove} from '../../source/engine/duels/opponents.js';
import {
  COIN_DISTRIBUTION,
  chanceOfPoints,
  flipCoins,
  isWholeRun,
  runAfter,
} from '../../source/engine/games/coin-flips.js';
import {playRound, pointsOf} from '../../source/engine/games/games.js';
import {MOVES, outcomeOf} from '../../source/engine/games/moves.js';
import {BEST_GUESS, expectedFromGuess} from '../../source/engine/games/number-guess.js';
import {range, sum} from '../../source/engine/lists.js';
import {roomRandom} from '../../source/engine/state.js';
import {evenly, everyCoinRun, expectFair, flipsOf} from '../support/statistics.js';

const ROLLS = range(1, 6).flatMap((first) => range(1, 6).map((second) => [first, second]));

describe('Number Guess', () => {
  const BY_DISTANCE = [10, 5, 5, 1, 1, 0, 0, 0, 0, 0, 0];
  const TIMES_36 = {2: 44, 3: 71, 4: 101, 5: 130, 6: 150, 7: 160, 8: 150, 9: 130, 10: 101, 11: 71, 12: 44};

  test.each(range(2, 12))('guess %i against all 36 rolls', (guess) => {
    const points = ROLLS.map((dice) => pointsOf({kind: 'dice', guess, dice}));
    expect(points).toEqual(ROLLS.map(([first, second]) => BY_DISTANCE[Math.abs(first + second - guess)]));
    expect(sum(points)).toBe(TIMES_36[guess]);
    expect(expectedFromGuess(guess) * 36).toBeCloseTo(TIMES_36[guess], 10);
  });

  test('the best guess is 7', () => expect(BEST_GUESS).toBe(7));
});

describe('every pair of moves', () => {
  // Rows are the player and columns the computer: rock, paper, scissors, lizard, spock.
  const CHARTS = {
    rps: ['TLW', 'WTL', 'LWT'],
    rpsls: ['TLWWL', 'WTLLW', 'LWTWL', 'LWLTW', 'WLWLT'],
    mrpsls: ['TLWLW', 'WTLWL', 'LWTLW', 'WLWTL', 'LWLWT'],
  };
  const chartOf = (moves, cell) =>
    moves.map((player) => moves.map((opponent) => cell({player, opponent})).join(''));

  test.each(Object.entries(CHARTS))('%s', (rules, chart) => {
    expect(
      chartOf(MOVES.slice(0, chart.length), (hands) => outcomeOf(rules, hands)[0].toUpperCase()),
    ).toEqual(chart);
  });

  test('Modified RPSLS pays 10, 5 and 0', () => {
    const letters = {10: 'W', 5: 'T', 0: 'L'};
    expect(chartOf(MOVES, (hands) => letters[pointsOf({kind: 'mrpsls', ...hands})])).toEqual(CHARTS.mrpsls);
  });
});

describe('Coin Flips', () => {
  const runs = everyCoinRun(70);
  const chanceWhere = (holds) => sum(runs.filter(holds).map(({chance}) => chance));

  test.each([
    ['TT', 0],
    ['THHT', 4],
    ['HHH', 0],
    ['HTHTTH', 3],
  ])('%s scores %i', (letters, points) => {
    expect(pointsOf({kind: 'coin', flips: flipsOf(letters)})).toBe(points);
  });

  test('every run on both branches scores by the rules, and ends exactly at its last flip', () => {
    for (const {letters, points} of runs) {
      expect(runAfter(flipsOf(letters))).toEqual({points, lives: 0});
      expect(
        [letters, letters.slice(0, -1), `${letters}H`, `${letters}T`].map((each) =>
          isWholeRun(flipsOf(each)),
        ),
      ).toEqual([true, false, false, false]);
    }
  });

  test('a run is never cut short', () => {
    const bits = [1, ...Array(500).fill(0), 1];
    const scripted = {next: () => bits.shift() - 2 ** 31};
    expect(flipCoins(scripted)).toEqual(flipsOf(`T${'H'.repeat(500)}T`));
  });

  test('the odds match an enumeration, and the mean is 2', () => {
    expect(mean(COIN_DISTRIBUTION)).toBeCloseTo(2, 12);
    for (const size of range(0, 25)) {
      expect(COIN_DISTRIBUTION[size]).toBeCloseTo(
        chanceWhere(({points}) => points === size),
        14,
      );
      expect(chanceOfPoints(size)).toBeCloseTo(
        chanceWhere(({points}) => points >= size),
        14,
      );
    }
  });
});

describe('draws are fair', () => {
  const draws = (kind, draw) => range(1, 12_000).map((index) => draw(roomRandom('fair', kind, index)));

  test('dice', () =>
    expectFair(
      draws('dice', (random) => playRound('dice', 7, random).dice),
      evenly(ROLLS),
    ));
  test('moves', () =>
    expectFair(
      draws('mrpsls', (random) => playRound('mrpsls', 'rock', random).opponent),
      evenly(MOVES),
    ));
  test('docking', () =>
    expectFair(
      draws('dock', (random) => drawDocking(random).points),
      evenly(range(1, 5)),
    ));

  test('coins', () => {
    const openings = draws('coin', (random) =>
      flipCoins(random)
        .slice(0, 3)
        .map((side) => side[0])
        .join(''),
    );
    expectFair(openings, {tt: 1 / 4, tht: 1 / 8, thh: 1 / 8, hhh: 1 / 8, hht: 1 / 8, hth: 1 / 8, htt: 1 / 8});
  });

  test.each([
    ['rps', 3],
    ['rpsls', 5],
  ])('the random opponent at %s', (rules, size) => {
    expectFair(
      range(1, 12_000).map((index) => drawOpponentMove(rules, undefined, {seed: 'fair', index})),
      evenly(MOVES.slice(0, size)),
    );
  });

  test('first rolls across neighbouring seeds', () => {
    expectFair(
      range(1, 12_000).map((seed) => playRound('dice', 7, roomRandom(String(seed), 'dice', 0)).dice),
      evenly(ROLLS),
    );
  });

  test('weighted choices', () => {
    const random = randomFor('weighted');
    expectFair(
      range(1, 12_000).map(() => weightedIndex(random, [0.7, 0, 0.1, 0.2])),
      {0: 0.7, 2: 0.1, 3: 0.2},
    );
  });
});
