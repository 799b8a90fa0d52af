import {execFileSync} from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import {join, relative} from 'node:path';
import {expect, test} from 'vitest';
import {GAME} from '../../scripts/pseudo-terminal.js';
import {SIZE_LIMIT} from '../../source/storage/disk.js';
import {VALIDITY} from '../../source/text/stats/placings.js';
import {fixture} from '../support/household.js';
import {
  historyIn,
  homeWith,
  IS_WINDOWS,
  openTerminal,
  recordsIn,
  run,
  scratchFile,
  scratchFolder,
  start,
  statsOf,
} from '../support/program.js';

const VERSION_1 = fixture('v1');
const preloading = (code) => [
  '--require',
  scratchFile('preload.cjs', `const fs = require('node:fs'); ${code}`),
];
const ADA = ['--name', 'Ada'];
const coinLines = (text) => text.match(/^Coin Flips: .*, \d+ points?$/gm) ?? [];

test('stats count the scored rounds, less the docking', () => {
  const home = scratchFolder();
  const {stdout} = run(['--name', '__proto__'], {home, input: '1\n7\n2\nrock\n3\npoker\nduel\n1\n1\nrock\n'});
  const points = Number(/Final score for __proto__: (-?\d+)/.exec(stdout)[1]);
  expect(statsOf(home)).toMatchObject({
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
  const cardLine = (text) => /^Card 2020-02-02: (-?\d+ stars?).*/m.exec(text);
  const flips = '3\n'.repeat(40);
  play('3\n3\n3\n');
  const resumed = play(flips);
  expect(resumed).toContain(`turn 4. ${VALIDITY.counts}`);
  expect(cardLine(resumed)[0]).toBe(cardLine(run(['card', '2020-02-02', ...ADA], {input: flips}).stdout)[0]);
  expect(play('2\nspock\n'.repeat(40))).toMatch(/your first attempt stands[\s\S]*\(practice\)/);
  expect(run(['stats', '--plain'], {home, node: ['--require', clock]}).stdout).toContain(
    `Today's board\nAda, ${cardLine(resumed)[1]}`,
  );
});

test.skipIf(IS_WINDOWS)('the Daily Board follows the time zone', () => {
  const codeIn = (TZ) => /\d{4}-\d\d-\d\d/.exec(run(['daily', ...ADA], {env: {TZ}}).stdout)[0];
  expect(codeIn('Etc/GMT-14') > codeIn('Etc/GMT+12')).toBe(true);
});

test.each([1, 900])('a kill after %i rounds loses none that was shown', async (rounds) => {
  const home = scratchFolder();
  const game = start(ADA, home);
  game.child.stdin.write('3\n'.repeat(20_000));
  await game.until((text) => coinLines(text).length >= rounds);
  // Node takes this name on Windows too, where it ends the process at once.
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
  await terminal.until(/Enter skip/);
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

test('damage in the middle of the file is told of once', () => {
  const home = homeWith(`${VERSION_1}\njunk${fixture('v3')}`);
  expect(run(ADA, {home}).stderr).toBe('History: skipped 1 damaged line, left in place.\n');
  expect(run(ADA, {home})).toMatchObject({status: 0, stderr: ''});
  writeFileSync(historyIn(home), `more junk${readFileSync(historyIn(home))}`);
  expect(run(ADA, {home}).stderr).toContain('2 damaged lines');
});

test.skipIf(IS_WINDOWS).each([0o644, 0o640, 0o606])(
  'a file that others can open is made private by saving, and not by reading (%#)',
  (mode) => {
    const home = homeWith(VERSION_1);
    chmodSync(historyIn(home), mode);
    const modes = [['stats'], [...ADA, '--no-save'], ADA].map((args) => {
      run(args, {home});
      return statSync(historyIn(home)).mode & 0o777;
    });
    expect(modes).toEqual([mode, mode, 0o600]);
  },
);

const homeWhere = (spoil) => () => {
  const home = scratchFolder();
  spoil(historyIn(home));
  return {home, path: historyIn(home)};
};
const homeUnderAFile = (folder) => () => {
  const path = scratchFile('file', '');
  return {home: join(path, folder), path};
};

test.each([
  ['a file for a folder', homeUnderAFile(''), 'not a directory'],
  ['a file above the folder', homeUnderAFile('below'), 'not a directory'],
  ['a folder for a file', homeWhere(mkdirSync), 'not an ordinary file'],
  ...(IS_WINDOWS
    ? []
    : [['a named pipe', homeWhere((file) => execFileSync('mkfifo', [file])), 'not an ordinary file']]),
])('%s gives one warning with its path, and play goes on to exit 1', (_, makeHome, cause) => {
  const {home, path} = makeHome();
  const {status, stdout, stderr} = run(ADA, {home, input: '3\n3\n3\n'});
  expect([status, coinLines(stdout).length]).toEqual([1, 3]);
  expect(stderr).toMatch(new RegExp(`^Warning: cannot save \\(${cause}\\).* move .*\n$`));
  expect(stderr).toContain(` ${path}\n`);
  for (const args of [['stats'], ['players', 'remove', 'Ada']])
    expect(run(args, {home})).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`read the history (${cause})`),
    });
});

test('a full disk gives one warning, and the run exits 1 even if later rounds are saved', () => {
  const home = scratchFolder();
  const node = preloading(`const write = fs.writeFileSync; let rounds = 0;
    fs.writeFileSync = (file, text, ...rest) => {
      if (text.includes('"coin"') && ++rounds <= 2) throw Object.assign(new Error('no space'), {code: 'ENOSPC'});
      write(file, text, ...rest);
    };`);
  expect(run(ADA, {home, node, input: '3\n3\n3\n'})).toMatchObject({
    status: 1,
    stderr: `Warning: cannot save (no space), but play goes on. Make room on the disk that holds ${historyIn(home)}\n`,
  });
  expect(statsOf(home).players).toMatchObject([{rounds: 1}]);
});

test.skipIf(IS_WINDOWS).each([
  ['another user', 1, (home) => `sudo chown -R "$USER" '${home}'\n`],
  ['the player', 0, (home) => `change the permissions of ${home}\n`],
])('a closed folder that belongs to %s is named, with the cure', (_, offset, cure) => {
  const home = join(scratchFolder(), 'game room');
  mkdirSync(home);
  // Root is never refused, and nobody else can give a folder away, so the system is made to say both.
  const node = preloading(`const uid = process.getuid(), open = fs.openSync;
    process.getuid = () => uid + ${offset};
    fs.openSync = (path, ...rest) => {
      if (String(path).includes('history.jsonl')) throw Object.assign(new Error(), {code: 'EACCES', path});
      return open(path, ...rest);
    };`);
  expect(run(ADA, {home, node})).toMatchObject({status: 1, stderr: expect.stringContaining(cure(home))});
});

test('with no home folder, play goes on, and GAME_ROOM_HOME is the cure', () => {
  const node = preloading("require('node:os').homedir = () => { throw new Error('no home'); };");
  const {status, stdout, stderr} = run(ADA, {home: '', node, input: '3\n', env: {LOCALAPPDATA: ''}});
  expect([status, coinLines(stdout).length]).toEqual([1, 1]);
  expect(stderr).toMatch(/^Warning: cannot save \(no home folder was found\).*Set GAME_ROOM_HOME.*\n$/);
  for (const args of [['rules'], [...ADA, '--seed', '1']]) expect(run(args, {home: '', node}).status).toBe(0);
  expect(run(ADA, {node})).toMatchObject({status: 0, stderr: ''});
});

test('the full screen gives the warning too, and the whole path on leaving', async () => {
  const home = scratchFile('file', '');
  const terminal = openTerminal({args: [GAME, ...ADA], env: {GAME_ROOM_HOME: home}, columns: 300});
  await terminal.until('Warning: cannot save');
  terminal.type('q\r');
  expect(await terminal.exited()).toBe(1);
  expect(terminal.screen).toContain(home);
});

test('past the limit, stats and changes refuse, and play is saved without a promise that it counts', () => {
  const home = homeWith('');
  truncateSync(historyIn(home), SIZE_LIMIT);
  appendFileSync(historyIn(home), VERSION_1);
  const tooLarge = expect.stringContaining('too large to read, limit 256 MiB');
  for (const args of [['stats'], ['players', 'rename', 'Ada', 'Eve']])
    expect(run(args, {home})).toMatchObject({status: 1, stdout: '', stderr: tooLarge});

  const {stdout, stderr} = run(ADA, {
    home,
    input: 'stats\ndaily\n1\n7\nback\nstranger\nback\nplayers\nremove Bob\n',
  });
  expect([stdout, stderr]).toEqual([expect.stringContaining('Number Guess: dice'), tooLarge]);
  expect(stdout.match(new RegExp(`may not count|${VALIDITY.counts}|Nobody called`, 'g'))).toEqual([
    'may not count',
    'may not count',
  ]);
  expect(statSync(historyIn(home)).size).toBeGreaterThan(SIZE_LIMIT + Buffer.byteLength(VERSION_1) + 200);
});
