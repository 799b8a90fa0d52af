import {expect, test} from 'vitest';
import {squaresWith, TURNS} from '../../../source/engine/board/board.js';
import {afterRound, dealFor, isFinished, newCard, pegOf, starsOf} from '../../../source/engine/board/card.js';
import {oneBetShare, withGreedyShare} from '../../../source/engine/board/dealer.js';
import {bestBet, greedyStrategy, solve, worthOf} from '../../../source/engine/board/solver.js';
import {DISTINCT_BETS, landingsOf, stridesOf} from '../../../source/engine/board/strides.js';
import {randomFor} from '../../../source/engine/chance/random.js';
import {GAMES, gameOf, playRound, rulesOf} from '../../../source/engine/games/games.js';
import {range, sum} from '../../../source/engine/lists.js';
import {boardWith, KNOWN_BOARD} from '../../support/boards.js';

test.each([
  [7, [29, 0, 0, 0, 53, 18]],
  [2, [60, 0, 0, 0, 33, 7]],
  [12, [60, 0, 0, 0, 33, 7]],
  ['spock', [0, 0, 0, 0, 33, 67]],
  ['flip', [20, 35, 10, 16, 4, 1]],
])('once it pays, a bet of %s moves 1, 2, 3, 4, 5 and 10 with these chances', (bet, percents) => {
  const chanceOf = (steps) => stridesOf(bet).find((stride) => stride.steps === steps)?.chance ?? 0;
  expect([1, 2, 3, 4, 5, 10].map((steps) => Math.round(100 * chanceOf(steps)))).toEqual(percents);
  expect(sum(stridesOf(bet).map(({chance}) => chance))).toBeCloseTo(1, 12);
});

test('every bet moves the peg just like one of the distinct bets', () => {
  const distinct = DISTINCT_BETS.map(stridesOf);
  for (const {value} of GAMES.flatMap((game) => rulesOf(game).question.choices))
    expect(distinct).toContainEqual(stridesOf(value));
});

test('the last row leads to the first', () => {
  expect(landingsOf(7, 49).map(({square}) => square)).toEqual([0, 4, 9]);
});

test('the known board has its known par and worths', () => {
  const solution = solve(KNOWN_BOARD);
  expect(solution.expected.toFixed(3)).toBe('8.064');
  expect([2, 7, 'flip', 'rock'].map((bet) => worthOf(solution, 0, 0, bet).toFixed(3))).toEqual([
    '8.064',
    '7.611',
    '7.406',
    '7.086',
  ]);
});

test.each([
  ['the known board', KNOWN_BOARD],
  ['a dealt board', dealFor('picnic').board],
])('on %s, best play with real rounds averages the exact par', (name, board) => {
  const [solution, random] = [solve(board), randomFor(name)];
  const stars = range(1, 6000).map(() => {
    let card = newCard({board});
    while (!isFinished(card)) {
      const bet = bestBet(solution, card.turns.length, pegOf(card));
      card = afterRound(card, playRound(gameOf(bet), bet, random));
    }
    return starsOf(card);
  });
  const mean = sum(stars) / stars.length;
  const error = Math.sqrt(sum(stars.map((count) => (count - mean) ** 2))) / stars.length;
  expect(Math.abs(mean - solution.expected)).toBeLessThan(3 * error);
  expect(error).toBeLessThan(0.06);
});

test('a greedy player takes a sure star, where best play steps into the column of the triple stars', () => {
  const solution = solve(boardWith({star: [5, 10], triple: [6, 11, 16, 21]}));
  expect(greedyStrategy(solution)[0]).toEqual([stridesOf('rock')]);
  expect([0, TURNS - 1].map((turn) => bestBet(solution, turn, 0))).toEqual([2, 'rock']);
});

test('every dealt board has its marks, an empty start, and rewards planning', () => {
  const deals = range(1, 120).map((number) => dealFor(`code ${number}`));
  expect(new Set(deals.map(({board}) => board.join())).size).toBe(deals.length);
  for (const deal of deals) {
    const {board, exactPar} = deal;
    expect(['star', 'triple', 'thorn'].map((mark) => squaresWith(board, mark).length)).toEqual([12, 4, 8]);
    expect([board.length, board[0], exactPar]).toEqual([50, undefined, solve(board).expected]);
    expect(withGreedyShare(board).greedyShare).toBeLessThan(0.88);
    expect(oneBetShare(deal)).toBeLessThan(0.7);
  }
  expect(sum(deals.map(({board}) => withGreedyShare(board).greedyShare)) / deals.length).toBeLessThan(0.8);
});

test('one bet is all that a board needs when its stars lie under the start', () => {
  const board = boardWith({star: range(1, 9).map((row) => 5 * row)});
  expect(oneBetShare({board, exactPar: solve(board).expected})).toBeGreaterThan(0.95);
});
