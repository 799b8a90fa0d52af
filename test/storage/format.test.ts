import {expect, test} from 'vitest';
import {decode} from '../../source/storage/contents.js';
import {encode} from '../../source/storage/format.js';
import {fixture, household, linesOf} from '../support/household.js';
import {answer, playCard, playOut} from '../support/session.js';

const recordsIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('the version 4 file opens whole, and is what this version writes', () => {
  const records = recordsIn(fixture('v4'));
  expect(records.map((record) => JSON.parse(encode(decode(record))))).toEqual(records);
  expect(household(fixture('v4')).stats()).toMatchInlineSnapshot(`
    {
      "players": [
        {
          "cards": {
            "bestOverPar": -4,
            "finished": 1,
          },
          "matches": {
            "left": 0,
            "lost": 0,
            "won": 2,
          },
          "name": "Ada",
          "points": 118,
          "rounds": 30,
          "streak": 1,
        },
        {
          "cards": {
            "bestOverPar": null,
            "finished": 0,
          },
          "matches": {
            "left": 1,
            "lost": 0,
            "won": 1,
          },
          "name": "José",
          "points": 0,
          "rounds": 0,
          "streak": 0,
        },
      ],
      "skippedLines": 0,
    }
  `);
});

test('results stand alone: without a single round or throw, they give the same lists', () => {
  const home = household();
  const session = home.open('Ada');
  answer(session, 'daily');
  playCard(session);
  answer(session, 'menu', 'stranger');
  playOut(session, 'lW');
  answer(session, 'menu', 'ladder', 'fox');
  playOut(session, 'wlllll');
  const results = recordsIn(home.text()).filter(({kind}) => kind === 'card' || kind === 'result');
  expect(results.map(({par}) => par > 0)).toEqual([true, true, true]);

  const lists = (each) => {
    const game = each.open('Ada');
    const {day} = game.state.screen;
    const {matches, cards, streak} = each.stats().players[0];
    return {matches, cards, streak, day, rungs: answer(game, 'ladder').screen.rungs};
  };
  expect(lists(household(linesOf(results)))).toEqual(lists(home));
});

const STAMP = {v: 4, id: 'a-1', name: 'Ada'};
const MULE = {...STAMP, match: 'a', rules: 'rps', opponent: 'mule', to: 10, ladder: true};
const WIN = {...MULE, kind: 'result', wins: 3, losses: 1, throws: 4, lives: 4, par: 6};
const MARK = {code: 'x', begunOn: '2026-12-25', throws: 'rp Ss'};
const THROW = {
  ...MULE,
  kind: 'match',
  opponent: 'stranger',
  stranger: MARK,
  player: 'rock',
  computer: 'rock',
};
const FRIENDLY = {
  ...THROW,
  name: '',
  opponent: 'friend',
  friend: 'Bob',
  ladder: undefined,
  stranger: undefined,
};
const CARD = {code: 'x', begunOn: '2026-12-25', board: '.*3x.'.repeat(10), bets: [7, 'rock', 'flip']};
const ROLL = {...STAMP, kind: 'dice', guess: 7, dice: [3, 4], card: CARD};

test.each([WIN, THROW, FRIENDLY, ROLL])('this record is sound (%#)', (record) => {
  expect(decode(record)).toMatchObject({kind: record.kind});
});

test.each([
  {...WIN, wins: 11, throws: 20},
  {...WIN, wins: 0},
  {...WIN, throws: 3},
  {...WIN, lives: 5},
  {...WIN, wins: 10, lives: 0, throws: 20},
  {...WIN, par: 0},
  {...WIN, name: ''},
  {...WIN, stranger: MARK},
  {...THROW, stranger: {...MARK, throws: 'rp x'}},
  {...THROW, stranger: {...MARK, begunOn: '2026-02-31'}},
  {...THROW, player: 'spock'},
  {...FRIENDLY, friend: ''},
  {...ROLL, card: {...CARD, board: '.'}},
  {...ROLL, card: {...CARD, bets: [13]}},
  {...STAMP, kind: 'remove'},
  {...STAMP, kind: 'day', date: 'today'},
  {v: 4, kind: 'par', of: 'x', par: '7'},
])('an impossible record is damage (%#)', (record) => expect(decode(record)).toBe('damaged'));
