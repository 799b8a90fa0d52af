import {symlinkSync} from 'node:fs';
import {expect, test} from 'vitest';
import {eventLines} from '../../source/line/transcript.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {KEY} from '../../source/terminal/keys.js';
import {farewell} from '../../source/text/room.js';
import {change, household} from '../support/household.js';
import {openScreen} from '../support/screen.js';
import {answer, newSession, playCard, playOut, transcript} from '../support/session.js';

function finishDaily(session) {
  answer(session, 'daily');
  playCard(session);
}

const said = (state) => state.events.flatMap((event) => eventLines(event, state, {})).join('\n');

test('a renamed player keeps everything, their friend follows, and the old name starts afresh', async () => {
  const home = household();
  finishDaily(home.open('Adda'));
  home.beat('Bob', 'Adda');
  expect(change(home.open('Bob'), 'adda', 'Ada').screen.names).toEqual(['Bob', 'Ada']);
  answer(home.open('Adda'), '3', 'flip');
  expect(home.stats().players).toMatchObject([
    {name: 'Ada', cards: {finished: 1}, streak: 1, matches: {won: 0, lost: 1}},
    {name: 'Adda', rounds: 1, streak: 0},
    {name: 'Bob'},
  ]);
  expect(await transcript('stats', home.open('Bob'))).toMatch(/\bAda +won 1\n/);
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
  expect(home.stats().players).toMatchObject([{name: 'Ada', matches: {won: 0, lost: 1}}]);
});

test('a removed player leaves every list and board, and friends keep their results', async () => {
  const home = household();
  finishDaily(home.open('Cy'));
  home.beat('Cy', 'Bob');
  home.beat('Bob', 'Cy');
  change(home.open('Bob'), 'Cy');
  const text = await transcript('stats\nplayers', home.open('Bob'));
  expect(text + home.text()).not.toMatch(/Cy|"cy"/);
  expect(text).toMatch(/A friend +won 1, lost 1/);
  expect(home.stats().players).toMatchObject([{name: 'Bob', matches: {won: 1, lost: 1}}]);
  expect(home.open('Cy').state).toMatchObject({events: [{isReturning: false}], screen: {day: {streak: 0}}});
  expect(home.beat('Bob', 'Cy').screen.headToHead).toEqual({won: 1, lost: 0});
});

test('a match between two players who have both been removed is erased', () => {
  const home = household();
  home.beat('Cy', 'Bob');
  for (const name of ['Cy', 'Bob']) change(home.open('Ada'), name);
  expect(home.text()).not.toContain('friend');
});

test('two names can be swapped', () => {
  const home = household();
  answer(home.open('Ada'), '3', 'flip');
  const session = home.open('Bob');
  answer(session, '3', 'flip', 'flip', 'back');
  for (const [name, to] of [
    ['Ada', 'Spare'],
    ['Bob', 'Ada'],
    ['Spare', 'Bob'],
  ])
    change(session, name, to);
  expect(home.rounds()).toEqual({Ada: 2, Bob: 1});
});

test('a change takes all that the file holds, whatever the clock said, and nothing played later', () => {
  const home = household();
  answer(home.open('Ada', 5 * 365 * 24 * 60), '3', 'flip', 'flip');
  change(home.open('Bob', 30), 'Ada', 'Eve');
  answer(home.open('Ada', 10), '3', 'flip');
  expect(home.rounds()).toEqual({Ada: 1, Eve: 2});
});

test('a half-played card and Stranger resume under the new name, and are new under the old', () => {
  const home = household();
  const session = home.open('Ada');
  answer(session, 'stranger');
  playOut(session, 'wl', 2);
  answer(session, 'back', 'daily');
  playCard(session, undefined, 4);
  change(home.open('Bob'), 'Ada', 'Eve');
  expect(home.open('Eve').state.screen.day).toMatchObject({card: {turns: 4}, stranger: {throws: 2}});
  expect(home.open('Ada').state.screen.day).toMatchObject({
    card: {summary: undefined},
    stranger: {throws: 0},
  });
});

