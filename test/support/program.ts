import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {onTestFinished} from 'vitest';
import {BARE_ENVIRONMENT, GAME, PseudoTerminal} from '../../scripts/pseudo-terminal.js';

export {GAME};

export const IS_WINDOWS = process.platform === 'win32';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'game-room-test-'));
  onTestFinished(() => rmSync(folder, {recursive: true, force: true}));
  return folder;
}

export function scratchFile(name, contents) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, contents);
  return file;
}

export const historyIn = (home) => join(home, 'history.jsonl');
export const recordsIn = (home) =>
  readFileSync(historyIn(home), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export function homeWith(history) {
  const home = scratchFolder();
  writeFileSync(historyIn(home), history);
  return home;
}

/** Runs the built program on pipes. */
export function run(args, {input = '', home = scratchFolder(), env = {}, node = [], stdio} = {}) {
  return spawnSync(process.execPath, [...node, GAME, ...args], {
    input,
    stdio,
    encoding: 'utf8',
    env: {...BARE_ENVIRONMENT, GAME_ROOM_HOME: home, ...env},
  });
}

export const statsOf = (home) => JSON.parse(run(['stats', '--json'], {home}).stdout);

/** Starts the built program on pipes, and leaves it running. */
export function start(args, home = scratchFolder()) {
  const child = spawn(process.execPath, [GAME, ...args], {env: {...BARE_ENVIRONMENT, GAME_ROOM_HOME: home}});
  onTestFinished(() => void child.kill('SIGKILL'));
  const running = {
    child,
    stdout: '',
    stderr: '',
    closed: once(child, 'close').then(([status]) => status),
    async until(holds) {
      while (!holds(running.stdout)) await once(child.stdout, 'data');
    },
  };
  child.stdin.on('error', () => undefined);
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (running[name] += text));
  return running;
}

export function openTerminal(launch) {
  const terminal = new PseudoTerminal({...launch, env: {GAME_ROOM_HOME: scratchFolder(), ...launch.env}});
  onTestFinished(() => terminal.close());
  return terminal;
}

/** The built program at its menu in a pseudo-terminal. */
export async function openMenu({flags = [], node = [], ...launch} = {}) {
  const terminal = openTerminal({
    args: [...node, GAME, '--name', 'Ada', '--seed', 'test', ...flags],
    ...launch,
  });
  await terminal.until(/Game:|Ctrl\+C quit/);
  return terminal;
}
