import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {closeSync, existsSync, openSync, readFileSync} from 'node:fs';
import {expect, onTestFinished, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {VALIDITY} from '../../source/text/stats/placings.js';
import {IS_WINDOWS, run, scratchFile, scratchFolder, start} from '../support/program.js';

test('a piped game prints plain lines and exits with 0', () => {
  const {status, stdout, stderr} = run(['--seed', 'test'], {input: 'Ada\n1\n7\n', env: {FORCE_COLOR: '1'}});
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/\nNumber Guess: dice .*, (\d+ points?)\n[\s\S]*\nFinal score for Ada: \1\n$/);
  expect(stdout).not.toContain('\x1b');
});

test('one seed gives one game, and no seed a new one', () => {
  const play = (...flags) => run(['--name', 'Ada', ...flags], {input: '3\n'.repeat(30)}).stdout;
  expect(play('--seed', 'a')).toBe(play('--seed', 'a'));
  expect(new Set([play('--seed', 'a'), play('--seed', 'b'), play(), play()]).size).toBe(4);
});

test.each([
  [['duel', 'rps'], 'rock\n', 'Classic RPS against a random opponent'],
  [['duel', 'RPSLS', '--opponent', 'mind-reader'], 'spock\n', 'Unsealed: '],
  [['duel', '--opponent', 'mind-reader'], 'rps\n', 'Classic RPS against the Mind Reader'],
  [['duel'], '2\n1\n', 'Standard RPSLS against a random opponent'],
  [['duel', 'rps', '--to', '03'], '', 'First to 3.'],
  [['duel', '--friend', ' Bob '], 'rps\n', 'against Bob. First to 5.'],
  [['ladder'], '2\n', /Classic RPS against the Clock\.\D* 10 \D* 5 lives/],
  [['--rules=rpsls', 'ladder', 'Mind-Reader'], '', 'Standard RPSLS against the Mind Reader. First to 10.'],
  [['stranger'], '', /against the Stranger of [\d-]+\.\D* 10 /],
  [['ladder', 'stranger'], '', VALIDITY.counts],
  [['stranger', '2020-1-8'], 'rock\nback\n', 'type stranger 2020-01-08.'],
  [['card', '-5', '--seed', '-x'], '', /board -5\./i],
  [['daily'], '', /board \d{4}-\d\d-\d\d\./i],
  [['card', ' Picnic '], '1\n7\n'.repeat(20), /\nCard picnic: -?\d+ stars?, par \d+, \d of 9 best\n/],
  [['board', '1'], '3\n'.repeat(20), /\nCard 1: .*\n(?![\s\S]*\nTotal: )/],
  [['board', '01'], '3\n'.repeat(9), '\nCard 01: '],
  [['rules'], '', readFileSync('test/fixtures/frames/rules.txt', 'utf8')],
  [['--version'], '', manifest.version],
  [['--help'], '', 'Usage: game-room'],
])('%j', (args, input, expected) => {
  const {status, stdout} = run([...args, '--name', 'Ada'], {input});
  expect(stdout).toMatch(expected);
  expect(status).toBe(0);
});

test.each([
  [['poker'], "unknown command 'poker'"],
  [['players', 'remove', 'Ada'], 'Nobody called Ada'],
  [['players', 'remove', 'Ada', '--no-save'], 'cannot be changed with --no-save'],
  [['duel', '--friend', 'ADA', '--name', 'Ada'], 'a different name'],
  [['\x1b[2Jpo\nker'], "unknown command 'po ker'"],
])('%j is bad usage', (args, cause) => {
  const {status, stdout, stderr} = run(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^game-room: [ -~]+\n$/);
  expect(stderr).toContain(cause);
});

// Windows cannot send these signals to another process.
test.skipIf(IS_WINDOWS).each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s prints the final score and exits with %i', async (signal, status) => {
  const game = start(['--name', 'Ada']);
  await game.until((text) => text.includes('Game:'));
  game.child.kill(signal);
  expect(await game.closed).toBe(status);
  expect(game.stdout).toMatch(/\nFinal score for Ada: 0 points\n$/);
});

