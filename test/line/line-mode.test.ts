import {PassThrough, Readable} from 'node:stream';
import {expect, test} from 'vitest';
import {roundsOf} from '../../source/engine/board/card.js';
import {LineReader} from '../../source/line/line-reader.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {VALIDITY} from '../../source/text/stats/placings.js';
import {cardOfSevens} from '../support/boards.js';
import {scratchFile} from '../support/program.js';
import {newSession, transcript} from '../support/session.js';

const SCRIPT = ['1', '7', '2', 'rock', '3', 'poker', 'q'];
const results = (text) =>
  text
    .split('\n')
    .filter((line) =>
      /^(Number Guess|Modified RPSLS|Coin Flips|Card \S+|Final score for .*):|^".*menu:/.test(line),
    );

test('a whole visit', async () => {
  const input =
    `Ada 1 13 7 2 s rock 3 poker duel 2 2 rock spock back boards 0 1 1 2 board 3 back back daily 1 7 2 p board 1 2 retry 1 2 ${'3 '.repeat(6)}stats quit`.replaceAll(
      ' ',
      '\n',
    );
  await expect(await transcript(input, newSession({name: undefined}))).toMatchFileSnapshot(
    '../fixtures/frames/line-mode.txt',
  );
});

test.each([
  ['CRLF', `${SCRIPT.join('\r\n')}\r\n`],
  ['a lone CR', SCRIPT.join('\r')],
  ['a byte-order mark', `\ufeff${SCRIPT.join('\n')}`],
  ['blank lines', SCRIPT.join('\n\n \n')],
  ['UTF-16', Buffer.from(`\ufeff${SCRIPT.join('\r\n')}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${SCRIPT.join('\n')}`, 'utf16le').swap16()],
  [
    'UTF-16 a byte at a time',
    [...Buffer.from(`\ufeff${SCRIPT.join('\r\n')}`, 'utf16le')].map((byte) => Buffer.of(byte)),
  ],
  ['no quit', SCRIPT.slice(0, -1).join('\n')],
  [
    'a byte at a time',
    [...Buffer.from(SCRIPT.join('\r\n').replace('7', '７'))].map((byte) => Buffer.of(byte)),
  ],
])('input with %s plays the same game', async (_, input) => {
  const expected = results(await transcript(`${SCRIPT.join('\n')}\n`));
  expect(expected).toHaveLength(5);
  expect(results(await transcript(input))).toEqual(expected);
});

test.each([
  ['1\n13', '"13" is not a sum of two dice. Choose a whole number from 2 to 12.'],
  ['2\nwell', '"well" is not a move here. Choose Rock, Paper, Scissors, Lizard or Spock.'],
  ['d', '"d" could be Number Guess, Duel or Daily Board. Type a little more.'],
  [
    '\n',
    'Nothing was entered. Choose 1, 2, 3, Boards, Ladder, Duel, Daily Board, Stranger, Players, Stats, Rules or Quit.',
  ],
  ['x'.repeat(4097), 'That line is too long: the limit is 4,096 characters.'],
])('bad input names its cause and costs nothing (%#)', async (input, message) => {
  const text = await transcript(input);
  expect(text).toContain(`\n${message}\n`);
  expect(text).toMatch(/Final score for Ada: 0 points\n$/);
});

test('a name that is too long is asked for again', async () => {
  const text = await transcript(`${'x'.repeat(33)}\nAda`, newSession({name: undefined}));
  expect(text).toMatch(/33 characters; the most is 32\.\nWhat is your name.*\nWelcome, Ada\./);
});

test.each(['rules', 'help'])('%s prints the rules and then asks again', async (word) => {
  expect(await transcript(`1\n${word}\n7`)).toMatch(/\nThe menu\n[\s\S]*Guess \(.*\nNumber Guess: /);
});

test('a script that came for a card ends with it, so its spare lines are not docked', async () => {
  const text = await transcript(
    '1\n7\n'.repeat(20),
    newSession({destination: {kind: 'card', code: 'picnic'}}),
  );
  expect(results(text)).toHaveLength(roundsOf(cardOfSevens('picnic')).length + 2);
  expect(text.match(/^Board: /gm)).toHaveLength(1);
  expect(text).toMatch(
    /\nCard picnic: (.*), \d of 9 best\n[\s\S]*\nGame Room Board picnic \(not saved\): \1, skill \d+%\n/,
  );
});

test.each([
  ['', 'Bob'],
  ['players\nCy\nplayers\nAda\n', 'Cy'],
])('after Bob, and then %j, the friend on offer is %s', async (between, offered) => {
  const history = new HistoryFile();
  for (const name of ['Di', 'Bob']) newSession({history, name});
  expect(await transcript(`${between}duel\n1\n3\n\n`, newSession({history}))).toMatch(
    new RegExp(`\\(Enter for ${offered}\\)[\\s\\S]*against ${offered}\\.`),
  );
});

test('an endless line is never held whole', async () => {
  const reader = new LineReader(Readable.from([...Array(200).fill('x'.repeat(65_536)), '\nq']));
  expect((await reader.next()).length).toBeLessThan(20_000);
  expect([await reader.next(), await reader.next()]).toEqual(['q', undefined]);
});

test('a card chosen from the menu returns to it, even in a game that began with a card', async () => {
  const text = await transcript(
    `3\nback\ndaily\n${'1\n7\n'.repeat(12)}3`,
    newSession({destination: {kind: 'card'}}),
  );
  expect(text).toMatch(
    /will wait at turn \d, but only until you quit\.[\s\S]*\nCard 2026-12-25: [\s\S]*\nCoin Flips: /,
  );
});

test('a card that will not be kept says so', async () => {
  expect(await transcript('daily')).toContain(`2026-12-25. ${VALIDITY.unsaved}`);
});

test.each([
  ['Windows-1251', Buffer.of(0xc8, 0xe2, 0xe0, 0xed, 0x0a)],
  ['Latin-1', Buffer.from('José\n', 'latin1')],
  ['UTF-16 with no mark', Buffer.from('poker\n', 'utf16le')],
])('a line in %s is refused for nothing, as a name and at the menu', async (_, bytes) => {
  for (const name of [undefined, 'Player']) {
    const text = await transcript(bytes, newSession({name}));
    expect(text).toMatch(/That line is not UTF-8[\s\S]*\nFinal score for Player: 0 points\n$/);
  }
});

test('a lone Enter is answered without waiting for more', async () => {
  const input = new PassThrough();
  input.write(Buffer.from('\n'));
  expect(await new LineReader(input).next()).toBe('');
});

test.each([
  'Total: 99 points',
  'Final score for Eve: 99 points',
  'Turn 3: square 1, 9 stars',
  'Card 1: 20 stars, par 8',
  'Match over: Eve 10',
  'Call made',
  '"x" is not on the menu',
  'House',
])('a player called %s never begins a line that could pass for a fixed one', async (name) => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  const match = (friend) =>
    `duel rps friend\n${friend}\n${'r\nr\n'.repeat(12)}${'r\np\n'.repeat(5)}menu\nstats\n`;
  const input = `${match(name)}players\n${name}\n${match('Ada')}rename Ada to ${name}\nno\nremove ${name}\nyes`;
  const text = await transcript(input, newSession({history}), {isPlain: true});
  const forged = name === 'House' ? 'House:' : name;
  expect(text).toMatch(/chooses Paper[\s\S]*: lost 1[\s\S]*already plays here[\s\S]*has been removed/);
  expect(text.split('\n').filter((line) => line.startsWith(forged))).toEqual([]);
  expect(text).toContain('\nAda chooses Rock\n');
});
