import {describe, expect, test} from 'vitest';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {KEY} from '../../../source/terminal/keys.js';
import {scratchFile} from '../../support/program.js';
import {openScreen} from '../../support/screen.js';
import {answer, newSession} from '../../support/session.js';

const MAC_DELETE = '\x7f';

/** Ada is at the keyboard, and the highlight is on the player before her. */
function atPlayers(options, other = 'Bob') {
  const session = newSession({
    name: other,
    history: new HistoryFile({file: scratchFile('history.jsonl', '')}),
  });
  answer(session, '1', '7', 'back', 'players', 'Ada', '1', '9', 'back', 'players');
  return openScreen({session, ...options});
}

const kindOf = ({session}) => session.state.screen.kind;

describe.each([[[80, 24]], [[40, 14]]])('at %j', (size) => {
  test.each([
    ['Delete', KEY.delete],
    ["a Mac's delete", MAC_DELETE],
  ])('%s asks before it removes the highlighted player, and opens on No', async (_, key) => {
    const screen = await atPlayers({size});
    expect(screen.words).toMatch(/►\[Bob.*Del remove/);
    await screen.type(key);
    expect(screen.words).toMatch(/Remove Bob .*cannot be undone\. \[No\] Yes/);
    await screen.type(KEY.enter);
    expect(screen.session.state.screen.names).toEqual(['Ada', 'Bob']);
    await screen.type(key, KEY.right, KEY.enter);
    expect([screen.session.state.screen.names, screen.words]).toEqual([
      ['Ada'],
      expect.stringContaining('Bob has been removed.'),
    ]);
  });

  test('Tab renames the highlighted player, and a name in use asks first', async () => {
    const screen = await atPlayers({size});
    expect(screen.words).toContain('Tab rename');
    await screen.type(KEY.tab, 'Rob\r');
    expect(screen.words).toContain('Bob is now Rob.');
    await screen.type(KEY.tab, 'ada\r');
    expect(screen.words).toMatch(/Make Rob and Ada one player\?.*only the earlier result counts.*\[No\]/);
  });
});

test.each([
  ['held', [500, 30, 30, 30, 30, 30]],
  ['held, with a slow first repeat', [500, 900, 200, 200, 200]],
  ['tapped once too often', [500, 300, 300, 300]],
])('Backspace that is %s erases a name and removes nobody, until it is pressed afresh', async (_, pauses) => {
  const screen = await atPlayers({hasTimedKeys: true});
  await screen.press(...[...'Bob'].map((letter) => [200, letter]));
  expect(screen.words).toContain('a name: Bob');
  await screen.press(...pauses.map((pause) => [pause, MAC_DELETE]));
  expect([kindOf(screen), screen.words]).toEqual(['name', expect.stringContaining('a name: Tab rename')]);
  await screen.press([1100, MAC_DELETE]);
  expect(screen.words).toContain('Remove Bob');
});

test.each([
  [MAC_DELETE, 'Bo'],
  [KEY.home + KEY.delete, 'ob'],
])('while there is text, %j edits it, and the footer offers no removal', async (keys, left) => {
  const screen = await atPlayers();
  await screen.type('Bob');
  expect(screen.words).not.toContain('remove');
  await screen.type(keys);
  expect([kindOf(screen), screen.words]).toEqual(['name', expect.stringContaining(`a name: ${left} `)]);
});

test.each([
  ["a friend's name", `${KEY.escape}duel\r\r3\r`],
  ['a new name', KEY.tab],
])('at %s, neither key removes anyone', async (_, keys) => {
  const screen = await atPlayers();
  await screen.type(keys, MAC_DELETE, KEY.delete);
  expect([kindOf(screen), screen.words.includes('remove')]).toEqual(['name', false]);
});

test('the question opens on No again, even after a Yes', async () => {
  const screen = await atPlayers();
  await screen.type(KEY.delete, KEY.right, KEY.enter, KEY.delete);
  expect(screen.words).toMatch(/Remove Ada .*\[No\]/);
});

test.each([
  ['ADA', 'Ada'],
  [' ａda ', 'Ada'],
  ['bob', 'Bob'],
  ['Ad', undefined],
])('typing %j highlights %s, and Tab renames whoever that is', async (text, name) => {
  const screen = await atPlayers();
  await screen.type(text);
  const highlighted = /►\[(\w+)/.exec(screen.text)?.[1];
  await screen.type(KEY.tab);
  expect([highlighted, screen.session.state.screen.request.name]).toEqual([name, name]);
});

test('a name that is too long stays in the field, to be shortened', async () => {
  const screen = await openScreen({session: newSession({name: undefined})});
  await screen.type(`${'W'.repeat(33)}\r`);
  expect(kindOf(screen)).toBe('name');
  await screen.type(MAC_DELETE, KEY.enter);
  expect(screen.session.state.name).toBe('W'.repeat(32));
});

test.each([
  ['quit', 'Enter quits.', 'exit'],
  ['help', 'Enter makes "help" your name.', 'menu'],
])('%s as a first name has a warning, which Enter bears out', async (text, warning, kind) => {
  const screen = await openScreen({session: newSession({name: undefined})});
  await screen.type(text);
  expect(screen.words).toContain(warning);
  await screen.type(KEY.enter);
  expect(kindOf(screen)).toBe(kind);
});

test("a friend's name that fits is listed whole", async () => {
  const name = 'Wolfgang Amadeus Mozart-Williams';
  const screen = await atPlayers({size: [40, 14]}, name);
  await screen.type(`${KEY.escape}duel\r\r3\r`);
  expect(screen.text).toContain(`[${name}]`);
});

test('Players lists those who were here lately, and the score follows the player', async () => {
  const history = new HistoryFile();
  newSession({history, name: 'Alice'});
  const screen = await openScreen({session: newSession({history})});
  await screen.type('1\r7\r', KEY.escape, 'players\r');
  expect(screen.words).toContain('Ada 10 this visit ►[Alice]');
  await screen.resize(40, 14);
  await screen.type('Al\r');
  expect(screen.words).toContain('Welcome, Al.');
  await screen.type('1\r');
  expect(screen.words).toContain('Score 0');
  await screen.type(KEY.escape, 'players\r', KEY.down, KEY.up, KEY.enter);
  expect(screen.words).toContain('Welcome back, Ada.');
  await screen.type('1\r');
  expect(screen.words).toContain('Score 10');
});
