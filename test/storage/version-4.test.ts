import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {statsJson} from '../../source/cli/stats-json.js';
import {dealFor} from '../../source/engine/board/code.js';
import {strangerOn} from '../../source/engine/duels/opponents.js';
import {cardPlacings} from '../../source/engine/stats/placings.js';
import {decode} from '../../source/storage/contents.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {fixture, household} from '../support/household.js';
import {machine} from '../support/machine.js';
import {answer, playCard, playOut, reportFrom, transcript} from '../support/session.js';

// Release ccbe5f8 wrote this file on 30 and 31 December 2026. Ada finished a card in the room and both Daily Cards,
// the second on two machines, practised, and lost to the Stranger of the 31st. Bob finished the card `picnic` and
// beat the Stranger of the 30th, and left that day's card and the next day's Stranger. Both left a card in the room.
const RELEASED = fixture('ccbe5f8');
const onTheLastDay = (contents = RELEASED) => machine(contents).on(31, 18);
const reportOn = ({file}) => reportFrom(new HistoryFile({file}), '2026-12-31');
const statsIn = (home) => JSON.parse(statsJson(reportOn(home)));

/** That release printed this for `stats --json` on the 31st. */
const PRINTED = {
  players: [
    {
      name: 'Ada',
      rounds: 59,
      points: 275,
      matches: {won: 0, lost: 1, left: 0},
      cards: {finished: 3, bestOverPar: -5},
      streak: 2,
    },
    {
      name: 'Bob',
      rounds: 16,
      points: 58,
      matches: {won: 1, lost: 0, left: 0},
      cards: {finished: 1, bestOverPar: -9},
      streak: 1,
    },
  ],
  skippedLines: 0,
};

test('the history of release 2.0 has the stats that it printed, and reading changes nothing', () => {
  const home = onTheLastDay();
  expect(statsIn(home)).toEqual(PRINTED);
  expect(home.text()).toBe(RELEASED);
});

test('it has the same stats in any order, and with any of its lines copied', () => {
  const lines = RELEASED.trim().split('\n');
  const mixed = fc
    .subarray(lines)
    .chain((copies) => fc.shuffledSubarray([...lines, ...copies], {minLength: lines.length + copies.length}));
  fc.assert(
    fc.property(mixed, (list) => {
      expect(statsIn(onTheLastDay(list.join('\n')))).toEqual(PRINTED);
    }),
    {seed: 1, numRuns: 20},
  );
});

test('the first file of version 4 opens whole', () => {
  expect(household(fixture('v4')).stats()).toEqual({
    players: [
      {
        name: 'Ada',
        rounds: 30,
        points: 118,
        matches: {won: 2, lost: 0, left: 0},
        cards: {finished: 1, bestOverPar: -4},
        streak: 1,
      },
      {
        name: 'José',
        rounds: 0,
        points: 0,
        matches: {won: 1, lost: 0, left: 1},
        cards: {finished: 0, bestOverPar: null},
        streak: 0,
      },
    ],
    skippedLines: 0,
  });
});

describe('the cards of release 2.0', () => {
  test.each([
    ['Ada', '2026-12-31', 3],
    ['Bob', 'picnic', 1],
  ])("leave %s's first attempt at %s unspent, and take no place beside it", (name, code, finished) => {
    const home = onTheLastDay();
    expect(cardPlacings(reportOn(home).history, code, dealFor(code).board)).toEqual([]);
    const session = home.open(name);
    expect(answer(session, `card ${code}`).screen.card).toMatchObject({
      ...dealFor(code),
      steps: [],
      attempt: {isPractice: false},
    });
    const {placings, review} = playCard(session).screen;
    expect(placings).toMatchObject([{name, summary: {stars: review.stars}}]);
    const [before, after] = [PRINTED, statsIn(home)].map(({players}) =>
      players.find((each) => each.name === name),
    );
    expect(after).toMatchObject({
      rounds: before.rounds + 9,
      cards: {
        finished: finished + 1,
        bestOverPar: Math.max(before.cards.bestOverPar, review.stars - review.par),
      },
      streak: before.streak,
    });
  });

  test('are not resumed, in the room or on a code', () => {
    const session = onTheLastDay().open('Bob');
    expect(session.state.screen.day.waiting).toBeUndefined();
    expect(answer(session, 'boards').screen.saved.cards.size).toBe(0);
    expect(answer(session, 'card yesterday').screen.card.steps).toEqual([]);
  });

  test('are in Stats, against par and without a skill', async () => {
    const session = onTheLastDay().open();
    const text = await transcript('stats', session, {isPlain: true});
    expect(text).toContain('Short by 4+: 3');
    expect(text).not.toMatch(/undefined|NaN|skill \d/i);
  });
});

