import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {kindFor} from '../../../source/engine/board/code.js';
import * as dealer from '../../../source/engine/board/dealer.js';
import * as solver from '../../../source/engine/board/solver.js';
import {range} from '../../../source/engine/lists.js';
import {historyOf} from '../../../source/engine/records/history.js';
import {boardTotals, listedBoard, nextBoard, otherCodes} from '../../../source/engine/stats/boards.js';
import {machine} from '../../support/machine.js';
import {savedCard} from '../../support/made-up-cards.js';
import {answer, factsWith, newSession, playBest, playCard} from '../../support/session.js';

const savedWith = (entries) => historyOf(factsWith(entries).history, 'Ada');
const savedIn = (home, name) => answer(home.open(name), 'boards').screen.saved;

describe('typed at the list', () => {
  const typed = (text) => answer(newSession(), 'boards', text);

  test.each([
    ...['7', '07', '+7', ' 7. ', 'seven', '７', 'board 7', 'card 7'].map((text) => [text, '7']),
    ...['1', 'next', 'n', 'Next board'].map((text) => [text, '1']),
    ['twenty', '20'],
    ['9999', '9999'],
    ['board 01', '01'],
    ['board 10000', '10000'],
    ['board Picnic', 'picnic'],
    ['board yesterday', '2026-12-24'],
  ])('%j opens the board %j', (text, code) => {
    expect(typed(text).screen).toMatchObject({kind: 'board', card: {attempt: {code}}});
  });

  test.each([
    '',
    '0',
    'zero',
    '-1',
    '1.5',
    '10000',
    '9'.repeat(30),
    'poker',
    'stranger x',
    `board ${'x'.repeat(33)}`,
  ])('%j is refused, for nothing', (text) => {
    expect(typed(text)).toMatchObject({screen: {kind: 'board-list'}, events: [{type: 'refused'}], total: 0});
  });
});

test.each(['quit', 'next', 'a.', '01'])(
  'the board %j, when it is picked from the list, is not read as an answer',
  (code) => {
    const session = newSession();
    answer(session, 'boards');
    expect(session.send({type: 'open-board', code}).screen.card.attempt.code).toBe(code);
  },
);

describe('the next board', () => {
  test.each([
    [[], undefined, 1],
    [[1, 2], undefined, 3],
    [[2, 3], undefined, 1],
    [[1, 3], undefined, 2],
    [[1, '02', 'two'], undefined, 2],
    [[5], 5, 6],
    [[5, 6, 8], 5, 7],
    [[9998], 9998, 9999],
    [[1, 9999], 9999, 2],
    [[9998, 9999], 9998, 1],
  ])('with %j finished, after %s, is %i', (codes, after, next) => {
    expect(nextBoard(savedWith(codes.map((code) => savedCard(String(code)))), after)).toBe(next);
  });

  test('is still a board when all are finished', () => {
    expect(nextBoard(savedWith(range(1, 9999).map((code) => savedCard(String(code)))), 5)).toBe(9999);
  });

  test("is where the list opens, what next plays and what the menu says, and is the player's own", () => {
    const home = machine();
    for (const code of ['1', '3']) home.card(code);
    home.card('2', 'Ada', 8);
    const nextOf = (name) => {
      const session = home.open(name);
      const {next} = session.state.screen.day.boards;
      const {code} = answer(session, 'boards').screen;
      const {attempt, turns} = answer(session, 'next').screen.card;
      return [next, code, attempt.code, turns.length];
    };
    expect(['Ada', 'Bob'].map(nextOf)).toEqual([
      [2, '2', '2', 8],
      [1, '1', '1', 0],
    ]);
  });

  test.each([
    ['2', '4'],
    ['5', '6'],
    ['9999', '2'],
    ['picnic', '2'],
    ['today', '2'],
    ['04', '2'],
  ])('after the result of %s, with 1 and 3 finished, is %s, and so it is after practice', (code, next) => {
    const home = machine();
    for (const each of ['1', '3']) home.card(each);
    const session = home.card(code);
    expect(answer(session, 'next').screen.card.attempt).toMatchObject({code: next, isPractice: false});
    answer(session, 'back', `board ${code}`, 'practice');
    expect(playCard(session).screen.next).toBe(Number(next));
  });
});

