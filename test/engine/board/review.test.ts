import {expect, test} from 'vitest';
import {betterCard, cardRankingScore, reviewCard} from '../../../source/engine/board/review.js';
import {solve, worthOf} from '../../../source/engine/board/solver.js';
import {boardLine} from '../../../source/text/board/board.js';
import {luckSentence, missText, reasonText, reviewWords} from '../../../source/text/board/review.js';
import {boardWith, cardAfter, KNOWN_BOARD, ROUNDS} from '../../support/boards.js';

const {win, tie, loss, creep, exact, coin} = ROUNDS;
const resultOf = (card) => ({card, review: reviewCard(card)});

test('only the landing counts, a round that pays nothing is no turn, and marks stay for the next lap', () => {
  const {turns, bets} = cardAfter([creep, loss, win, coin(0), coin(4), coin(6), coin(40), tie, coin(45)]);
  expect(turns.map(({to, gain}) => `${to}:${gain}`).join(' ')).toBe('1:1 11:1 15:-1 21:3 11:1 16:1 11:1');
  expect(bets).toHaveLength(9);
});

test('the board is printed in its fixed line', () => {
  expect(boardLine(KNOWN_BOARD)).toBe(
    'Board: stars on 1 2 3 4 5 11 13 16 30 34 39 40; triple stars on 21 29 42 46; thorns on 15 19 22 33 37 41 43 47',
  );
});

test('a turn is judged by the round that paid, against the best bet from its square', () => {
  const firstTurnOf = (...rounds) => reviewCard(cardAfter([...rounds, ...Array(8).fill(win)])).turns[0];
  expect(firstTurnOf(loss, creep)).toMatchObject({bet: 2, givenUp: 0, isBest: true});
  expect(firstTurnOf(exact)).toMatchObject({better: 2, givenUp: expect.closeTo(0.4536, 3), isBest: false});
});

test('a turn that gives up a quarter of a star or less is still best', () => {
  const turns = [3, 4, 5].map((guess) => {
    const first = {kind: 'dice', guess, dice: [1, guess - 1]};
    return reviewCard(cardAfter([first, ...Array(8).fill(win)])).turns[0];
  });
  expect(turns.map(({givenUp}) => givenUp > 0.25)).toEqual([false, true, true]);
  expect(turns.map(({givenUp, isBest}) => [givenUp > 0, isBest])).toEqual([
    [true, true],
    [true, false],
    [true, false],
  ]);
});

test('the biggest miss is the turn that gave up most, and the figures of the sentence add up', () => {
  const result = resultOf(cardAfter([creep, win, coin(2), tie, exact, tie, coin(1), win, creep]));
  const {turns, biggestMiss, givenUp, stars, bestTurns} = result.review;
  const solution = solve(KNOWN_BOARD);
  const losses = turns.map(({from, bet}, turn) => {
    const worths = [2, 3, 4, 5, 6, 7, 'rock', 'flip'].map((each) => worthOf(solution, turn, from, each));
    return Math.max(...worths) - worthOf(solution, turn, from, bet);
  });
  expect(biggestMiss.number).toBe(losses.indexOf(Math.max(...losses)) + 1);
  expect(givenUp).toBeCloseTo(
    losses.reduce((total, each) => total + each),
    3,
  );
  expect(bestTurns).toBe(losses.filter((each) => each <= 0.25).length);
  const [, par, cost, verb, luck] = /(\S+) stars.* cost (\S+), and luck (\w+) (\S+)\./.exec(
    luckSentence(result),
  );
  expect(par - cost + (verb === 'added' ? 1 : -1) * luck).toBeCloseTo(stars, 9);
});

test.each([
  ['a star', {triple: [50 - 5, 0]}, /^It lifts your chance of the triple star 10 ahead from 18% to 67%\.$/],
  ['a thorn', {thorn: [41]}, /^It cuts your chance of the thorn 1 ahead from 29% to 0%\.$/],
])('a miss on the last turn is explained by %s', (_, marks, reason) => {
  const card = cardAfter([...Array(8).fill(tie), exact], boardWith(marks));
  const miss = reviewCard(card).biggestMiss;
  expect(missText(miss)).toMatch(/on turn 9, Modified RPSLS was worth \S+ stars more than Guess 7\./);
  expect(reasonText(miss, card.board)).toMatch(reason);
});

test('a miss can be explained by a square that only a later turn reaches', () => {
  const card = cardAfter(Array(9).fill(win), boardWith({triple: [16]}));
  const {biggestMiss} = reviewCard(card);
  expect(biggestMiss.reason.square).toBe(16);
  expect(biggestMiss.reason.betterChance - biggestMiss.reason.chosenChance).toBeGreaterThan(0.2);
  expect(reasonText(biggestMiss, card.board)).toContain('on this lap');
});

test('a card whose every turn is forgiven has no miss, and says so', () => {
  const board = boardWith({star: [5, 10, 15, 20, 25, 30, 35, 40, 45]});
  const words = reviewWords(resultOf(cardAfter(Array(9).fill(tie), board))).join('\n');
  expect(words).toMatch(/and no misses!\n.*choices cost 0\.2, and luck added 0\.8\.\nEvery choice/);
});

test('the best card is the most over its own par, and the earlier of two that are level', () => {
  const cards = [
    {stars: 11, par: 10},
    {stars: 9, par: 7},
    {stars: 12, par: 10},
    {stars: 3, par: 6},
  ];
  expect(cards.reduce(betterCard, undefined)).toBe(cards[1]);
});

test('cards rank by stars, and only then by less given up', () => {
  const scores = [
    {stars: 8, givenUp: 20},
    {stars: 7, givenUp: 0},
    {stars: 7, givenUp: 0.001},
  ].map(cardRankingScore);
  expect(scores).toEqual([...new Set(scores)].sort((one, other) => other - one));
});
