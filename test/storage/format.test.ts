import {expect, test} from 'vitest';
import {decode} from '../../source/storage/contents.js';
import {encode} from '../../source/storage/format.js';
import {household, linesOf} from '../support/household.js';
import {answer, bet, playCard, playOut} from '../support/session.js';

const recordsIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('every kind of record is read back as it was written', () => {
  const home = household();
  const session = home.open('Ada');
  for (const choice of [2, 'rock', 'flip']) bet(session, choice);
  answer(session, 'back', 'poker', 'daily');
  playCard(session, [12, 'spock', 'flip']);
  answer(session, 'practice');
  playCard(session, undefined, 3);
  answer(session, 'back', 'stranger 2026-12-31');
  playOut(session, 'lW');
  answer(session, 'menu', 'duel rps', 'rock');
  home.beat('Bob', 'Ada');
  const records = recordsIn(home.text());
  expect(new Set(records.map(({v, kind}) => `${v} ${kind}`))).toEqual(
    new Set(
      'visit dice mrpsls coin decision card dock match result duel'.split(' ').map((kind) => `5 ${kind}`),
    ),
  );
  expect(records.map((record) => JSON.parse(encode(decode(record))))).toEqual(records);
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

const STAMP = {v: 5, id: 'a-1', name: 'Ada'};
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
const CARD = {
  code: 'x',
  begunOn: '2026-12-25',
  kind: 'twins',
  board: '.*3x.'.repeat(10),
  par: 20,
  steps: 'TT 7:34',
};
const ROLL = {...STAMP, kind: 'dice', guess: 7, dice: [3, 4], card: CARD};
const FINISHED = {
  ...STAMP,
  kind: 'card',
  stars: -2,
  par: 20,
  skill: 0,
  bestTurns: 9,
  card: {...CARD, steps: Array(9).fill('TT').join(' ')},
};

test.each([WIN, THROW, {...THROW, stranger: {...MARK, draw: 2}}, FRIENDLY, ROLL, FINISHED])(
  'this record is sound (%#)',
  (record) => {
    expect(decode(record)).toMatchObject({kind: record.kind});
  },
);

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
  {...ROLL, card: {...CARD, board: '.*3x?'.repeat(10)}},
  {...ROLL, card: {...CARD, kind: 'meadow'}},
  {...ROLL, card: {...CARD, code: undefined}},
  {...ROLL, card: {...CARD, begunOn: undefined}},
  ...['', '13:34', '7:37', 'ro:xx', 'TH', 'TTT', 'TT  TT'].map((steps) => ({
    ...ROLL,
    card: {...CARD, steps},
  })),
  {...STAMP, kind: 'decision'},
  {...FINISHED, card: CARD},
  {...FINISHED, card: undefined},
  {...FINISHED, skill: 101},
  {...FINISHED, bestTurns: 10},
  {...THROW, stranger: {...MARK, draw: 0}},
  {...STAMP, kind: 'remove'},
  {...STAMP, kind: 'day', date: 'today'},
  {v: 5, kind: 'par', of: 'x', par: '7'},
])('an impossible record is damage (%#)', (record) => expect(decode(record)).toBe('damaged'));
