import {appendFileSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {statsJson} from '../../source/cli/stats-json.js';
import {eventLines} from '../../source/line/transcript.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {KEY} from '../../source/terminal/keys.js';
import {farewell} from '../../source/text/room.js';
import {scratchFile} from '../support/program.js';
import {openScreen} from '../support/screen.js';
import {answer, CARD_ANSWERS, NOW, newSession, playOut, reportFrom, transcript} from '../support/session.js';

function household(contents = '') {
  const file = scratchFile('history.jsonl', contents);
  let minutes = 0;
  const home = {
    file,
    open(name, minute = ++minutes) {
      return newSession({
        name,
        seed: `run ${minute}`,
        history: new HistoryFile({file}),
        now: () => new Date(+NOW + minute * 60_000),
      });
    },
    beat: (name, friend) =>
      answer(home.open(name), 'duel', '1', '3', friend, ...Array(5).fill(['paper', 'rock']).flat()),
    players: () => JSON.parse(statsJson(reportFrom(new HistoryFile({file})))).players,
  };
  return home;
}

function change(session, name, to) {
  const {screen} = session.send({
    type: 'change',
    change: to ? {kind: 'rename', name, to} : {kind: 'remove', name},
  });
  return screen.kind === 'confirm' ? answer(session, 'yes') : session.state;
}

test('a renamed player keeps everything, their friend follows, and the old name starts afresh', async () => {
  const home = household();
  answer(home.open('Adda'), 'daily', ...CARD_ANSWERS);
  home.beat('Bob', 'Adda');
  expect(change(home.open('Bob'), 'adda', 'Ada').screen.names).toEqual(['Bob', 'Ada']);
  answer(home.open('Adda'), '3');
  expect(home.players()).toMatchObject([
    {name: 'Ada', rounds: 9, streak: 1, matches: {won: 0, lost: 1}},
    {name: 'Adda', rounds: 1, streak: 0},
    {name: 'Bob'},
  ]);
  expect(await transcript('stats', home.open('Bob'))).toMatch(/\nAda +won 1, lost 0/);
});

test("a join is a merge: the earlier attempt stands, and a match between the two is nobody's", () => {
  const home = household();
  for (const [name, outcomes] of [
    ['Adda', 'lllll'],
    ['Ada', ''],
  ]) {
    const session = home.open(name);
    answer(session, 'stranger');
    playOut(session, outcomes);
  }
  home.beat('Ada', 'Adda');
  change(home.open('Ada'), 'Adda', 'ada');
  expect(home.players()).toMatchObject([{name: 'Ada', matches: {won: 0, lost: 1}}]);
});

test('a removed player leaves every list and board, and friends keep their results', async () => {
  const home = household();
  answer(home.open('Cy'), 'daily', ...CARD_ANSWERS);
  home.beat('Cy', 'Bob');
  home.beat('Bob', 'Cy');
  change(home.open('Bob'), 'Cy');
  const text = await transcript('stats\nplayers', home.open('Bob'));
  expect(text).not.toContain('Cy');
  expect(text).toMatch(/A friend +won 1, lost 1/);
  expect(home.players()).toMatchObject([{name: 'Bob', matches: {won: 1, lost: 1}}]);
  expect(home.open('Cy').state).toMatchObject({events: [{isReturning: false}], screen: {day: {streak: 0}}});
  expect(home.beat('Bob', 'Cy').screen.headToHead).toEqual({won: 1, lost: 0});
});

test('two names can be swapped, and the order and copies of the lines mean nothing', () => {
  const home = household();
  answer(home.open('Ada'), '3');
  const session = home.open('Bob');
  answer(session, '3', '3', 'back');
  for (const [name, to] of [
    ['Ada', 'Spare'],
    ['Bob', 'Ada'],
    ['Spare', 'Bob'],
  ])
    change(session, name, to);
  const lines = readFileSync(home.file, 'utf8').split('\n');
  expect(home.players()).toMatchObject([
    {name: 'Ada', rounds: 2},
    {name: 'Bob', rounds: 1},
  ]);
  expect(household([...lines, ...lines].reverse().join('\n')).players()).toEqual(home.players());
});

test('a clock that is set back puts nothing on the wrong side of a removal', () => {
  const home = household();
  answer(home.open('Ada', 60), '3', '3');
  change(home.open('Bob', 30), 'Ada');
  answer(home.open('Ada', 10), '3');
  expect(home.players()).toMatchObject([{name: 'Ada', rounds: 1}]);
});

const YEARS = 5 * 365 * 24 * 60;
const stampsIn = ({file}) =>
  readFileSync(file, 'utf8')
    .match(/(?<="at":")\d+/g)
    .join(' ');

describe('a clock that was years ahead', () => {
  test('stamps only what was played under it, and a rename still takes that along', () => {
    const home = household();
    answer(home.open('Ada', YEARS), '3');
    change(home.open('Bob'), 'Ada', 'Eve');
    for (const name of ['Bob', 'Eve', 'Ada']) answer(home.open(name), '3');
    change(home.open('Bob'), 'Eve', 'Zed');
    expect(stampsIn(home)).toMatch(/^2031 2031( 2026)+$/);
    expect(home.players().map(({name, rounds}) => `${name} ${rounds}`)).toEqual(['Ada 1', 'Bob 1', 'Zed 2']);
    expect(readFileSync(home.file, 'utf8')).not.toMatch(/2031.*"name":"Bob"/);
  });

  test('a file whose later records all took that time opens whole, and new records get the true time', () => {
    const home = household();
    answer(home.open('Ada', YEARS), '3');
    change(home.open('Bob', YEARS + 1), 'Ada', 'Eve');
    answer(home.open('Ada', YEARS + 2), '3', '3');
    for (const name of ['Ada', 'Eve']) answer(home.open(name), '3');
    expect(stampsIn(home)).toMatch(/^(2031 )+2026 2026 2026 2026$/);
    expect(home.players().map(({name, rounds}) => `${name} ${rounds}`)).toEqual(['Ada 3', 'Eve 2']);
  });

  test('is believed no longer once it is put right, even in the same session', () => {
    const home = household();
    let now = new Date(2031, 5);
    const session = newSession({history: new HistoryFile({file: home.file}), now: () => now});
    now = NOW;
    answer(session, '3');
    expect(stampsIn(home)).toBe('2031 2026');
  });
});

describe('a change of name in the middle of an attempt', () => {
  function begun(...answers) {
    const home = household();
    const session = home.open('Ada');
    answer(session, ...answers);
    if (answers[0] === 'stranger') playOut(session, 'wl', 2);
    return {home, session};
  }

  test('an open window follows a rename and says so, and the match counts once', () => {
    const {home, session} = begun('stranger');
    change(home.open('Bob'), 'Ada', 'Eve');
    const state = playOut(session, 'w', 1);
    expect(eventLines(state.events[0], state)).toEqual(['In another window: Ada is now Eve.']);
    expect(playOut(session)).toMatchObject({name: 'Eve', screen: {placings: [{name: 'Eve'}]}});
    expect(home.players()).toMatchObject([{name: 'Eve', matches: {won: 1, lost: 0}}]);
    expect(answer(home.open('Eve'), 'stranger').screen.kind).toBe('duel-result');
  });

  test('an open window follows a removal, and does not take the next move for a name', () => {
    const {home, session} = begun('stranger');
    change(home.open('Bob'), 'Ada');
    expect(answer(session, 'rock')).toMatchObject({
      screen: {kind: 'name', names: ['Bob']},
      events: [{type: 'name-changed-elsewhere'}],
    });
    expect(home.players()).toEqual([]);
  });

  test.each([
    ['Rob', {kind: 'duel', duel: {setup: {friend: 'Rob'}}}],
    ['Ada', {kind: 'menu'}],
    [undefined, {kind: 'menu'}],
  ])('when the friend in a match becomes %s', (to, screen) => {
    const {home, session} = begun('duel', '1', '3', 'Bob', 'rock', 'paper');
    change(home.open('Cy'), 'Bob', to);
    expect(answer(session, 'rock')).toMatchObject({name: 'Ada', screen});
  });

  test.each([
    ['Eve', [{name: 'Eve', rounds: 9, matches: {won: 1, lost: 0}}]],
    [undefined, []],
  ])('a match and a card that another machine finishes stay whole, when Ada becomes %s', (to, players) => {
    const {home, session} = begun('stranger');
    answer(session, 'back', 'daily', ...CARD_ANSWERS.slice(0, 4));
    const there = household(readFileSync(home.file));
    change(home.open('Bob'), 'Ada', to);
    const later = there.open('Ada', 30);
    answer(later, 'daily', ...CARD_ANSWERS.slice(4), 'menu', 'stranger');
    playOut(later);
    appendFileSync(home.file, readFileSync(there.file));
    expect(home.players()).toMatchObject(players);
  });

  test('a new player of the old name begins a card of their own', () => {
    const {home} = begun('daily', '7', 'rock');
    change(home.open('Bob'), 'Ada', 'Eve');
    answer(home.open('Ada'), 'daily', ...CARD_ANSWERS);
    expect(home.players()).toMatchObject([
      {name: 'Ada', rounds: 9},
      {name: 'Eve', rounds: 2},
    ]);
  });
});

test.each([
  ['remove bob\nyes', 'Bob has been removed.', ['Ada', 'Mary Ann']],
  ['Rename Bob to Rob', 'Bob is now Rob.', ['Ada', 'Mary Ann', 'Rob']],
  ['rename mary ann Mo Jo', 'Mary Ann is now Mo Jo.', ['Ada', 'Bob', 'Mo Jo']],
  ['rename Mary Ann\nMo', 'Mary Ann is now Mo.', ['Ada', 'Bob', 'Mo']],
  ['remove Cy', 'Nobody called Cy has played here.', ['Ada', 'Bob', 'Mary Ann']],
  ['rename Cy to Di', 'Nobody called Cy has played here.', ['Ada', 'Bob', 'Mary Ann']],
  ['remove', 'Say which player.', ['Ada', 'Bob', 'Mary Ann']],
  ['Remover', 'Welcome, Remover.', ['Ada', 'Bob', 'Mary Ann', 'Remover']],
])('at Players in line mode, %j', async (input, said, names) => {
  const home = household();
  for (const name of ['Bob', 'Mary Ann']) home.open(name);
  expect(await transcript(`players\n${input}`, home.open('Ada'))).toContain(`\n${said}`);
  expect(home.open(undefined).state.screen.names.toSorted()).toEqual(names);
});

test('another window hears of a change before its next action', () => {
  const home = household();
  answer(home.open('Cy'), '3');
  const other = home.open('Ada');
  change(home.open('Bob'), 'Cy');
  expect(answer(other, 'players').screen.names.toSorted()).toEqual(['Ada', 'Bob']);
});

test("this run's totals follow, with or without a file", () => {
  const session = newSession();
  answer(session, '1', '7', 'back', 'players', 'Bob', 'poker', 'players', 'Cy');
  expect(farewell(change(session, 'Bob', 'Ada'))).toEqual([
    'Final score for Ada: 5 points',
    'Final score for Cy: 0 points',
  ]);
  expect(farewell(change(session, 'Cy'))).toEqual(['Final score for Ada: 5 points']);
  expect(change(session, 'Ada')).toMatchObject({
    name: 'Player',
    total: 0,
    screen: {request: {kind: 'first'}, names: []},
  });
});

test.each([[[80, 24]], [[40, 14]]])(
  'at %j, Players has both keys in its footer, and asks before removing',
  async (size) => {
    const home = household();
    for (const name of ['Cy', 'Bbo']) home.open(name);
    const screen = await openScreen({size, session: home.open('Ada')});
    await screen.type('players\r');
    expect(screen.words).toMatch(/► Bbo.*Tab rename Del remove/);
    await screen.type(KEY.tab, 'Bob\r');
    expect(screen.words).toMatch(/► Bob.*Bbo is now Bob\./);
    await screen.type(KEY.delete, KEY.right, KEY.enter, KEY.delete);
    expect(screen.words).toMatch(/Remove Cy from .*\[No\] Yes/);
    await screen.type(KEY.enter);
    expect(screen.session.state.screen.names).toEqual(['Ada', 'Cy']);
  },
);