describe('the Stranger of 2026-12-31, which is now drawn again', () => {
  const FIRST = strangerOn('2026-12-31').plan;

  test('keeps the result of an attempt at its first draw, which is still the first attempt', () => {
    const session = onTheLastDay().open('Ada');
    expect(answer(session, 'stranger').screen).toMatchObject({
      kind: 'duel-result',
      duel: {opponent: {plan: FIRST}},
      summary: {isWon: false, wins: 4, throws: 13, par: 16},
    });
    expect(answer(session, 'practice').screen.duel.stranger).toMatchObject({isPractice: true, draw: 2});
  });

  test('resumes a first draw, visit after visit, and ranks each draw by itself', () => {
    const home = onTheLastDay();
    expect(home.stranger('Bob', 'w', 1).screen.duel).toMatchObject({
      opponent: {plan: FIRST},
      throws: {length: 3},
    });
    expect(home.on(31, 19).stranger('Cy', 'w', 1).screen.duel.opponent.plan).not.toEqual(FIRST);
    const ranking = (name) => {
      const session = home.on(31, 20).open(name);
      answer(session, 'stranger');
      return playOut(session).screen.placings.map((placing) => placing.name);
    };
    expect(['Bob', 'Cy', 'Ada', 'Cy'].map(ranking)).toEqual([['Bob', 'Ada'], ['Cy'], ['Bob', 'Ada'], ['Cy']]);
    expect(statsIn(home).players.map(({streak}) => streak)).toEqual([2, 2, 1]);
  });
});

const STAMP = {v: 4, id: 'a-1', name: 'Ada'};
const CARD = {code: 'x', begunOn: '2026-12-25', board: '.*3x.'.repeat(10), bets: [7, 'rock', 'flip']};
const ROLL = {...STAMP, kind: 'dice', guess: 7, dice: [3, 4], card: CARD};
const FINISHED = {...STAMP, kind: 'card', stars: 5, par: 10, givenUp: 1.5, bestTurns: 3};

test.each([ROLL, {...ROLL, card: {...CARD, bets: Array(25).fill(7)}}, FINISHED, {...FINISHED, card: CARD}])(
  'this record of version 4 is sound, however many bets it has (%#)',
  (record) => expect(decode(record)).toMatchObject({kind: record.kind}),
);

test.each([
  {...ROLL, card: {...CARD, board: '.'}},
  {...ROLL, card: {...CARD, bets: [13]}},
  {...ROLL, card: {...CARD, bets: ['well']}},
  {...FINISHED, stars: 28},
  {...FINISHED, givenUp: -1},
  {...STAMP, kind: 'decision', card: CARD},
  {...STAMP, kind: 'remove'},
])('an impossible record of version 4 is damage (%#)', (record) => expect(decode(record)).toBe('damaged'));

test.each([
  {kind: 'day', date: '2026-12-24'},
  {kind: 'nine-round-card', code: 'picnic', points: 0},
])('a $kind that release 2.0 imported and saved again is read', (fields) => {
  const stamp = {id: `a-1+${fields.kind}`, name: 'Ada'};
  expect(decode({v: 4, at: '1970-01-01T00:00:01Z', ...stamp, ...fields})).toEqual({
    at: 1000,
    ...stamp,
    ...fields,
  });
});
