import {appendFileSync, readFileSync} from 'node:fs';
import {expect, onTestFinished, test} from 'vitest';
import {madeUpHistory} from '../../scripts/made-up-history.js';
import {statsJson} from '../../source/cli/stats-json.js';
import {range} from '../../source/engine/lists.js';
import {dayBefore} from '../../source/engine/stats/day.js';
import {History} from '../../source/history/history.js';
import {localDate} from '../../source/session.js';
import {boardOf, shareText} from '../../source/text/endings.js';
import {dayWords} from '../../source/text/progress.js';
import STRANGERS from '../fixtures/strangers.json' with {type: 'json'};
import {scratchFile} from '../support/program.js';
import {answer, CARD_ANSWERS, facing, NOW, newSession, playOut, transcript} from '../support/session.js';

/** One file and one clock, which the test sets. */
function household(contents = '') {
  const file = scratchFile('history.jsonl', contents);
  let runs = 0;
  const home = {
    file,
    now: NOW,
    on(day, hour = 12, minute = 0) {
      home.now = new Date(2026, 11, day, hour, minute);
      return home;
    },
    open: (name = 'Ada') =>
      newSession({name, seed: `${file} ${++runs}`, history: new History({file}), now: () => home.now}),
    stranger(name, outcomes, count) {
      const session = home.open(name);
      answer(session, 'stranger');
      return playOut(session, outcomes, count);
    },
    merge: (other) => appendFileSync(file, readFileSync(other.file)),
    card: () => answer(home.open(), 'daily', ...CARD_ANSWERS),
    stats: () => JSON.parse(statsJson(new History({file}).report(localDate(home.now)), 'Ada')).players[0],
    /** The menu and the stats have to agree. */
    streak() {
      expect(home.open().state.day.streak).toBe(home.stats().streak);
      return home.stats().streak;
    },
  };
  return home;
}

function strangerOn(date, seed) {
  const session = facing('stranger', 'rps', {seed, now: () => new Date(`${date}T12:00`)});
  return playOut(session, 'twltwltwlt');
}

test.each(Object.entries(STRANGERS))(
  'the Stranger of %s keeps its released tell and slips, whatever the seed',
  (date, {plan, moves}) => {
    for (const seed of ['one', 'other']) {
      const {opponent, throws} = strangerOn(date, seed).screen.duel;
      expect(opponent.plan).toEqual(plan);
      expect(throws.map(({rival}) => rival[0]).join('')).toBe(moves);
    }
  },
);

test("a Stranger's share text has a mark for each throw, and no move", () => {
  const session = household().open();
  answer(session, 'stranger');
  expect(shareText(playOut(session, 'ltw').screen)).toEqual([
    'Game Room Stranger 2026-12-25: won 10-1',
    '-=++++++++++',
  ]);
});

test('the first attempt at a Stranger resumes, reopens at its result, and is the only one that counts', () => {
  const home = household();
  const arrive = () => {
    const session = home.open();
    answer(session, 'ladder', 'stranger');
    return session;
  };
  const begun = playOut(arrive(), 'lw', 2).screen.duel;
  expect(dayWords(home.open().state.day)[0]).toContain('Stranger: at 1-1');
  expect(arrive().state.screen.duel).toEqual(begun);
  playOut(arrive(), 'llll');

  const session = arrive();
  expect(session.state.screen).toMatchObject({kind: 'duel-over', duel: {tally: {win: 1, loss: 5}}});
  answer(session, 'practice');
  expect(shareText(playOut(session).screen)[0]).toContain('(practice): won 10-0');
  expect(home.stats().matches).toEqual({won: 0, lost: 1});
  expect(dayWords(answer(session, 'menu').day)[0]).toContain('Stranger: lost 1-5. Streak: 1 day');
});

test('of two windows on one Stranger, the one that throws first counts', () => {
  const home = household();
  const [one, other] = [home.open(), home.open()];
  for (const session of [one, other]) answer(session, 'stranger');
  playOut(one, 'l', 1);
  expect(shareText(playOut(other).screen)[0]).toContain('(practice)');
  expect(shareText(playOut(one, 'llll').screen)[0]).toBe('Game Room Stranger 2026-12-25: lost 0-5');
  expect(home.stats().matches).toEqual({won: 0, lost: 1});
});

test('a streak takes a Card or a Stranger each day, lasts through the next day, and ends with a missed one', () => {
  const home = household();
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
  answer(home.open(), 'card 2026-12-23', ...CARD_ANSWERS);
  expect(home.streak()).toBe(0);
  home.card();
  expect(home.streak()).toBe(1);
});

test('a card in hand at midnight counts for the day on which it was opened, and the menu moves on', () => {
  const home = household();
  const session = home.on(24, 23, 58).open();
  answer(session, 'daily', '7');
  home.on(25, 0, 2);
  expect(dayWords(answer(session, ...CARD_ANSWERS.slice(1), 'menu').day)).toEqual([
    "Today's Card: new. Today's Stranger: new. Streak: 1 day.",
  ]);
});

