import {readFileSync, writeFileSync} from 'node:fs';
import {isMainThread} from 'node:worker_threads';
import {describe, expect, onTestFinished, test} from 'vitest';
import {madeUpHistory} from '../../scripts/made-up-history.js';
import {addDays, isDate} from '../../source/engine/dates.js';
import {outcomeOf} from '../../source/engine/games/moves.js';
import {menuEntries} from '../../source/engine/questions.js';
import {latestUnplayed} from '../../source/engine/stats/day.js';
import {placingsOf, shareText} from '../../source/text/results.js';
import {playerTiles} from '../../source/text/stats/player-tiles.js';
import {dayWords} from '../../source/text/stats/progress.js';
import STRANGERS from '../fixtures/strangers.json' with {type: 'json'};
import {machine} from '../support/machine.js';
import {answer, facing, factsWith, newSession, playCard, playOut, transcript} from '../support/session.js';

function strangerOn(date, seed) {
  const session = facing('stranger', 'rps', {seed, now: () => new Date(`${date}T12:00`)});
  return playOut(session, 'twltwltwlt');
}

test.each(Object.entries(STRANGERS))(
  'the Stranger of %s keeps its released tell and slips, whatever the seed',
  (date, {plan, moves}) => {
    for (const seed of ['one', 'other']) {
      const {opponent, throws} = strangerOn(date, seed).screen.duel;
      const {rules, first, second} = opponent.plan;
      expect({rules, first, second}).toEqual(plan);
      expect(throws.map(({opponent}) => opponent[0]).join('')).toBe(moves);
    }
  },
);

test('the first attempt at a Stranger resumes, reopens at its result, and is the only one that counts', () => {
  const home = machine();
  const arrive = () => {
    const session = home.open();
    answer(session, 'ladder', 'stranger');
    return session;
  };
  const begun = playOut(arrive(), 'lw', 2).screen.duel;
  expect(dayWords(home.open().state.screen.day)[0]).toContain('Stranger: at throw 3');
  expect(arrive().state.screen.duel).toEqual(begun);
  playOut(arrive(), 'llll');

  const session = arrive();
  expect(session.state.screen).toMatchObject({kind: 'duel-result', duel: {tally: {win: 1, loss: 5}}});
  answer(session, 'practice');
  expect(shareText(playOut(session).screen)[0]).toContain('(practice): won in 10 throws');
  expect(home.stats().matches).toEqual({won: 0, lost: 1, left: 0});
  expect(dayWords(answer(session, 'menu').screen.day)[0]).toContain(
    'Stranger: lost after 1 win. Streak: 1 day',
  );
});

test.each(['l', 't'])('of two windows on one Stranger, the one that throws first counts (%s)', (first) => {
  const home = machine();
  const [one, other] = [home.open(), home.open()];
  for (const session of [one, other]) answer(session, 'stranger');
  playOut(one, first, 1);
  expect(shareText(playOut(other).screen)[0]).toContain('(practice)');
  expect(shareText(playOut(one, 'lllll').screen)[0]).toMatch(
    /^Game Room Stranger 2026-12-25: lost after [56] throws.* house .*\b7\b/,
  );
  expect(home.stats().matches).toEqual({won: 0, lost: 1, left: 0});
});

test('a streak takes a Card or a Stranger each day, lasts through the next day, and ends with a missed one', () => {
  const home = machine();
  home.on(20).card();
  const session = home.on(21).open();
  answer(session, 'stranger');
  playOut(session, 'lllll');
  home.on(22, 23, 59).card();
  expect([
    home.streak(),
    home.on(23, 0, 1).streak(),
    home.on(23, 23, 59).streak(),
    home.on(24, 0, 1).streak(),
  ]).toEqual([3, 3, 3, 0]);
  home.card('2026-12-23');
  expect(home.streak()).toBe(0);
  home.card();
  expect(home.streak()).toBe(1);
});

test('a card in hand at midnight counts for the day on which it was opened, and the menu moves on', () => {
  const home = machine();
  const session = home.on(24, 23, 58).card('today', 'Ada', 1);
  home.on(25, 0, 2);
  playCard(session);
  expect(answer(session, 'menu').screen.day).toMatchObject({
    card: {turns: undefined, summary: undefined},
    stranger: {throws: 0},
    waiting: undefined,
    streak: 1,
  });
});

