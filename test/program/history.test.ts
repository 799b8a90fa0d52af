import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import {join, relative} from 'node:path';
import {expect, test} from 'vitest';
import {GAME} from '../../scripts/pseudo-terminal.js';
import {SIZE_LIMIT} from '../../source/storage/history-file.js';
import {
  historyIn,
  homeWith,
  openTerminal,
  recordsIn,
  run,
  scratchFile,
  scratchFolder,
  start,
  statsOf,
} from '../support/program.js';

const VERSION_1 = readFileSync('test/fixtures/history-v1.jsonl', 'utf8');
const ADA = ['--name', 'Ada'];
const coinLines = (text) => text.match(/^Coin Flips: .*, \d+ points?$/gm) ?? [];

test('stats count the scored rounds, less the docking', () => {
  const home = scratchFolder();
  const {stdout} = run(['--name', '__proto__'], {home, input: '1\n7\n2\nrock\n3\npoker\nduel\n1\n1\nrock\n'});
  const points = Number(/Final score for __proto__: (-?\d+)/.exec(stdout)[1]);
  expect(statsOf(home)).toEqual({
    players: [{name: '__proto__', rounds: 3, points, matches: {won: 0, lost: 0}, streak: 0}],
    skippedLines: 0,
  });
});

test('a returning player is welcomed back, and a blank name is the last one used', () => {
  const home = scratchFolder();
  expect(run([], {home, input: 'Zoë\n'}).stdout).toContain('Welcome, Zoë.');
  expect(run([], {home, input: 'Bob\n'}).stdout).toContain('Welcome, Bob.');
  expect(run([], {home, input: '\n'}).stdout).toContain('Welcome back, Bob.');
  expect(run([], {home, input: 'ZOE\u0308\n'}).stdout).toContain('Welcome back');
});

test('--no-save remembers but saves nothing, and --seed does neither', () => {
  const home = homeWith(VERSION_1);
  expect(run([...ADA, '--no-save'], {home, input: '3\n'}).stdout).toContain('Welcome back, Ada.');
  expect(run([...ADA, '--seed', '1'], {home, input: '3\n'}).stdout).toContain('Welcome, Ada.');
  expect(readFileSync(historyIn(home), 'utf8')).toBe(VERSION_1);
});

test.runIf(process.platform === 'linux')('the file is in the data folder, for its owner alone', () => {
  const data = scratchFolder();
  run(ADA, {home: '', env: {XDG_DATA_HOME: data}});
  expect(statSync(join(data, 'game-room/history.jsonl')).mode & 0o777).toBe(0o600);
});

test.runIf(process.platform === 'linux')(
  'a relative XDG_DATA_HOME is ignored, and a history there is pointed out',
  () => {
    const [HOME, data] = [scratchFolder(), scratchFolder()];
    const env = {HOME, XDG_DATA_HOME: relative('.', data)};
    for (const args of [ADA, ['stats']]) expect(run(args, {home: '', env}).stderr).toBe('');
    expect([existsSync(join(HOME, '.local/share/game-room/history.jsonl')), readdirSync(data)]).toEqual([
      true,
      [],
    ]);
    mkdirSync(join(data, 'game-room'));
    writeFileSync(join(data, 'game-room/history.jsonl'), VERSION_1);
    for (const args of [ADA, ['stats']])
      expect(run(args, {home: '', env}).stderr).toMatch(
        new RegExp(`^XDG_DATA_HOME is a relative.* ${data}/game-room/.*\n$`),
      );
  },
);

test('a card resumes in a later run, and only the first attempt reaches the leaderboard', () => {
  const home = scratchFolder();
  const clock = scratchFile(
    'clock.cjs',
    'Date = class extends Date { constructor(...at) { super(...(at.length ? at : [2020, 1, 2, 12])); } };',
  );
  const play = (input) => run(['daily', ...ADA], {home, input, node: ['--require', clock]}).stdout;
  const cardLine = (text) => /^Card 2020-02-02: (\d+).*/m.exec(text);
  play('7\nrock\n');
  const resumed = play('7\nrock\n7\nrock\n');
  expect(resumed).toContain('Resuming at round 4. This attempt counts.');
  expect(cardLine(resumed)[0]).toBe(
    cardLine(run(['card', '2020-02-02', ...ADA], {input: '7\nrock\n'.repeat(3)}).stdout)[0],
  );
  expect(play('2\nspock\n'.repeat(3))).toMatch(
    /Practice adds to your total, but your first attempt stands[\s\S]*\(practice\)/,
  );
  expect(run(['stats', '--plain'], {home}).stdout).toContain(
    `Best Daily Cards\n1st: Ada, ${cardLine(resumed)[1]} on 2020-02-02\n\n`,
  );
});

test('the Daily Card follows the time zone', () => {
  const codeIn = (TZ) => /Playing card (\S+)\./.exec(run(['daily', ...ADA], {env: {TZ}}).stdout)[1];
  expect(codeIn('Etc/GMT-14') > codeIn('Etc/GMT+12')).toBe(true);
});

test.each([1, 900])('kill -9 after %i rounds loses none that was shown', async (rounds) => {
  const home = scratchFolder();
  const game = start(ADA, home);
  game.child.stdin.write('3\n'.repeat(20_000));
  await game.until((text) => coinLines(text).length >= rounds);
  game.child.kill('SIGKILL');
  await game.closed;
  const shown = coinLines(game.stdout).map((line) => /: (.*),/.exec(line)[1]);
  const saved = recordsIn(home).flatMap(({flips}) => flips?.join(' ') ?? []);
  expect(saved.slice(0, shown.length)).toEqual(shown);
});