test.each([undefined, 'Rob'])('a change to %s is refused until the other window has quit', (to) => {
  const home = household();
  const other = home.alsoOpen('Bob');
  answer(other, '3', 'flip');
  const session = home.open('Ada');
  const before = home.text();
  expect(said(change(session, 'Bob', to))).toMatch(
    /^Nothing was changed \(another game has the history open\).* try again\. .*\.open$/,
  );
  expect([home.text(), session.state.screen.names]).toEqual([before, ['Ada', 'Bob']]);
  other.send({type: 'quit'});
  expect(said(change(session, 'Bob', to))).toBe(to ? 'Bob is now Rob.' : 'Bob has been removed.');
});

test.each([
  ['--no-save', (file) => ({file, isReadOnly: true})],
  ['--seed', () => ({})],
])('under %s a change is refused before any question, and the player keeps their total', (_, options) => {
  const home = household();
  const session = newSession({history: new HistoryFile(options(home.file))});
  const {total} = answer(session, 'poker');
  for (const action of [
    {type: 'change', change: {kind: 'remove', name: 'Ada'}},
    {type: 'change', change: {kind: 'rename', name: 'Ada', to: 'Eve'}},
    {type: 'rename', name: 'Ada'},
    {type: 'answer', text: 'remove Ada'},
    {type: 'answer', text: 'rename Ada'},
  ]) {
    expect(said(session.send(action))).toMatch(/^Nothing was changed.*--no-save or --seed\.$/);
    expect(session.state).toMatchObject({name: 'Ada', total, screen: {kind: 'menu'}});
  }
  expect(home.text()).toBe('');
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

test('a window that saves nothing blocks no change, and sees it before its next action', () => {
  const home = household();
  answer(home.open('Cy'), '3', 'flip');
  const other = newSession({history: new HistoryFile({file: home.file, isReadOnly: true})});
  change(home.open('Bob'), 'Cy');
  expect(answer(other, 'players').screen.names.toSorted()).toEqual(['Ada', 'Bob']);
});

test("this run's totals follow", () => {
  const session = household().open('Ada');
  const ada = answer(session, '2', 'rock', 'rock', 'rock', 'back').total;
  const bob = answer(session, 'players', 'Bob', 'poker').total;
  answer(session, 'players', 'Cy');
  const adaLine = expect.stringMatching(`^Final score for Ada: ${ada + bob} point`);
  expect(
    farewell(change(session, 'Bob', 'Ada'), false, () => '').filter((line) => line.startsWith('Final')),
  ).toEqual([adaLine, 'Final score for Cy: 0 points']);
  expect(farewell(change(session, 'Cy'), false, () => '').filter((line) => line.startsWith('Final'))).toEqual(
    [adaLine],
  );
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
    expect(screen.words).toMatch(/►\W*Bbo.*Tab rename Del remove/);
    await screen.type(KEY.tab, 'Bob\r');
    expect(screen.words).toMatch(/►\W*Bob.*Bbo is now Bob\./);
    await screen.type(KEY.delete, KEY.right, KEY.enter, KEY.delete);
    expect(screen.words).toMatch(/Remove Cy and erase .*\[No\] +Yes/);
    await screen.type(KEY.enter);
    expect(screen.session.state.screen.names).toEqual(['Ada', 'Cy']);
  },
);

test.each([
  ['Cy', 'Ada', 'Ada'],
  ['Ada', 'Cy', 'Cy'],
  ['Ada', 'Bob', 'Cy'],
])('when %s is joined to %s, the keyboard stays with whoever had it', (name, to, current) => {
  const session = household().open('Ada');
  answer(session, 'players', 'Bob', 'players', 'Cy');
  expect(change(session, name, to).name).toBe(current);
});

test('a game that opened the history through a link blocks a change', () => {
  const home = household();
  const link = `${home.file}.link`;
  symlinkSync(home.file, link);
  const through = newSession({name: 'Bob', history: new HistoryFile({file: link})});
  const {events} = change(home.open('Ada'), 'Ada', 'Eve');
  through.send({type: 'quit'});
  expect(events.at(-1)).toMatchObject({problem: {obstacle: {kind: 'open-elsewhere'}}});
});

test.each([
  ['Ada', 'Bob'],
  ['Bob', 'Ada'],
])('when %s is joined to %s, what each had to share in this run is still shared', (name, to) => {
  const session = household().open('Ada');
  finishDaily(session);
  answer(session, 'menu', 'players', 'Bob', 'stranger');
  playOut(session);
  answer(session, 'menu');
  expect(change(session, name, to).shared.map(({kind}) => kind)).toEqual(['card-result', 'duel-result']);
});
