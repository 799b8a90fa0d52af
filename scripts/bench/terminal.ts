import {execFileSync} from 'node:child_process';
import {mkdtempSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {itemAt} from '../../source/engine/lists.js';
import {menuEntries} from '../../source/engine/questions.js';
import type {Size} from '../../source/terminal/display.js';
import {KEY} from '../../source/terminal/keys.js';
import {GAME, type Launch, type PseudoTerminal} from '../pseudo-terminal.js';
import {BARE_NODE, END_OF_FRAME, firstKey, median, peakMegabytes, printTable} from './probes.js';

const LAUNCHES = 41;
const MENU_ENTRIES = menuEntries({}).length;
const KEYS_A_LAUNCH = 2 * MENU_ENTRIES;
const LARGE: Size = {columns: 120, rows: 36};
const PAINTS = 20_000;

/** Inside node_modules, so that the plain build finds its packages. */
const PLAIN_BUILD = 'node_modules/.cache/game-room-unbundled';

function buildUnbundled(): string {
  const types = ['--noEmit', 'false', '--rootDir', '.', '--outDir', PLAIN_BUILD];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...types], {stdio: 'inherit'});
  return join(PLAIN_BUILD, 'source/cli.js');
}

interface Samples {
  readonly launch: Launch;
  readonly start: number[];
  readonly key: number[];
  readonly bytes: number[];
  /** From Enter at the menu until the first table, with its board, is painted. */
  readonly deal: number[];
  /** The time and the bytes of each arrow key that moves the aim at a table. */
  readonly aim: number[];
  readonly aimBytes: number[];
  readonly memory: number[];
}

async function timeKeys(probe: PseudoTerminal, key: string, times: number[], bytes: number[]): Promise<void> {
  for (let count = 0; count < KEYS_A_LAUNCH; count++) {
    const before = performance.now();
    const painted = await probe.press(key, END_OF_FRAME);
    times.push(performance.now() - before);
    bytes.push(Buffer.byteLength(painted));
  }
}

async function sample({launch, start, key, bytes, deal, aim, aimBytes, memory}: Samples): Promise<void> {
  const {probe, ms} = await firstKey(launch);
  const isGame = launch !== BARE_NODE;
  start.push(ms);
  if (isGame) await timeKeys(probe, KEY.down, key, bytes);
  memory.push(peakMegabytes(probe));
  if (isGame) {
    await probe.press(KEY.up, END_OF_FRAME);
    const before = performance.now();
    await probe.press(KEY.enter, END_OF_FRAME);
    deal.push(performance.now() - before);
    await timeKeys(probe, KEY.right, aim, aimBytes);
  }
  await probe.close();
}

export async function benchTerminal(home: string): Promise<void> {
  const samplesOf = (launch: Launch): Samples => ({
    launch,
    start: [],
    key: [],
    bytes: [],
    deal: [],
    aim: [],
    aimBytes: [],
    memory: [],
  });
  // Each build has its own history, because an older one would warn of a newer one's records.
  const gameAt = (file: string, size?: Size): Samples =>
    samplesOf({
      args: [file, '--name', 'Ada'],
      env: {GAME_ROOM_HOME: mkdtempSync(join(home, 'build-'))},
      ...size,
    });
  // BASELINE names the `dist/cli.js` of another build, such as the last release, to measure side by side.
  const {BASELINE} = process.env;
  const [bare, builds] = [
    samplesOf(BARE_NODE),
    [gameAt(GAME), gameAt(BASELINE || buildUnbundled()), gameAt(GAME, LARGE)],
  ];
  for (let launch = 0; launch < LAUNCHES; launch++) for (const each of [bare, ...builds]) await sample(each);

  const [bareMs, bareMb] = [median(bare.start), median(bare.memory)];
  const ratio = (values: number[], base: number, unit: string): string =>
    `${(median(values) / base).toFixed(2)}× (${median(values).toFixed(1)} ${unit})`;
  const spread = (values: number[]): string => `${median(values)}, ${Math.max(...values)}`;
  console.log(`Bare Node answers a key in ${bareMs.toFixed(1)} ms and peaks at ${bareMb.toFixed(1)} MB.\n`);
  printTable([
    ['Measure', 'Game Room', BASELINE ? 'Baseline' : 'Unbundled', 'Game Room at 120×36'],
    ['Launch until the menu has answered a key', ...builds.map(({start}) => ratio(start, bareMs, 'ms'))],
    ['Key to paint at the menu', ...builds.map(({key}) => ratio(key, bareMs, 'ms'))],
    ['Opening the first table', ...builds.map(({deal}) => ratio(deal, bareMs, 'ms'))],
    ['Key to paint at a table', ...builds.map(({aim}) => ratio(aim, bareMs, 'ms'))],
    ['Bytes for one arrow key at the menu, median and most', ...builds.map(({bytes}) => spread(bytes))],
    ['The same at a table', ...builds.map(({aimBytes}) => spread(aimBytes))],
    ['Peak memory at the menu', ...builds.map(({memory}) => ratio(memory, bareMb, 'MB'))],
  ]);
}

const HEAP_REPORTER = `process.on('SIGUSR2', () => {
  gc();
  process.stdout.write('heap ' + process.memoryUsage().heapUsed + ';');
});`;

export async function benchHeap(home: string): Promise<void> {
  const reporter = join(home, 'heap-reporter.cjs');
  writeFileSync(reporter, HEAP_REPORTER);
  const heapWhile = async (keys: readonly string[]): Promise<string[]> => {
    const args = ['--expose-gc', '--require', reporter, GAME, '--name', 'Ada', '--no-animation'];
    const {probe} = await firstKey({args, env: {GAME_ROOM_HOME: home}});
    await probe.press(itemAt(keys, 0), END_OF_FRAME);
    const heaps: string[] = [];
    for (let paint = 1; paint <= PAINTS; paint++) {
      await probe.press(itemAt(keys, paint % keys.length), END_OF_FRAME);
      if (paint % (PAINTS / 4) > 0) continue;
      const report = probe.press('', /heap \d+;/);
      probe.process.kill('SIGUSR2');
      heaps.push(`${(Number(/heap (\d+)/.exec(await report)?.[1]) / 2 ** 20).toFixed(1)} MB`);
    }
    await probe.close();
    return heaps;
  };
  printTable([
    ['Heap after this many paints', ...[1, 2, 3, 4].map((quarter) => String((quarter * PAINTS) / 4))],
    ['Arrow keys at the menu', ...(await heapWhile([KEY.down]))],
    // Enter alone would be taken for a held key at a miss and at a card's result.
    ['Playing card after card', ...(await heapWhile([KEY.enter, KEY.right, KEY.left]))],
  ]);
}
