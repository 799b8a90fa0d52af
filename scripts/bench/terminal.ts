import {execFileSync} from 'node:child_process';
import {mkdtempSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {itemAt} from '../../source/engine/lists.js';
import type {Size} from '../../source/terminal/display.js';
import {KEY} from '../../source/terminal/keys.js';
import {GAME, type Launch} from '../pseudo-terminal.js';
import {BARE_NODE, END_OF_FRAME, firstKey, median, peakMegabytes, printTable} from './probes.js';

const LAUNCHES = 41;
const KEYS_A_LAUNCH = 20;
const LARGE: Size = {columns: 120, rows: 36};
const PAINTS = 20_000;

/** Inside node_modules, so that the plain build finds its packages. */
const PLAIN_BUILD = 'node_modules/.cache/game-room-unbundled';

function buildUnbundled(): string {
  const types = ['--noEmit', 'false', '--rootDir', '.', '--outDir', PLAIN_BUILD];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...types], {stdio: 'inherit'});
  return join(PLAIN_BUILD, 'source/cli.js');
}

/** The rows of the table, in order. Those that are not times say what they are. */
const MEASURES = [
  'Launch until the menu has answered a key',
  'Key to paint at the menu',
  'Opening the first table',
  'Key to paint at a table',
  'Opening the list of boards',
  'Turning its page',
  'Opening a board',
  'Moving the aim on a board',
  'Peak memory at the menu, in MB',
] as const;
type Measure = (typeof MEASURES)[number];

interface Build {
  readonly launch: Launch;
  /** Release 3.0 has no list of boards. */
  readonly hasList: boolean;
  readonly samples: Map<Measure, number[]>;
}

async function sample({launch, hasList, samples}: Build): Promise<void> {
  const note = (measure: Measure, value: number): unknown =>
    samples.set(measure, [...(samples.get(measure) ?? []), value]);
  const {probe, ms} = await firstKey(launch);
  async function time(measure: Measure, key: string, count = 1): Promise<void> {
    for (let done = 0; done < count; done++) {
      const before = performance.now();
      await probe.press(key, END_OF_FRAME);
      note(measure, performance.now() - before);
    }
  }
  async function type(keys: string): Promise<void> {
    for (const key of keys) await probe.press(key, END_OF_FRAME);
  }
  note('Launch until the menu has answered a key', ms);
  await time('Key to paint at the menu', KEY.down, KEYS_A_LAUNCH);
  note('Peak memory at the menu, in MB', peakMegabytes(probe));
  await type('1');
  await time('Opening the first table', KEY.enter);
  await time('Key to paint at a table', KEY.right, KEYS_A_LAUNCH);
  await type(KEY.escape);
  if (hasList) {
    await type('boards');
    await time('Opening the list of boards', KEY.enter);
    await time('Turning its page', KEY.pageDown, 3);
  }
  await type('card 1');
  await time('Opening a board', KEY.enter);
  await time('Moving the aim on a board', KEY.right, KEYS_A_LAUNCH);
  await probe.close();
}

export async function benchTerminal(home: string): Promise<void> {
  // Each build has its own history, because an older one would warn of a newer one's records.
  const buildAt = (file: string, size?: Size): Build => ({
    launch: {
      args: [file, '--name', 'Ada'],
      env: {GAME_ROOM_HOME: mkdtempSync(join(home, 'build-'))},
      ...size,
    },
    hasList: execFileSync(process.execPath, [file, 'rules'], {encoding: 'utf8'}).includes('Boards'),
    samples: new Map(),
  });
  // BASELINE names the `dist/cli.js` of another build, such as the last release, to measure side by side.
  const {BASELINE} = process.env;
  const builds = [buildAt(GAME), buildAt(BASELINE || buildUnbundled()), buildAt(GAME, LARGE)];
  const bare: number[] = [];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    const {probe, ms} = await firstKey(BARE_NODE);
    bare.push(ms);
    await probe.close();
    // What ran just before a launch changes its time, so the builds take turns at going first.
    for (const place of builds.keys()) await sample(itemAt(builds, (launch + place) % builds.length));
  }

  console.log(`Bare Node answers a key in ${median(bare).toFixed(1)} ms.\n`);
  printTable([
    [
      'Median, in ms',
      'Game Room',
      BASELINE ? 'Baseline' : 'Unbundled',
      'Game Room at 120×36',
      'First over second',
    ],
    ...MEASURES.map((measure) => {
      const medians = builds.map(({samples}) => median(samples.get(measure) ?? []));
      const figures = [...medians, itemAt(medians, 0) / itemAt(medians, 1)];
      return [
        measure,
        ...figures.map((figure, place) =>
          Number.isNaN(figure) ? '' : figure.toFixed(place < medians.length ? 1 : 2),
        ),
      ];
    }),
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
    ['Playing at a table', ...(await heapWhile([KEY.enter, KEY.right]))],
  ]);
}
