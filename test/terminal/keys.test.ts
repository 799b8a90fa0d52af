import {spawnSync} from 'node:child_process';
import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Keyboard} from '../../source/terminal/keyboard.js';
import {KEY, KeyDecoder} from '../../source/terminal/keys.js';

function decoded(...reads) {
  const decoder = new KeyDecoder();
  return [...reads.flatMap((read) => decoder.push(read)), ...decoder.flush()];
}

const SPELLINGS = [
  ['a', ['a']],
  ['李', ['李']],
  ['🎲', ['🎲']],
  ['\x1b[A', [KEY.up]],
  ['\x1bOB', [KEY.down]],
  ['\x1b[1;5C', [KEY.right]],
  ['\x1b[1~', [KEY.home]],
  ['\x1bOF', [KEY.end]],
  ['\x1b[3~', [KEY.delete]],
  ['a\x7f', ['a', KEY.backspace]],
  ['\x15', [KEY.eraseToStart]],
  ['\x01', [KEY.home]],
  ['\r\n', [KEY.enter]],
  ['x\n', ['x', KEY.enter]],
  ['\r', [KEY.enter]],
  ['\x1b\x1b[B', [KEY.down]],
  ['\x1bq', []],
  ['\x1bé', []],
  ['\x1b\r', []],
  ['\x1b\x03', [KEY.escape, KEY.interrupt]],
  ['\x1bb', [KEY.wordLeft]],
  ['\x1bf', [KEY.wordRight]],
  ['\x1b[8$', [KEY.end]],
  ['\x1b[1;5H', [KEY.home]],
  ['\x1bOq\x1bOy\x1bOM', ['1', '9', KEY.enter]],
  ['\x1bO2P', []],
  ['\x1b[M !!', []],
  ['\x1b[<0;10;10M', []],
  ['\x1b[?2026;2$y', []],
  ['\x1b]11;rgb:0/0/0\x1b\\', []],
  ['\x1b[15~', []],
  ['\x1b[[A', []],
  ['\x1b[I', []],
  ['\x07', []],
  ['\x1b[200~\x1b[201~', []],
  ['\x1b[200~a\r\nb\x03\x1b[A李\r\x1b[201~', ['a b李']],
];

test.each(SPELLINGS)('%j', (bytes, keys) => expect(decoded(bytes)).toEqual(keys));

const TERMINALS =
  'xterm xterm-256color rxvt rxvt-unicode nsterm putty konsole linux tmux screen ms-terminal vte vt220';

/** Every key string in a terminal's terminfo entry, or none if this machine lacks the entry. */
function keyStringsOf(terminal) {
  const entry = spawnSync('infocmp', ['-1', '-x', terminal], {encoding: 'utf8'}).stdout ?? '';
  return [...entry.matchAll(/^\t(k\w+)=(\\E.*),$/gm)].map(([, name, spelling]) => [
    name,
    spelling
      .replace(/\\E/g, '\x1b')
      .replace(/(?<!\\)\^(.)/g, (_, letter) => String.fromCharCode(letter.charCodeAt(0) ^ 64))
      .replace(/\\(.)/g, (_, character) => (character === 's' ? ' ' : character)),
  ]);
}

test.each(TERMINALS.split(' ').filter((terminal) => keyStringsOf(terminal).length > 0))(
  'no key of %s is taken for Esc, erases the field or types what is not on the keypad',
  (terminal) => {
    const harmless = 'up down left right home end pageUp pageDown delete shiftTab'
      .split(' ')
      .map((name) => KEY[name]);
    const misread = keyStringsOf(terminal).filter(([, bytes]) => {
      const keys = decoded(bytes);
      const isMeant = (key) =>
        harmless.includes(key) ||
        (bytes.startsWith('\x1bO') && /^[\r*-9]$/.test(key)) ||
        /^.[bf]$/.test(bytes);
      return keys.length > 1 || !keys.every(isMeant);
    });
    expect(misread).toEqual([]);
  },
);

test('however a key stream is cut into reads, the same keys come out', () => {
  const cut = (bytes, points) =>
    [0, ...points.map((point) => point % (bytes.length + 1))]
      .sort((a, b) => a - b)
      .map((start, index, starts) => bytes.subarray(start, starts[index + 1]));
  const cuts = fc.array(fc.nat(), {maxLength: 60, size: 'max'});
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SPELLINGS), {maxLength: 20}), cuts, (pressed, points) => {
      const bytes = Buffer.from(pressed.map(([spelling]) => spelling).join(''));
      expect(decoded(...cut(bytes, points))).toEqual(pressed.flatMap(([, keys]) => keys));
    }),
    {seed: 1, numRuns: 1000},
  );
  const noise = fc.array(
    fc.constantFrom(...'\x1b\x1b[[O;12~A\r\n\x7fé', '\x1b[200~', '\x1b[201~', '0'.repeat(40)),
    {maxLength: 40, size: 'max'},
  );
  fc.assert(
    fc.property(noise, cuts, (pieces, points) => {
      const bytes = Buffer.from(pieces.join(''));
      expect(decoded(...cut(bytes, points))).toEqual(decoded(bytes));
    }),
    {seed: 1, numRuns: 3000},
  );
});

test('a paste that never ends is still only text', () =>
  expect(decoded('\x1b[200~quit\r')).toEqual(['quit']));

test('a long paste that the terminal did not mark is the same text as one that it did', () => {
  const text = 'quit 李🎲\r\n12\tcoin\r'.repeat(1200);
  const reads = text.match(/[\s\S]{1,1000}/gu);
  const marked = decoded(`\x1b[200~${text}\x1b[201~`);
  expect(marked).toHaveLength(1);
  expect(decoded(...reads)).toEqual(marked);
  expect(decoded(...reads, '\x03a')).toEqual([...marked, KEY.interrupt, 'a']);
});

test('what could have been typed ahead stays keys', () => {
  expect(decoded('7\r'.repeat(100))).toHaveLength(200);
});

async function queue() {
  vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'setImmediate']});
  onTestFinished(() => void vi.useRealTimers());
  const [keys, released] = [new Keyboard(), []];
  keys.on('key', (key) => released.push(key));
  await keys.ready();
  return {keys, released};
}

test('the queue releases a key only when the last has been dealt with', async () => {
  const {keys, released} = await queue();
  keys.feed('abc');
  expect(released).toEqual(['a']);
  await keys.ready();
  expect(released).toEqual(['a', 'b']);
});

test.each([
  ['interrupt', 20, 'down'],
  ['interrupt', 2000, 'interrupt'],
  ['suspend', 2000, 'suspend'],
  ['enter', 2000, 'down'],
])('with %s behind %i arrows, the next key is %s', async (last, count, next) => {
  const {keys, released} = await queue();
  keys.feed(KEY.down.repeat(count));
  keys.feed(KEY[last]);
  await keys.ready();
  expect(released).toEqual([KEY.down, KEY[next]]);
});

test('Esc is a key only once the rest of a sequence has failed to come', async () => {
  const {keys, released} = await queue();
  keys.feed('\x1b');
  vi.advanceTimersByTime(40);
  keys.feed('[');
  vi.advanceTimersByTime(400);
  keys.feed('B');
  await keys.ready();
  keys.feed('\x1b');
  vi.advanceTimersByTime(60);
  expect(released).toEqual([KEY.down, KEY.escape]);
  expect(vi.getTimerCount()).toBe(0);
});
