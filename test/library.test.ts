import {readFileSync} from 'node:fs';
import {createInterface} from 'node:readline';
import {PassThrough, Readable} from 'node:stream';
import {expect, test} from 'vitest';
import {range} from '../source/engine/lists.js';
import * as library from '../source/index.js';
import {collector, newSession, transcript} from './support/session.js';
import {evenly, expectFair} from './support/statistics.js';

const {
  createMindReader,
  gamesRoom,
  getComputerGuess,
  getUserGuess,
  nameToNumber,
  numberToName,
  playCoin,
  playMrpsls,
  playNumberGuess,
  rpsls,
} = library;

function printed(call, options = {}) {
  const output = collector();
  return {result: call({seed: 'test', output, ...options}), output};
}

test('it exports exactly what is promised', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'createMindReader gamesRoom getComputerGuess getUserGuess nameToNumber numberToName playCoin playMrpsls playNumberGuess printInstructions printSignature rpsls',
  );
});

const SEEDS = range(1, 12).map(String);

test.each([
  ['1\n7', (options) => playNumberGuess(7, options)],
  ['1\n11', (options) => playNumberGuess(11, options)],
  ['2\nspock', (options) => playMrpsls(' SPOCK ', options)],
  ['2\npaper', (options) => playMrpsls('paper', options)],
  ['3', playCoin],
])('a round prints the line that the room would for %j, and returns its points', async (input, play) => {
  const results = new Set();
  for (const seed of SEEDS) {
    const {result, output} = printed(play, {seed});
    expect(output.text).toMatch(new RegExp(`^[^\n]+, ${result} points?\n$`));
    expect(await transcript(input, newSession({seed}))).toContain(`\n${output.text}`);
    results.add(result);
  }
  expect(results.size).toBeGreaterThanOrEqual(3);
});

test('playNumberGuess scores any integer', () => {
  expect(printed((options) => playNumberGuess(-40, options)).output.text).toMatch(
    /you guessed -40, 0 points\n$/,
  );
});

test.each(['Lizard', 'Rock'])(
  'rpsls prints the round of %s that a duel would, whoever wins',
  async (move) => {
    const verdicts = new Set();
    for (const seed of SEEDS) {
      const {text} = printed((options) => rpsls(move, options), {seed}).output;
      expect(text).toMatch(new RegExp(`^Player chooses ${move}\nComputer chooses `));
      expect(await transcript(`duel\nrpsls\nrandom\n${move}`, newSession({seed}))).toContain(text.trim());
      verdicts.add(text.trim().split('\n').at(-1));
    }
    expect(verdicts.size).toBe(3);
  },
);

test('gamesRoom greets, plays and resolves to the total', async () => {
  const {result, output} = printed((options) => gamesRoom('Ada', options), {
    input: Readable.from(['1\n7\n3\npoker\n']),
  });
  const total = await result;
  expect(output.text).toBe(await transcript('1\n7\n3\npoker\n'));
  expect(output.text).toContain(`Final score for Ada: ${total} point`);
});

test('gamesRoom is the plain room: each round prints one line, and nothing of a board', async () => {
  const {result, output} = printed((options) => gamesRoom('Ada', options), {
    input: Readable.from(['1\n2\n2\nrock\n3\n'.repeat(12)]),
  });
  await result;
  expect(output.text.match(/^(Number Guess|Modified RPSLS|Coin Flips): .*\n\nTotal: /gm)).toHaveLength(36);
  expect(output.text).not.toMatch(/^(Board|Turn \d|Retry|Card)\b|\b(stars?|par|retry|miss)\b/im);
});

test('the banner and the rules', () => {
  expect(printed(library.printSignature).output.text).toMatch(/█[\s\S]*\nGame Room v\d+\.\d+\.\d+/);
  expect(printed(library.printInstructions).output.text).toBe(
    readFileSync('test/fixtures/frames/rules.txt', 'utf8'),
  );
});

test('the numbering', () => {
  expect(range(0, 4).map(numberToName)).toEqual(['rock', 'Spock', 'paper', 'lizard', 'scissors']);
  expect(['Rock', 'spock', 'PAPER', 'lizard', 'scissors'].map(nameToNumber)).toEqual([0, 1, 2, 3, 4]);
  expectFair(
    range(1, 3000).map((seed) => getComputerGuess({seed})),
    evenly([0, 2, 4]),
  );
});

test('without a seed, games differ', () => {
  expect(new Set(range(1, 200).map(() => getComputerGuess())).size).toBe(3);
});

test('getUserGuess asks until the move is valid, and loses no line between calls', async () => {
  const options = {input: new PassThrough().end('spock\n\nPAPER\ns\n'), output: collector()};
  expect([await getUserGuess(options), await getUserGuess(options)]).toEqual([2, 4]);
  expect(options.output.text).toContain('"spock" is not a move here. Choose Rock, Paper or Scissors.');
  await expect(getUserGuess(options)).rejects.toThrow('The input ended');
});

test('calls that overlap on one stream take a line each', async () => {
  const options = {input: new PassThrough(), output: collector()};
  const guesses = Promise.all([getUserGuess(options), getUserGuess(options)]);
  options.input.end('paper\nscissors\n');
  expect(await guesses).toEqual([2, 4]);
});

test('a readline interface gives its lines', async () => {
  const input = createInterface({input: Readable.from(['1\n7\n3\n'])});
  const {result, output} = printed((options) => gamesRoom('Ada', options), {input});
  await result;
  expect(output.text).toBe(await transcript('1\n7\n3\n'));
});

async function* failing() {
  yield '3\n';
  throw new Error('cable cut');
}

test.each([
  ['an iterable', failing],
  ['a stream', () => Readable.from(failing())],
  ['a stream that has failed already', () => new PassThrough().destroy(new Error('cable cut'))],
])('%s that fails rejects the call', async (_, open) => {
  await expect(gamesRoom('Ada', {input: open(), output: collector()})).rejects.toThrow('cable cut');
  await expect(getUserGuess({input: open(), output: collector()})).rejects.toThrow('cable cut');
});

test('a Mind Reader learns from rounds that it did not play, and asking twice changes nothing', () => {
  const reader = createMindReader({rules: 'rps', seed: 1});
  for (const _ of range(1, 20)) {
    expect(reader.choose()).toBe(reader.choose());
    reader.observe({player: 'scissors', computer: 'paper'});
  }
  expect(reader.choose()).toBe('rock');
});

test.each([
  [() => playNumberGuess(7.5), 'guess must be a whole number, not 7.5'],
  [() => playNumberGuess('7'), "guess must be a whole number, not '7'"],
  [() => playMrpsls('well'), "move must be Rock, Paper, Scissors, Lizard or Spock, not 'well'"],
  [() => rpsls(), 'name must be Rock, Paper, Scissors, Lizard or Spock, not undefined'],
  [() => numberToName(5), 'number must be from 0 to 4, not 5'],
  [() => playCoin(3), 'options must be an object, not 3'],
  [() => playCoin({seed: {}}), 'seed must be a string or a number, not {}'],
  [() => playCoin({output: 1}), 'output must be a writable stream, not 1'],
  [() => getUserGuess({input: 'rock'}), "input must be a readable stream, not 'rock'"],
  [() => gamesRoom('x'.repeat(33)), 'name must be at most 32 characters'],
  [() => createMindReader(), "rules must be 'rps' or 'rpsls', not undefined"],
  [
    () => createMindReader({rules: 'rps'}).observe({player: 'spock', computer: 'rock'}),
    "player must be Rock, Paper or Scissors, not 'spock'",
  ],
])('a bad argument names its cause (%#)', async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});
