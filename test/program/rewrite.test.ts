import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import {dirname, join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {HistoryFile} from '../../source/storage/history-file.js';
import {fixture} from '../support/household.js';
import {
  GAME,
  historyIn,
  homeWith,
  IS_WINDOWS,
  run,
  scratchFile,
  scratchFolder,
  start,
  statsOf,
} from '../support/program.js';

const VERSION_1 = fixture('v1');
const RENAME = ['players', 'rename', 'Ada', 'Eve'];
const roundsIn = (home) => statsOf(home).players.map(({name, rounds}) => `${name} ${rounds}`);
const textIn = (home) => readFileSync(historyIn(home), 'utf8');
const markerIn = (home) =>
  join(
    realpathSync(home),
    readdirSync(home).find((name) => name.endsWith('.open')),
  );
const preloading = (code) => [
  '--require',
  scratchFile('preload.cjs', `const fs = require('node:fs'); ${code}`),
];

/** Makes the game run this code just before it calls that function of `fs` on its new copy of the history. */
const before = (call, code) =>
  preloading(`const open = fs.openSync;
    fs.openSync = (path, ...rest) => {
      const descriptor = open(path, ...rest), real = fs.${call};
      if (String(path).endsWith('.new'))
        fs.${call} = (...args) => { fs.${call} = real; ${code}; return real(...args); };
      return descriptor;
    };`);
const STEPS = ['readdirSync', 'writeFileSync', 'fsyncSync', 'renameSync'];

test('a command renames at once, but asks before it joins or removes', () => {
  const home = homeWith(VERSION_1);
  const players = (args, input) => run(['players', ...args], {home, input}).stdout;
  expect(players(['rename', '李白', 'Li'])).toBe('李白 is now Li.\n');
  const renamed = textIn(home);
  for (const [args, input, status] of [
    [['rename', 'li', 'Ada'], '', 1],
    [['remove', 'li'], '', 1],
    [['rename', 'li', 'Ada'], 'no\n', 0],
  ])
    expect(run(['players', ...args], {home, input})).toMatchObject({
      status,
      stdout: expect.stringMatching(/cannot be undone[\s\S]*Nothing was changed/),
    });
  expect(textIn(home)).toBe(renamed);
  expect(players(['rename', 'li', 'Ada'], 'maybe\nY\n')).toMatch(/Choose No or Yes[\s\S]*Li is now Ada/);
  expect(players(['remove', '__proto__'], 'yes\n')).toContain('has been removed');
  expect([roundsIn(home), readdirSync(home)]).toEqual([['Ada 36'], ['history.jsonl']]);
  expect(textIn(home)).not.toMatch(/李白|Li|proto/);
});

test('lines that cannot be read are kept byte for byte, and counted', () => {
  const lines = [
    '{"v":99, "name":"Ada"}',
    '{"v":1,"name":"Jos\xe9","kind":"visit"}',
    '\xff\xfe\x80junk\0',
    `{"v":4,"kind":"visit","name":"${'x'.repeat(65_536)}"}`,
    '{"v":1,"na',
  ];
  const home = homeWith(
    Buffer.concat([Buffer.from(`${lines.join('\n')}\n`, 'latin1'), Buffer.from(VERSION_1)]),
  );
  expect(run(RENAME, {home}).stdout).toBe(
    'Ada is now Eve. 5 unreadable lines were kept, and may still hold the name.\n',
  );
  expect(readFileSync(historyIn(home), 'latin1').split('\n').slice(0, 5)).toEqual(lines);
  expect(statsOf(home)).toMatchObject({players: [{}, {name: 'Eve', rounds: 25}, {}], skippedLines: 5});
});

// Windows lets few users make a link, and has no such permissions.
test.skipIf(IS_WINDOWS)('a link stays a link, and the file behind it ends up private', () => {
  const [home, target] = [scratchFolder(), scratchFile('elsewhere.jsonl', VERSION_1)];
  chmodSync(target, 0o644);
  symlinkSync(target, historyIn(home));
  expect(run(RENAME, {home}).status).toBe(0);
  expect([lstatSync(historyIn(home)).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o600]);
  expect([roundsIn(home)[1], readdirSync(dirname(target))]).toEqual(['Eve 25', ['elsewhere.jsonl']]);
});

test('an open game blocks a change, and a killed one does not', async () => {
  const home = homeWith(VERSION_1);
  const game = start([], home);
  await game.until((text) => text.includes('Enter for'));
  expect(run(RENAME, {home})).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `Nothing was changed (another game has the history open). Quit that game, and try again. If process ${game.child.pid} is no game, delete ${markerIn(home)}\n`,
  });
  expect(textIn(home)).toBe(VERSION_1);
  game.child.kill('SIGKILL');
  await game.closed;
  expect([run(RENAME, {home}).status, readdirSync(home)]).toEqual([0, ['history.jsonl']]);
});

test.runIf(process.platform === 'linux')(
  "a killed game's process id may have gone to another program",
  () => {
    const home = homeWith(VERSION_1);
    writeFileSync(`${historyIn(home)}.${process.pid}-1-abc.open`, '');
    expect([run(RENAME, {home}).status, readdirSync(home)]).toEqual([0, ['history.jsonl']]);
  },
);