test
  .runIf(existsSync('/dev/full'))
  .each([[['stats', '--json']], [['rules']], [['--help']], [['--name', 'Ada']]])(
  'when %j cannot write, it says so once and exits with 1',
  (args) => {
    const full = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(full));
    const {status, stderr} = run(args, {stdio: ['pipe', full, 'pipe']});
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^game-room: cannot write the output: .*no space left.*\n$/),
    ]);
  },
);

test("the Mind Reader's benchmark names the data file that it lacks", () => {
  const {status, stderr} = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/mind-reader/bench.ts', 'lost.jsonl'],
    {encoding: 'utf8'},
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^There is no file lost\.jsonl\. .*\n$/)]);
});

test('a closed pipe ends the program quietly, though input keeps coming', async () => {
  const game = start(['--name', 'Ada']);
  game.child.stdin.write('3\n'.repeat(20_000));
  await game.until((text) => text.includes('Coin Flips:'));
  game.child.stdout.destroy();
  expect([await game.closed, game.stderr]).toEqual([0, '']);
});

test('quit ends the program while its input is still open', async () => {
  const game = start(['--name', 'Ada']);
  game.child.stdin.write('quit\n');
  expect(await game.closed).toBe(0);
});

test.skipIf(IS_WINDOWS)('a signal ends a game whose output nobody reads', async () => {
  const game = start(['--name', 'Ada']);
  await game.until((text) => text.includes('Game:'));
  game.child.stdout.pause();
  game.child.stdin.end('rules\n'.repeat(2000));
  await once(game.child.stdout, 'readable');
  game.child.kill('SIGTERM');
  expect((await once(game.child, 'exit'))[0]).toBe(143);
});

test("ASCII mode leaves the player's own text alone", () => {
  const {stdout} = run(['--ascii', '--name', 'Gal·la●'], {input: 'a→b\n'});
  expect(stdout).toMatch(/Welcome, Gal·la●\.[\s\S]*"a→b" is not on the menu[\s\S]*Final score for Gal·la●/);
  expect(stdout.replace(/Gal·la●|a→b/g, '')).toMatch(/^[\n -~]+$/);
});

test('the library lets its caller end while standard input is still open', async () => {
  const script = 'import {getUserGuess} from "game-room"; process.exitCode = await getUserGuess()';
  const child = spawn(process.execPath, ['--input-type=module', '-e', script]);
  onTestFinished(() => void child.kill());
  child.stdin.write('scissors\n');
  expect((await once(child, 'exit'))[0]).toBe(4);
});

test('line mode and the library never load React', () => {
  // React registers its symbols as it loads.
  const trap = scratchFile(
    'trap.cjs',
    `const real = Symbol.for; Symbol.for = (key) => key.startsWith('react.') ? process.exit(9) : real(key);`,
  );
  const node = (...args) =>
    spawnSync(process.execPath, ['--require', trap, ...args], {input: 'paper\n', encoding: 'utf8'});
  const script = (code) => node('--input-type=module', '-e', code);
  expect(node(manifest.bin['game-room'], '--seed', '1').stdout).toContain('Final score for paper');
  expect(
    script('import {getUserGuess} from "game-room"; console.log(String(await getUserGuess()))').stdout,
  ).toMatch(/\n2\n$/);
  expect(script('import "react"').status).toBe(9);
});

test('stats --name knows a player in any case, and refuses one who has never been here', () => {
  const home = scratchFolder();
  expect(run(['stats'], {home}).stdout).toContain('No rounds have been played yet.');
  run(['--name', 'Ada'], {home, input: '3\n'});
  const [known, ...unknown] = [['ADA'], ['Bob'], ['Bob', '--json']].map((args) =>
    run(['stats', '--name', ...args], {home}),
  );
  expect([known.status, known.stdout]).toEqual([0, expect.stringContaining('in 1 round')]);
  for (const {status, stdout, stderr} of unknown)
    expect([status, stdout, stderr]).toEqual([2, '', 'game-room: Nobody called Bob has played here.\n']);
});