test.each([
  ...['next', 'n', 'Next board', 'next card'].map((text) => [
    text,
    {card: {attempt: {code: '2', isPractice: false}}},
  ]),
  ...['practice', 'practise', 'again', 'p'].map((text) => [
    text,
    {card: {attempt: {code: '1', isPractice: true}}},
  ]),
  ...['copy', 'share'].map((text) => [text, {kind: 'card-result'}]),
  ['menu', {kind: 'menu'}],
])('%j at a result leads to %j', (text, screen) => {
  const state = answer(machine().card('1'), text);
  expect(state.screen).toMatchObject(screen);
  expect(state.events.map(({type}) => type)).not.toContain('refused');
});

test('nine saved turns are finished, even if the record of their result is lost', () => {
  const whole = machine();
  const {review} = whole.card('1').state.screen;
  const home = machine(whole.text().replace(/\n.*"kind":"card".*/, ''));
  const saved = savedIn(home);
  expect([listedBoard(saved, '1'), boardTotals(saved)]).toMatchObject([
    {turns: 9, summary: undefined},
    {finished: 1, golds: 0, next: 2},
  ]);
  const session = home.open();
  expect(answer(session, 'board 1').screen).toMatchObject({kind: 'card-result', review, next: 2});
  expect(answer(session, 'practice').screen.card.attempt.isPractice).toBe(true);
});

describe('gold', () => {
  test('is counted from 97%, and only on numbered boards', () => {
    const skills = {1: 96, 2: 97, 3: 100, 4: 0, '05': 100, picnic: 100, '2026-12-25': 100, 10000: 100};
    const saved = savedWith(Object.entries(skills).map(([code, skill]) => savedCard(code, {skill})));
    expect(boardTotals(saved)).toEqual({finished: 4, golds: 2, next: 5});
  });

  test('is won by best play on a first attempt, and is there after a restart', () => {
    const home = machine();
    home.gold('2');
    expect(['Ada', 'Bob'].map((name) => home.open(name).state.screen.day.boards)).toEqual([
      {finished: 1, golds: 1, next: 1},
      {finished: 0, golds: 0, next: 1},
    ]);
  });

  test('is not won in practice, nor lost by it', () => {
    const home = machine();
    const [poor, good] = [home.card('1'), home.gold('2')];
    for (const session of [poor, good]) answer(session, 'practice');
    expect([playBest(poor), playCard(good)].map(({screen}) => screen.review.skill >= 97)).toEqual([
      true,
      false,
    ]);
    const saved = savedIn(home);
    expect([boardTotals(saved).golds, listedBoard(saved, '2').summary.skill]).toEqual([1, 100]);
  });
});

test('each board is listed with its kind, and its result or the turn that waits', () => {
  const home = machine();
  const {stars, par, skill} = home.card('1').state.screen.review;
  home.card('2', 'Ada', 3);
  const saved = savedIn(home);
  expect(['1', '2', '3'].map((code) => listedBoard(saved, code))).toMatchObject([
    {kind: 'orchard', turns: 9, summary: {stars, par, skill}},
    {kind: 'twins', turns: 3, summary: undefined},
    {kind: 'briars', turns: undefined, summary: undefined},
  ]);
});

test('a saved board is listed with its own kind, whatever its code deals now', () => {
  expect([kindFor('1'), listedBoard(savedWith([savedCard('1')]), '1').kind]).toEqual(['orchard', 'twins']);
});

test('the other boards are those begun under a date or a word, the latest first', () => {
  const home = machine();
  for (const [hour, code] of ['zoo', '7', 'today', '007', 'picnic'].entries())
    home.on(25, hour).card(code, 'Ada', 1);
  home.on(25, 10).card('opened', 'Ada', 0);
  home.card('his', 'Bob', 1);
  expect(otherCodes(savedIn(home))).toEqual(['picnic', '007', '2026-12-25', 'zoo']);
});

test('the menu and the list deal nothing and solve nothing', () => {
  const home = machine();
  home.card('2');
  const spies = [vi.spyOn(dealer, 'dealBoard'), vi.spyOn(solver, 'solveBestPlay')];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  const session = home.open();
  const {saved} = answer(session, 'boards').screen;
  for (const number of range(1, 50)) listedBoard(saved, String(number));
  const called = () => spies.map(({mock}) => mock.calls.length > 0);
  expect(called()).toEqual([false, false]);
  answer(session, '3');
  expect(called()).toEqual([true, true]);
});