test('a game blocks a change for just as long as it lives, even if it dies after ours has started', async () => {
  const endings = fc.array(fc.constantFrom('SIGKILL', 'SIGTERM', 'quit'), {minLength: 1, maxLength: 3});
  await fc.assert(
    fc.asyncProperty(endings, fc.boolean(), async (list, isOursFirst) => {
      const home = homeWith(VERSION_1);
      const ours = new HistoryFile({file: historyIn(home)});
      if (isOursFirst) ours.open();
      const games = list.map(() => start([], home));
      for (const game of games) await game.until((text) => text.includes('Enter for'));
      if (!isOursFirst) ours.open();
      const rename = () => ours.change({kind: 'rename', name: 'Ada', to: 'Eve'});
      for (const ending of list) {
        expect(games.map(({child}) => child.pid)).toContain(rename().obstacle.pid);
        const {child, closed} = games.pop();
        if (ending === 'quit') child.stdin.end('quit\n');
        else child.kill(ending);
        await closed;
      }
      expect(rename()).toEqual({kept: 0});
    }),
    {seed: 35, numRuns: 4},
  );
});

const WITHOUT_PROC = `const read = fs.readFileSync;
  fs.readFileSync = (path, ...rest) => read(String(path).startsWith('/proc/') ? 'nowhere' : path, ...rest);`;

test.each([
  ['neither game knows when a process started', 0, WITHOUT_PROC],
  ['only the game that left it knew when its process started', 1, WITHOUT_PROC],
  ['the game that left it did not know when its process started', 0, ''],
  [
    'the system will not say whether its process lives',
    0,
    "process.kill = () => { throw {code: 'EACCES'}; };",
  ],
])('a marker counts as an open game if %s', (_, startTime, code) => {
  const home = homeWith(VERSION_1);
  const marker = join(realpathSync(home), `history.jsonl.${process.pid}-${startTime}-abc.open`);
  writeFileSync(marker, '');
  expect(run(RENAME, {home, node: preloading(code)})).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`delete ${marker}\n`),
  });
});

test('a game stays open however far the clock has jumped since it started', async () => {
  const home = homeWith(VERSION_1);
  const game = start([], home);
  await game.until((text) => text.includes('Enter for'));
  utimesSync(markerIn(home), 1, 1);
  const {status} = run(RENAME, {home});
  game.child.stdin.end('quit\n');
  await game.closed;
  expect([status, roundsIn(home)[1]]).toEqual([1, 'Ada 25']);
});

describe('when the system will not replace the file', () => {
  /** The pauses between tries take no time, but run `meanwhile`. */
  const failing = (platform, code, times, meanwhile = '') =>
    preloading(`const rename = fs.renameSync; let failures = 0;
      Atomics.wait = () => { ${meanwhile} };
      fs.renameSync = (...paths) => {
        if (++failures > ${times}) return rename(...paths);
        Object.defineProperty(process, 'platform', {value: '${platform}'});
        throw Object.assign(new Error(), {code: '${code}'});
      };`);

  test.each(['EPERM', 'EBUSY'])('a brief %s is waited out', (code) => {
    const home = homeWith(VERSION_1);
    expect(run(RENAME, {home, node: failing('win32', code, 3)})).toMatchObject({status: 0, stderr: ''});
    expect(roundsIn(home)[1]).toBe('Eve 25');
  });

  test('what is merged in during the wait is not lost', () => {
    const home = homeWith(VERSION_1);
    const merge = `fs.appendFileSync(...${JSON.stringify([historyIn(home), fixture('v2')])})`;
    expect(run(RENAME, {home, node: failing('win32', 'EPERM', 1, merge)}).status).toBe(1);
    expect(textIn(home)).toBe(VERSION_1 + fixture('v2'));
  });

  test.each([
    ['win32', 'EPERM', 'virus scanner'],
    ['win32', 'EBUSY', 'virus scanner'],
    ['linux', 'EBUSY', 'Mount the folder'],
    ['linux', 'EPERM', 'change the permissions'],
  ])('on %s, a lasting %s gets the cure that fits', (platform, code, cure) => {
    const home = homeWith(VERSION_1);
    expect(run(RENAME, {home, node: failing(platform, code, 99)})).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cure),
    });
    expect([textIn(home), readdirSync(home)]).toEqual([VERSION_1, ['history.jsonl']]);
  });
});

test.each(STEPS)('a kill before %s leaves the old history, and the next start clears the copy', (step) => {
  const home = homeWith(VERSION_1);
  run(RENAME, {home, node: before(step, "process.kill(process.pid, 'SIGKILL')")});
  expect(readdirSync(home).some((name) => name.endsWith('.new'))).toBe(true);
  run(['stats'], {home});
  expect([textIn(home), readdirSync(home)]).toEqual([VERSION_1, ['history.jsonl']]);
});

test.each(STEPS.slice(1))('a full disk at %s leaves the old history and no copy', (step) => {
  const home = homeWith(VERSION_1);
  const node = before(step, "throw Object.assign(new Error('no space'), {code: 'ENOSPC'})");
  expect(run(RENAME, {home, node})).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Nothing was changed \(no space\)\. Make room/),
  });
  expect([textIn(home), readdirSync(home)]).toEqual([VERSION_1, ['history.jsonl']]);
});

test.each(STEPS)('a game that starts and plays just before %s loses nothing', (step) => {
  const home = homeWith(VERSION_1);
  const args = JSON.stringify([GAME, '--name', 'Ada']);
  const node = before(
    step,
    `require('node:child_process').spawnSync(process.execPath, ${args}, {input: '3'})`,
  );
  expect(run(RENAME, {home, node})).toMatchObject({status: 1, stderr: expect.stringContaining('meanwhile')});
  expect([roundsIn(home)[1], readdirSync(home)]).toEqual(['Ada 26', ['history.jsonl']]);
});

test('a merge during the rewrite is not lost', () => {
  const home = homeWith(VERSION_1);
  const node = before(
    'fsyncSync',
    `fs.appendFileSync(...${JSON.stringify([historyIn(home), fixture('v2')])})`,
  );
  expect(run(RENAME, {home, node}).status).toBe(1);
  expect(textIn(home)).toBe(VERSION_1 + fixture('v2'));
});
