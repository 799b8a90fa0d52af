import fc from 'fast-check';
import {expect, test} from 'vitest';
import {aimOf} from '../../../source/engine/board/aim.js';
import {starsOf} from '../../../source/engine/board/card.js';
import {possibleMotions} from '../../../source/engine/board/motion.js';
import {START} from '../../../source/engine/board/position.js';
import {
  bestBetAt,
  solveBestPlay,
  solveGreedyPlay,
  worthAt,
  worthsOfBets,
} from '../../../source/engine/board/solver.js';
import {BETS} from '../../../source/engine/games/games.js';
import {range, sum} from '../../../source/engine/lists.js';
import {anyBoard, asSolved, boardOf, playedBy} from '../../support/made-up-cards.js';

/** The figures for this board were worked out independently. */
const KNOWN = boardOf('..x***.x3.x.**.x.3x3..x*.x.**.x3.x.*.x3..***.x.3x.');

test('the known board has its known worths', () => {
  const solution = solveBestPlay(KNOWN);
  const worths = worthsOfBets(solution, START);
  const figures = [
    worthAt(solution),
    worthAt(solution, {...START, retries: 0}),
    ...['lizard', 8, 'flip', 7].map((bet) => worths.get(bet)),
  ];
  expect(figures.map((figure) => figure.toFixed(3)).join(' ')).toBe(
    '22.392 21.252 22.392 22.272 20.270 19.981',
  );
  expect(bestBetAt(solution, START)).toBe('lizard');
});

test.each([
  ['best', (best) => best],
  ['greedy', (best) => solveGreedyPlay(best)],
])('a simulation of %s play averages what the solver expects', (_, from) => {
  const solution = from(solveBestPlay(KNOWN));
  const stars = range(1, 1500).map((seed) => starsOf(playedBy(asSolved(solution), KNOWN, seed)));
  const mean = sum(stars) / stars.length;
  const standardError = Math.sqrt(sum(stars.map((each) => (each - mean) ** 2))) / stars.length;
  expect(Math.abs(mean - worthAt(solution))).toBeLessThan(3 * standardError);
});

test('a greedy player considers every bet that ties for the most stars now, and no other', () => {
  const considered = (letters) =>
    solveGreedyPlay(solveBestPlay(boardOf(letters))).strategy[0].map(({bet}) => bet);
  expect(considered('.....3')).toEqual(['rock']);
  expect(considered('.3')).toEqual(['flip']);
  expect(considered('.xxxx*****xxx')).toEqual(['rock', 'paper', 'scissors', 'lizard', 'spock']);
});

test('on any board, another retry never hurts, and greedy play never beats best play', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const best = solveBestPlay(board);
      const byRetries = range(0, 3).map((retries) => worthAt(best, {...START, retries}));
      expect(byRetries).toEqual(byRetries.toSorted((one, other) => one - other));
      expect(worthAt(solveGreedyPlay(best))).toBeLessThanOrEqual(worthAt(best) + 1e-9);
    }),
    {seed: 3, numRuns: 15},
  );
});

test("every bet's motions add up to a certainty, from every column", () => {
  for (const bet of BETS)
    for (const from of range(45, 49))
      expect(sum(possibleMotions(from, bet).map(({chance}) => chance))).toBeCloseTo(1, 7);
});

const inRolls = ({square, chance}, outOf) => [square, Math.round(chance * outOf)];

test('a guess aims with its true chances, and round past the last square', () => {
  const aim = aimOf(boardOf('.*'), 44, 7);
  expect([inRolls(aim.target, 36), Math.round(36 * aim.bonusChance), aim.walk]).toEqual([[1, 24], 6, []]);
  expect(aim.misses.map((miss) => inRolls(miss, 36)).join(' ')).toBe('46,1 47,2 48,3 4,3 5,2 6,1');
  expect(aimOf(boardOf('.x'), 44, 7).bonusChance).toBe(0);
});

test('a hand misses into the columns of the two that beat it', () => {
  const aim = aimOf(boardOf('.....3'), 3, 'rock');
  expect([aim.target, ...aim.misses].map((each) => inRolls(each, 5)).join(' ')).toBe('5,3 6,1 8,1');
  expect(aim.bonusChance).toBeCloseTo(0.4);
});

test('the coin has no target, and a chance of reaching each square', () => {
  const {walk, ...aim} = aimOf(boardOf('.3'), 48, 'flip');
  expect(aim).toEqual({bet: 'flip', from: 48, target: undefined, bonusChance: 0, misses: []});
  expect(walk.map((step) => inRolls(step, 128)).join(' ')).toBe('49,128 0,80 1,64 2,36 3,28 4,15');
});
