import {describe, expect, test} from 'vitest';
import {GAMES} from '../../source/engine/games/games.js';
import {
  bestShot,
  chanceOfBullseye,
  chanceOffTheMenu,
  isWithinReach,
  targetAfterTurn,
} from '../../source/engine/games/target.js';
import {range} from '../../source/engine/lists.js';
import {joinScores, NO_SCORE, withBullseye} from '../../source/engine/score.js';
import {answer, CARD_ANSWERS, newSession, transcript} from '../support/session.js';

const toGo = (points) => ({total: 21 - points, target: {points: 21, turns: 2}});

test.each([
  [-4, {target: {points: 21, turns: 3}}],
  [20, {target: {points: 21, turns: 3}}],
  [21, {target: {points: 42, turns: 0}, bullseye: {points: 21, turns: 3}}],
  [26, {target: {points: 21, turns: 3}}],
  [27, {target: {points: 42, turns: 3}, overshoot: {over: 6, from: 21, to: 42}}],
  [48, {target: {points: 63, turns: 3}, overshoot: {over: 27, from: 21, to: 63}}],
  [
    42,
    {
      target: {points: 63, turns: 0},
      overshoot: {over: 21, from: 21, to: 42},
      bullseye: {points: 42, turns: 3},
    },
  ],
])('a third turn that leaves the total at %i', (total, expected) => {
  expect(targetAfterTurn({points: 21, turns: 2}, total)).toEqual(expected);
});

describe('the chance of a bullseye on the next turn', () => {
  test.each([
    [10, 6 / 36, [7], 2 / 5, expect.closeTo(0.009, 3)],
    [5, 18 / 36, [6, 7, 8], 1 / 5, expect.closeTo(0.023, 3)],
    [2, 0, range(2, 12), 0, expect.closeTo(7 / 32, 5)],
    [1, 11 / 36, [3, 4, 10, 11], 0, expect.closeTo(1 / 8, 3)],
  ])('with %i to go', (points, dice, guesses, hands, coin) => {
    expect(GAMES.map((game) => bestShot(toGo(points), game).chance)).toEqual([dice, hands, coin]);
    expect(bestShot(toGo(points), 'dice').bets).toEqual(guesses);
    expect(chanceOffTheMenu(toGo(points))).toBe(0);
  });

  test.each(range(1, 5))('at %i over, an order off the menu has one in five', (over) => {
    expect(chanceOffTheMenu(toGo(-over))).toBe(1 / 5);
  });

  test('depends on the guess', () => {
    expect([2, 7].map((guess) => chanceOfBullseye(toGo(10), 'dice', guess))).toEqual([1 / 36, 6 / 36]);
  });

  test('is shown from 10 to go, down to 1', () => {
    expect(range(-5, 21).filter((points) => isWithinReach(toGo(points)))).toEqual(range(1, 10));
  });
});

test('each player has their own target and turns', () => {
  const session = newSession({seed: '11'});
  answer(session, '1', '7', '7', 'back', 'players', 'Bob');
  expect(answer(session, 'poker').score.target).toEqual({points: 21, turns: 1});
  answer(session, 'players', 'Ada', '1', '7');
  expect(answer(session, '7').events.at(-1)).toEqual({type: 'bullseye', bullseye: {points: 21, turns: 4}});
  expect(answer(session, 'back', 'players', 'Bob').score.target).toEqual({points: 21, turns: 1});
});

test('the best is the fewest turns of any bullseye, and a join keeps it and sets a new target', () => {
  const scores = [9, 4, 6].map((turns) => withBullseye(NO_SCORE, {points: 21, turns}));
  expect(withBullseye(scores[1], {points: 42, turns: 6}).fewestTurns).toBe(4);
  expect([{...NO_SCORE, total: 30}, ...scores].reduce(joinScores)).toMatchObject({
    fewestTurns: 4,
    target: {points: 51, turns: 0},
  });
});

test("each of a card's rounds sets the target 21 above the total, and none is a turn or a bullseye", () => {
  const session = newSession();
  answer(session, 'poker', 'daily');
  for (const text of CARD_ANSWERS) {
    const {score, events} = answer(session, text);
    expect(score.target).toEqual({points: score.total + 21, turns: 0});
    expect(events.map(({type}) => type).join()).not.toMatch(/bullseye|overshot/);
  }
});

test('duels, refused answers and going to the next table are not turns', () => {
  const session = newSession();
  answer(session, '', 'classic', 'rock', 'back', '1', '13');
  const tables = range(1, 3).map(() => session.send({type: 'next-table'}).screen.game);
  expect([tables, session.state.score]).toEqual([['mrpsls', 'coin', 'dice'], newSession().state.score]);
});

describe('line mode', () => {
  const sevens = (count) => '1\n7\n'.repeat(count);

  test("gives the goal, the chances, and the bullseye straight after its turn's line", async () => {
    const text = await transcript(sevens(4), newSession({seed: '11'}));
    expect(text).toContain('Land your score exactly on 21');
    expect(text).toContain(
      '\nTarget 21: 10 to go, 3 turns, par 7.\nChance to hit it now: Number Guess 17% (guess 7), Modified RPSLS 40%, Coin Flips 0.9%.\n',
    );
    expect(text).toContain(
      'you guessed 7, 10 points\nBullseye: 21 in 4 turns, par 7\nThat is 3 under par. Best: 4 turns.\n',
    );
  });

  test('says how to come back from just over, and why the target moves up', async () => {
    const text = await transcript(sevens(6), newSession({seed: '42'}));
    expect(text).toMatch(/\n4 over\. An order off the menu[\s\S]*\n14 over 21 is too far.* up to 42\.\n/);
  });

  test('an order off the menu can make the bullseye', async () => {
    const text = await transcript(`${sevens(5)}pizza`, newSession({seed: '7'}));
    expect(text).toMatch(
      /\n"pizza" is not on the menu: you lose \d points?\nBullseye: 21 in 6 turns, par 7\n/,
    );
  });
});