test('on the full screen, a round is saved before it lands', async () => {
  const home = scratchFolder();
  const frozen = scratchFile('frozen.cjs', 'setInterval = () => 0;');
  const terminal = openTerminal({args: ['--require', frozen, GAME, ...ADA], env: {GAME_ROOM_HOME: home}});
  terminal.type('1\r9\r');
  await terminal.until(/You guessed 9[\s\S]*Enter skip/);
  terminal.close();
  expect(recordsIn(home).at(-1)).toMatchObject({kind: 'dice', guess: 9});
});

test('two games at once lose nothing', async () => {
  const home = scratchFolder();
  const games = ['Ada', 'Bob'].map((name) => start(['--name', name], home));
  for (const game of games) await game.until((text) => text.includes('Game:'));
  for (const game of games) game.child.stdin.end('3\n'.repeat(1000));
  await Promise.all(games.map(({closed}) => closed));
  expect(statsOf(home)).toMatchObject({players: [{rounds: 1000}, {rounds: 1000}], skippedLines: 0});
});

test('damaged and newer lines are skipped, counted, reported once and left in place', () => {
  const spoiled = `${VERSION_1}\n{"v":99,"kind":"roulette"}\n\x1b[2J\x00junk\n{"v":1,"na`;
  const home = homeWith(spoiled);
  const report = 'History: skipped 2 damaged lines and 1 record from a newer version, left in place.';
  expect(statsOf(home)).toEqual({...statsOf(homeWith(VERSION_1)), skippedLines: 3});
  expect(run(['stats'], {home}).stdout.replaceAll('\n', ' ').split(report)).toHaveLength(2);

  expect(run(ADA, {home, input: '3\n3\n'}).stderr).toBe(`${report}\n`);
  expect(run(ADA, {home, input: '3\n'}).stderr).toBe('');
  expect(readFileSync(historyIn(home), 'utf8').startsWith(spoiled)).toBe(true);
  expect(statsOf(home).skippedLines).toBe(3);
});

test('a command renames at once, but asks before it joins or removes, and adds to the file without changing it', () => {
  const home = homeWith(VERSION_1);
  const players = (args, input) => run(['players', ...args], {home, input}).stdout;
  const rounds = () => statsOf(home).players.map(({name, rounds}) => `${name} ${rounds}`);
  expect(players(['rename', '李白', 'Li'])).toBe('李白 is now Li.\n');
  for (const [args, input, status] of [
    [['rename', 'li', 'Ada'], '', 1],
    [['remove', 'li'], '', 1],
    [['rename', 'li', 'Ada'], 'no\n', 0],
  ])
    expect(run(['players', ...args], {home, input})).toMatchObject({
      status,
      stdout: expect.stringMatching(/cannot be undone[\s\S]*Nothing was changed/),
    });
  expect(rounds()).toEqual(['__proto__ 2', 'Ada 25', 'Li 11']);
  expect(players(['rename', 'li', 'Ada'], 'maybe\nY\n')).toMatch(/Choose No or Yes[\s\S]*li is now Ada/);
  expect(players(['remove', '__proto__'], 'yes\n')).toContain('has been removed');
  expect(rounds()).toEqual(['Ada 36']);
  expect(readFileSync(historyIn(home), 'utf8').startsWith(VERSION_1)).toBe(true);
});

const homeWhere = (spoil) => () => {
  const home = scratchFolder();
  spoil(historyIn(home));
  return home;
};

test.each([
  ['a file for a folder', () => scratchFile('file', ''), 'not a directory'],
  ['a folder for a file', homeWhere(mkdirSync), 'directory'],
  ...(existsSync('/dev/full')
    ? [['a full disk', homeWhere((file) => symlinkSync('/dev/full', file)), 'no space left']]
    : []),
])('%s gives one warning, and play goes on', (_, makeHome, cause) => {
  const {status, stdout, stderr} = run(ADA, {home: makeHome(), input: '3\n3\n3\n'});
  expect([status, coinLines(stdout).length]).toEqual([0, 3]);
  expect(stderr).toMatch(new RegExp(`^Warning: cannot save \\(.*${cause}.*history\\.jsonl\n$`));
});

test('the full screen gives that warning too, and the whole path on leaving', async () => {
  const home = scratchFile('file', '');
  const terminal = openTerminal({args: [GAME, ...ADA], env: {GAME_ROOM_HOME: home}, columns: 200});
  await terminal.until('Warning: cannot save');
  terminal.type('q\r');
  await terminal.exited();
  expect(terminal.screen).toContain(historyIn(home));
});

test('past the limit, stats refuse while play and saving go on', () => {
  const home = homeWith('');
  truncateSync(historyIn(home), SIZE_LIMIT);
  appendFileSync(historyIn(home), VERSION_1);
  expect(run(['stats'], {home})).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('too large to read (limit 256 MiB)'),
  });

  const {stdout, stderr} = run(ADA, {home, input: 'stats\ndaily\n7\n'});
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('Number Guess: dice'),
    expect.stringContaining('too large'),
  ]);
  expect(statSync(historyIn(home)).size).toBeGreaterThan(SIZE_LIMIT + Buffer.byteLength(VERSION_1) + 200);
});

test('a history that takes long enough to notice says that it is being read', async () => {
  const home = homeWith(VERSION_1.repeat(800));
  expect(run(ADA, {home})).toMatchObject({
    stdout: expect.stringContaining('Welcome back'),
    stderr: 'Reading the history...\n',
  });
  const terminal = openTerminal({args: [GAME, ...ADA], env: {GAME_ROOM_HOME: home}});
  await terminal.until('Welcome back');
  expect(terminal.output).toContain('Reading the history...');
});