test.each([
  [24, '2026-12-24', 'waiting card'],
  [31, '2026-12-31', "yesterday's board"],
  [0, '2026-11-30', 'board yesterday'],
])(
  'a card left before midnight is on the menu the next day, and still ranks and earns its day (%#)',
  (day, code, words) => {
    const home = machine();
    home.on(day, 23).card('today', 'Ada', 2);
    const session = home.on(day + 1).open();
    expect(dayWords(session.state.screen.day)[1]).toMatch(/Yesterday's board.* turn 3/);
    answer(session, words);
    expect(playCard(session).screen).toMatchObject({card: {attempt: {code}}, placings: [{name: 'Ada'}]});
    expect(answer(session, 'menu').screen.day).toMatchObject({waiting: undefined, streak: 1});
  },
);

test.each([
  [24, 'Ada', 8, true],
  [24, 'Ada', 9, false],
  [24, 'Ada', 0, false],
  [24, 'Bob', 2, false],
  [23, 'Ada', 2, false],
  [25, 'Ada', 2, false],
])(
  "on the 25th, the card of day %i that %s left after %i turns has a row on Ada's menu: %s",
  (day, name, turns, hasRow) => {
    const home = machine();
    home.on(day).card('today', name, turns);
    const session = home.on(25).open();
    expect(menuEntries(session.state.screen.day).some(({value}) => value === 'waiting')).toBe(hasRow);
    expect(answer(session, 'waiting card')).toMatchObject({
      screen: {kind: hasRow ? 'board' : 'menu'},
      total: 0,
    });
  },
);

describe.each([
  ['card', (session, steps) => playCard(session, undefined, steps)],
  ['stranger', (session, steps) => playOut(session, 'wlllll', steps)],
])('the %s of the 25th', (puzzle, play) => {
  const open = (home, day, code = '2026-12-25') => {
    const session = home.on(day).open();
    answer(session, `${puzzle} ${code}`);
    return session;
  };

  test.each([
    {begun: 24, finished: 24, isRanked: false, streak: 1},
    {begun: 24, finished: 25, isRanked: false, streak: 1},
    {begun: 25, finished: 25, isRanked: true, streak: 1},
    {begun: 25, finished: 26, isRanked: true, streak: 1},
    {begun: 26, finished: 26, isRanked: false, streak: 0},
  ])('begun on the $begun and finished on the $finished', ({begun, finished, isRanked, streak}) => {
    const home = machine();
    play(open(home, begun), 2);
    const {placings} = play(open(home, finished)).screen;
    expect([placings.length, home.on(26).streak()]).toEqual([Number(isRanked), streak]);
  });

  test('earns no streak as practice, even on its date', () => {
    const home = machine();
    play(open(home, 26));
    const session = open(home, 25);
    answer(session, 'practice');
    expect([play(session).screen.placings, home.streak()]).toEqual([[], 0]);
  });

  test('with a word for its code is ranked on that code, and earns no streak', () => {
    const home = machine();
    expect([play(open(home, 25, 'picnic')).screen.placings.length, home.streak()]).toEqual([1, 0]);
  });

  test('resumes whole, and still ranks, when an earlier record of it is damaged', () => {
    const home = machine();
    const before = play(open(home, 25), 3);
    writeFileSync(home.file, readFileSync(home.file, 'utf8').replace('"begunOn":', '"begunOn"'));
    const session = open(home, 25);
    const {card, duel} = session.state.screen;
    expect(card ?? duel).toEqual(before.screen.card ?? before.screen.duel);
    expect(play(session).screen.placings).toHaveLength(1);
  });
});

// Stryker runs tests in worker threads, which cannot change their time zone.
test.runIf(isMainThread)('a change of time zone neither breaks a streak nor counts a day twice', () => {
  const {TZ} = process.env;
  onTestFinished(
    () => (TZ === undefined ? delete process.env.TZ : Object.assign(process.env, {TZ})) && undefined,
  );
  const home = machine();
  const at = (zone, time) => {
    process.env.TZ = zone;
    home.now = new Date(time);
    return home;
  };
  at('Pacific/Auckland', '2026-12-23T12:00Z').card();
  at('Pacific/Auckland', '2026-12-24T12:00Z').card();
  expect(home.streak()).toBe(2);
  // Flying east over the date line, it is the 24th again.
  expect(at('Pacific/Honolulu', '2026-12-24T22:00Z').streak()).toBe(1);
  expect(answer(home.open(), 'daily').screen.kind).toBe('card-result');
  at('Pacific/Honolulu', '2026-12-26T22:00Z').card();
  expect(home.streak()).toBe(3);
});

test('dates are those of the calendar', () => {
  expect(['2028-03-01', '2100-03-01', '2027-01-01'].map((date) => addDays(date, -1))).toEqual([
    '2028-02-29',
    '2100-02-28',
    '2026-12-31',
  ]);
  expect(['2028-02-29', '2027-02-29', '2026-02-31', '2026-13-01', '2026-1-1'].filter(isDate)).toEqual([
    '2028-02-29',
  ]);
});

test('the first screen knows the whole of a long history', () => {
  const session = machine(madeUpHistory(6000, Date.UTC(2026, 11, 24, 12)).join('')).open('Ada');
  expect(session.state).toMatchObject({screen: {day: {streak: 40}}, events: [{isReturning: true}]});
});

test('line mode repeats a finished result and goes on to practice, with one fixed line for the run', async () => {
  const home = machine();
  home.card();
  const text = await transcript(`daily\n${'3\n'.repeat(40)}`, home.open());
  expect(text).toMatch(/Already played\. Card 2026-12-25: -?\d+ stars?[\s\S]*This is practice/);
  expect(text.match(/^Card 2026-12-25: /gm)).toHaveLength(1);
});

test("practice after midnight is at the Stranger just played, and keeps the new day's unseen", () => {
  const home = machine();
  const session = home.on(25, 23, 58).open();
  answer(session, 'stranger');
  playOut(session);
  home.on(26, 0, 1);
  expect(answer(session, 'practice').screen.duel.stranger).toMatchObject({
    code: '2026-12-25',
    isPractice: true,
  });
  expect(answer(session, 'back', "today's stranger").screen.duel.stranger).toMatchObject({
    code: '2026-12-26',
    isPractice: false,
  });
});

test('the menu knows of a rung as soon as it is beaten', () => {
  const session = newSession();
  answer(session, 'ladder', 'mule');
  playOut(session);
  expect(answer(session, 'back').screen.day.rungsBeaten).toBe(1);
});

test("a Stranger's board holds that date alone", () => {
  const home = machine();
  home.on(24).stranger('Bob');
  home.on(25).stranger('Cy', 'lllll');
  expect(placingsOf(home.stranger('Ada', 'l').screen).map(({name, rank}) => [rank, name])).toEqual([
    [1, 'Ada'],
    [2, 'Cy'],
  ]);
});

test.each([
  ['lllll', '', {won: 0, lost: 1, left: 0}],
  ['', 'lllll', {won: 1, lost: 0, left: 0}],
])("after a merge, only the earlier machine's first attempt counts (%#)", (earlier, later, matches) => {
  const [here, there] = [machine(), machine()];
  there.on(25, 9).stranger('Ada', earlier);
  here.on(25, 10).stranger('Ada', later);
  here.merge(there);
  expect(here.stats().matches).toEqual(matches);
});

test("another player's daily does nothing for your streak", () => {
  const home = machine();
  home.on(23).stranger('Ada');
  home.on(24).stranger('Bob');
  home.card('today', 'Bob');
  home.on(25).card();
  expect([home.streak(), home.open('Bob').state.screen.day.streak]).toEqual([1, 1]);
});

describe('a Stranger that was copied halfway and played on twice', () => {
  /** What the board, the menu, the result and the stats each say. */
  function accounts(home) {
    const session = home.open();
    const {stranger} = session.state.screen.day;
    const {kind, duel, placings} = answer(session, 'stranger').screen;
    const marks = duel.throws.map((hands) => outcomeOf('rps', hands)[0]).join('');
    return {
      kind,
      marks,
      placings: placings?.map(({summary}) => summary),
      menu: stranger.summary,
      stats: home.stats().matches,
    };
  }

  test.each([
    ['the other played on first', [10, 11, 12]],
    ['the other played on last', [12, 10, 11]],
    ['the other played on in between', [11, 10, 12]],
  ])('stands as it was finished, whole, when %s', (_, [elsewhere, resumed, finished]) => {
    const here = machine();
    here.on(25, 9).stranger('Ada', 'wl', 2);
    const there = here.copy();
    here.on(25, elsewhere).stranger('Ada', 'ww', 2);
    there.on(25, resumed).stranger('Ada', 'll', 2);
    there.on(25, finished).stranger('Ada', 'll');
    const alone = accounts(there);
    here.merge(there);
    expect(alone).toMatchObject({
      kind: 'duel-result',
      marks: 'wlllll',
      menu: {wins: 1},
      placings: [{wins: 1}],
    });
    expect(accounts(here)).toEqual(alone);
  });

  test('counts once if both finished it, as it was finished first', () => {
    const here = machine();
    here.on(25, 9).stranger('Ada', 'wl', 2);
    const there = here.copy();
    there.on(25, 10).stranger('Ada', 'llll');
    here.on(25, 11).stranger('Ada');
    here.merge(there);
    expect(accounts(here)).toMatchObject({marks: 'wlllll', stats: {won: 0, lost: 1, left: 0}});
  });

  test('resumes as one of them played it, if neither finished', () => {
    const here = machine();
    here.on(25, 9).stranger('Ada', 'wl', 2);
    const there = here.copy();
    here.on(25, 10).stranger('Ada', 'w', 1);
    there.on(25, 11).stranger('Ada', 'lt', 2);
    here.merge(there);
    expect(accounts(here)).toMatchObject({kind: 'duel', marks: 'wllt'});
  });
});

test.each([1, 4, 8])('a card still ranks when the clock is set back after turn %i', (turn) => {
  const home = machine();
  home.on(25, 12, 5).card('today', 'Ada', turn);
  const finished = home.on(25, 12, 4).card().state.screen;
  for (const result of [finished, answer(home.open(), 'daily').screen])
    expect([shareText(result)[0].includes('('), result.placings.length]).toEqual([false, 1]);
});

test('a Stranger is whole when the clock is set back halfway', () => {
  const home = machine();
  home.on(25, 12, 5).stranger('Ada', 'wl', 2);
  const {duel} = home.on(25, 12, 4).stranger('Ada').screen;
  expect(answer(home.open(), 'stranger').screen).toMatchObject({duel, placings: [{name: 'Ada'}]});
});

const strangerRowsIn = (home) =>
  playerTiles(answer(home.open(), 'stats').screen.report.players[0])
    .find(({title}) => title.includes('Strangers'))
    .rows.map(({words}) => words);

test.each([
  [6, 'Faster'],
  [7, 'As fast'],
  [9, '1 or 2 slower'],
  [10, '3 to 5 slower'],
  [12, '3 to 5 slower'],
  [13, '6 or more slower'],
])('where the house takes 7, a Stranger beaten in %i throws is counted as %s', (throws, row) => {
  const home = machine();
  home.on(25).stranger('Ada', `${'t'.repeat(throws - 3)}Www`);
  expect(strangerRowsIn(home)).toEqual([`${row}: 1`]);
});

test('stats give the spread of Strangers against the house, and the longest streak', () => {
  const home = machine();
  for (const day of [10, 11, 12, 20]) home.on(day).stranger('Ada', 'lllll');
  home.on(24).stranger('Bob', 'W');
  home.on(25).stranger('Ada', 'tttttWww');
  expect(strangerRowsIn(home)).toEqual(['1 or 2 slower: 1', 'Lost: 4', 'Longest streak: 3 days']);
});

test("the menu's week ends today, and marks what was played early or late", () => {
  const home = machine();
  const {stars} = home.on(18).card('2026-12-19').state.screen.review;
  home.card();
  home.on(21).stranger('Ada', 'lllll');
  home.on(22).card('today', 'Ada', 3);
  home.on(23).stranger('Ada', 'w', 1);
  const session = home.on(25).open();
  answer(session, 'stranger yesterday');
  playOut(session);
  expect(answer(session, 'menu').screen.day.week).toEqual([
    {date: '2026-12-19', card: expect.objectContaining({stars, offDate: 'early'})},
    {date: '2026-12-20'},
    {date: '2026-12-21', stranger: expect.objectContaining({isWon: false, offDate: undefined})},
    {date: '2026-12-22'},
    {date: '2026-12-23'},
    {date: '2026-12-24', stranger: expect.objectContaining({isWon: true, offDate: 'late'})},
    {date: '2026-12-25'},
  ]);
});

test('after a Stranger, the next is the latest that is unfinished, other than the one just played', () => {
  const home = machine();
  home.on(24).stranger('Ada', 'lllll');
  home.on(23).stranger('Ada', 'w', 1);
  expect(home.on(25).stranger('Ada').screen.nextDate).toBe('2026-12-23');
  // The history does not yet hold a result when it is first shown.
  expect([undefined, '2026-12-25'].map((played) => latestUnplayed(factsWith(), 'Ada', played))).toEqual([
    '2026-12-25',
    '2026-12-24',
  ]);
});