test('a card left before midnight is on the menu the next day, and still ranks', () => {
  const home = household();
  answer(home.on(24, 23).open(), 'daily', '7', 'rock');
  const session = home.on(25).open();
  expect(dayWords(session.state.day)[1]).toBe("Yesterday's card is waiting at round 3.");
  const {card} = answer(session, 'waiting', ...CARD_ANSWERS.slice(2)).screen;
  expect(card).toMatchObject({code: '2026-12-24', standings: [{name: 'Ada'}]});
  expect(answer(session, 'menu').day).toMatchObject({waiting: undefined, streak: 0});
});

test('a change of time zone neither breaks a streak nor counts a day twice', () => {
  const {TZ} = process.env;
  onTestFinished(
    () => (TZ === undefined ? delete process.env.TZ : Object.assign(process.env, {TZ})) && undefined,
  );
  const home = household();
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
  expect(answer(home.open(), 'daily').screen.kind).toBe('card-over');
  at('Pacific/Honolulu', '2026-12-26T22:00Z').card();
  expect(home.streak()).toBe(3);
});

test('the day before is right through leap years and centuries', () => {
  for (const day of range(0, 800).flatMap((days) => [1999, 2099].map((year) => Date.UTC(year, 0, days)))) {
    const date = (time) => new Date(time).toISOString().slice(0, 10);
    expect(dayBefore(date(day))).toBe(date(day - 86_400_000));
  }
});

test('the menu does not wait for a long history, and a search that play has overtaken is dropped', async () => {
  const session = household(madeUpHistory(6000, Date.UTC(2026, 11, 24, 12))).open();
  expect(session.state).toMatchObject({screen: {kind: 'menu'}, day: undefined});
  const overtaken = session.loading;
  answer(session, 'daily', ...CARD_ANSWERS);
  await overtaken;
  expect(session.state.day).toBeUndefined();
  answer(session, 'menu');
  await session.loading;
  expect(session.state.day.streak).toBe(41);
});

test('line mode repeats a finished result and goes on to practice, with one fixed line for the run', async () => {
  const home = household();
  home.card();
  const text = await transcript(`daily\n${'2\nrock\n'.repeat(3)}`, home.open());
  expect(text).toMatch(/Already played\. Card 2026-12-25: 30 points[\s\S]*Practice adds to your total/);
  expect(text.match(/^Card 2026-12-25: /gm)).toHaveLength(1);
});

test.each([
  ['card picnic', 'picnic'],
  [' CARD  Tea Time. ', 'tea time'],
  ['card', '2026-12-25'],
])('%j at the menu plays that card, for nothing', (text, code) => {
  expect(answer(newSession(), text)).toMatchObject({screen: {card: {code}}, score: {total: 0}});
});

test("practice after midnight is at the Stranger just played, and keeps the new day's unseen", () => {
  const home = household();
  const session = home.on(25, 23, 58).open();
  answer(session, 'stranger');
  playOut(session);
  home.on(26, 0, 1);
  expect(answer(session, 'practice').screen.duel.stranger).toMatchObject({date: '2026-12-25', attempt: 2});
  expect(answer(session, 'back', "today's stranger").screen.duel.stranger).toMatchObject({
    date: '2026-12-26',
    attempt: 1,
  });
});

test('the menu knows of a rung as soon as it is beaten', () => {
  const session = newSession();
  answer(session, 'ladder', 'mule');
  playOut(session);
  expect(answer(session, 'back').day.rungsBeaten).toBe(1);
});

test("a Stranger's board holds that date alone", () => {
  const home = household();
  home.on(24).stranger('Bob');
  home.on(25).stranger('Cy', 'lllll');
  expect(boardOf(home.stranger('Ada', 'l').screen).map(({name, rank}) => [rank, name])).toEqual([
    [1, 'Ada'],
    [2, 'Cy'],
  ]);
});

test.each([
  ['lllll', '', {won: 0, lost: 1}],
  ['', 'lllll', {won: 1, lost: 0}],
])("after a merge, only the earlier machine's first attempt counts (%#)", (earlier, later, matches) => {
  const [here, there] = [household(), household()];
  there.on(25, 9).stranger('Ada', earlier);
  here.on(25, 10).stranger('Ada', later);
  here.merge(there);
  expect(here.stats().matches).toEqual(matches);
});

test("another player's daily does nothing for your streak", () => {
  const home = household();
  home.on(23).stranger('Ada');
  home.on(24).stranger('Bob');
  answer(home.open('Bob'), 'daily', ...CARD_ANSWERS);
  home.on(25).card();
  expect([home.streak(), home.open('Bob').state.day.streak]).toEqual([1, 1]);
});
