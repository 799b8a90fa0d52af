import {appendFileSync, copyFileSync, existsSync, mkdirSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {SIZE_LIMIT} from '../../source/storage/disk.js';
import {KEY} from '../../source/terminal/keys.js';
import {CURRENT_FORMAT, madeUpHistory, VERSION_3} from '../made-up-history.js';
import {GAME} from '../pseudo-terminal.js';
import {END_OF_FRAME, firstKey, interleaved, median, printTable, timeRun} from './probes.js';

const PLAY = [GAME, '--name', 'Ada'];

const FORMATS = {current: CURRENT_FORMAT, 'version 3': VERSION_3};
type FormatName = keyof typeof FORMATS;

/** The history ends yesterday, so that the menu has a streak as long as the file to count. */
function fileWith(scratch: string, records: number, format: FormatName = 'current'): string {
  const file = join(scratch, `${format} ${records}`);
  if (!existsSync(file))
    for (const text of madeUpHistory(records, Date.now() - 86_400_000, FORMATS[format]))
      appendFileSync(file, text);
  return file;
}

type Measure = () => number | Promise<number>;

/** Each measure starts from its own copy of a history, or from nothing. */
function homeIn(scratch: string): {
  home: string;
  env: Record<string, string>;
  on: (file: string | undefined, measure: Measure) => Measure;
} {
  const home = join(scratch, 'home');
  return {
    home,
    env: {GAME_ROOM_HOME: home},
    on: (file, measure) => () => {
      rmSync(home, {recursive: true, force: true});
      mkdirSync(home);
      if (file) copyFileSync(file, join(home, 'history.jsonl'));
      return measure();
    },
  };
}

function row(label: string, ms: number, base: number): string[] {
  return [label, `${(ms / base).toFixed(2)}×`, `${ms.toFixed(0)} ms / ${base.toFixed(0)} ms`];
}

export async function benchScale(scratch: string): Promise<void> {
  const {home, env, on} = homeIn(scratch);
  const [some, many] = [fileWith(scratch, 10_000), fileWith(scratch, 100_000)];
  const untouchedOld = fileWith(scratch, 100_000, 'version 3');
  // The first start on an old history works out the par of every win, and saves it for the starts that follow.
  const manyOld = join(scratch, 'opened once');
  await on(untouchedOld, () => timeRun(PLAY, env))();
  copyFileSync(join(home, 'history.jsonl'), manyOld);

  // These histories are made by really playing, and hold nothing but rounds at the tables.
  async function afterRounds(rounds: number): Promise<string> {
    await on(undefined, () => timeRun(PLAY, env, '1\n7\n2\nrock\n3\n'.repeat(Math.ceil(rounds / 3))))();
    copyFileSync(join(home, 'history.jsonl'), join(scratch, `tables ${rounds}`));
    return join(scratch, `tables ${rounds}`);
  }
  const [someRounds, manyRounds] = [await afterRounds(10_000), await afterRounds(100_000)];

  async function menu(): Promise<number> {
    const {probe, ms} = await firstKey({args: PLAY, env});
    await probe.close();
    return ms;
  }
  async function strangerThrow(): Promise<number> {
    const {probe} = await firstKey(
      {args: [...PLAY, '--no-animation'], env},
      `stranger${KEY.enter}`,
      /Lives[\s\S]*\?2026l/,
    );
    const times: number[] = [];
    // No match is over in so few.
    for (const key of '1231') {
      const start = performance.now();
      await probe.press(key, END_OF_FRAME);
      times.push(performance.now() - start);
    }
    await probe.close();
    return median(times);
  }
  const piped = (rounds: number) => (): number => timeRun(PLAY, env, '1\n7\n'.repeat(rounds));

  const short = await interleaved(15, {
    menuNone: on(undefined, menu),
    menuSomeRounds: on(someRounds, menu),
    menuManyRounds: on(manyRounds, menu),
    menuSome: on(some, menu),
    menuMany: on(many, menu),
    menuOld: on(manyOld, menu),
    roundNone: on(undefined, piped(1)),
    roundSome: on(some, piped(1)),
    roundMany: on(many, piped(1)),
    throwNone: on(undefined, strangerThrow),
    throwMany: on(many, strangerThrow),
  });
  const long = await interleaved(3, {
    menuNone: on(undefined, menu),
    menuFirstOld: on(untouchedOld, menu),
    playSome: on(undefined, piped(10_000)),
    playMany: on(undefined, piped(100_000)),
    statsNone: on(undefined, () => timeRun([GAME, 'stats'], env)),
    statsMany: on(many, () => timeRun([GAME, 'stats'], env)),
  });

  printTable([
    ['Over an empty history', 'Ratio', 'Times'],
    row('The first key answered, after 10,000 rounds at the tables', short.menuSomeRounds, short.menuNone),
    row('The same after 100,000', short.menuManyRounds, short.menuNone),
    row('The same with 10,000 records of all kinds', short.menuSome, short.menuNone),
    row('The same with 100,000', short.menuMany, short.menuNone),
    row('The same in format version 3', short.menuOld, short.menuNone),
    row('The same at its very first start', long.menuFirstOld, long.menuNone),
    row('A piped round from launch to exit, with 10,000', short.roundSome, short.roundNone),
    row('The same with 100,000', short.roundMany, short.roundNone),
    row('A throw at the Stranger, with 100,000', short.throwMany, short.throwNone),
    row('`stats`, with 100,000', long.statsMany, long.statsNone),
    row('Playing and saving 100,000 rounds, over 10,000', long.playMany, long.playSome),
  ]);
}

/** BASELINE names the `dist/cli.js` of an earlier release. It is given version 3, which every release reads. */
export async function benchAgainstBaseline(scratch: string): Promise<void> {
  const {BASELINE} = process.env;
  if (!BASELINE) return console.log('Set BASELINE to compare a piped round with another build.\n');
  const {env, on} = homeIn(scratch);
  const [current, old] = [fileWith(scratch, 100_000), fileWith(scratch, 100_000, 'version 3')];
  const round = (game: string) => (): number => timeRun([game, '--name', 'Ada'], env, '1\n7\n');
  const ms = await interleaved(15, {
    baseline: on(old, round(BASELINE)),
    current: on(current, round(GAME)),
    old: on(old, round(GAME)),
  });
  const rounds = (game: string) => (): number =>
    timeRun([game, '--name', 'Ada'], env, '1\n7\n'.repeat(10_000));
  const long = await interleaved(11, {
    baseline: on(undefined, rounds(BASELINE)),
    current: on(undefined, rounds(GAME)),
  });
  printTable([
    ['Over the baseline', 'Ratio', 'Times'],
    row('10,000 piped rounds', long.current, long.baseline),
    row('A piped round with 100,000 records', ms.current, ms.baseline),
    row('The same in format version 3', ms.old, ms.baseline),
  ]);
}

export async function benchRewrite(scratch: string): Promise<void> {
  const {env, on} = homeIn(scratch);
  const rename = (): number => timeRun([GAME, 'players', 'rename', 'Ada', 'Eve'], env);
  const rows: string[][] = [];
  for (const format of ['current', 'version 3'] as const) {
    const {some, many} = await interleaved(5, {
      some: on(fileWith(scratch, 10_000, format), rename),
      many: on(fileWith(scratch, 100_000, format), rename),
    });
    rows.push(row(`Format: ${format}`, many, some));
  }
  printTable([['A rename from launch to exit, with 100,000 records over 10,000', 'Ratio', 'Times'], ...rows]);
}

/** Version 3 has the shortest records, and so the most in a full file. */
export async function benchLimit(scratch: string): Promise<void> {
  const {env, on} = homeIn(scratch);
  const bytesEach = statSync(fileWith(scratch, 100_000, 'version 3')).size / 100_000;
  const full = fileWith(scratch, Math.floor((0.985 * SIZE_LIMIT) / bytesEach), 'version 3');
  const seconds = await on(full, () => timeRun(['--max-old-space-size=1024', ...PLAY], env, '3\n') / 1000)();
  console.log(
    `A file of ${(statSync(full).size / 2 ** 20).toFixed(0)} MiB opens within a heap of 1 GiB, in ${seconds.toFixed(0)} s.\n`,
  );
}
