import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {statsJson} from '../../source/cli/stats-json.js';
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
    score: {total: 0},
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
