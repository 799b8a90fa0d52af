import {appendFileSync, copyFileSync, mkdirSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {SIZE_LIMIT} from '../../source/storage/disk.js';
import {KEY} from '../../source/terminal/keys.js';
import {madeUpHistory} from '../made-up-history.js';
import {GAME} from '../pseudo-terminal.js';
import {END_OF_FRAME, firstKey, interleaved, median, printTable, timeRun} from './probes.js';

const PLAY = [GAME, '--name', 'Ada'];

export async function benchScale(scratch: string): Promise<void> {
  const home = join(scratch, 'home');
  const env = {GAME_ROOM_HOME: home};
  // The histories end yesterday, so that the menu has a streak as long as the file to count.
  const fileWith = (records: number): string => {
    const file = join(scratch, `records-${records}`);
    for (const text of madeUpHistory(records, Date.now() - 86_400_000)) appendFileSync(file, text);
    return file;
  };
  const [some, many] = [fileWith(10_000), fileWith(100_000)];
  /** Each measure starts from its own copy, or from nothing. */
  const on = (file: string | undefined, measure: () => number | Promise<number>) => () => {
    rmSync(home, {recursive: true, force: true});
    mkdirSync(home);
    if (file) copyFileSync(file, join(home, 'history.jsonl'));
    return measure();
  };

  async function menu(): Promise<number> {
    const {probe, ms} = await firstKey({args: PLAY, env});
    await probe.close();
    return ms;
  }
  async function strangerThrow(): Promise<number> {
    const {probe} = await firstKey(
      {args: [...PLAY, '--no-animation'], env},
      `stranger${KEY.enter}`,
      /LIVES[\s\S]*\?2026l/,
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
    menuMany: on(many, menu),
    roundNone: on(undefined, piped(1)),
    roundSome: on(some, piped(1)),
    roundMany: on(many, piped(1)),
    throwNone: on(undefined, strangerThrow),
    throwMany: on(many, strangerThrow),
  });
  const long = await interleaved(3, {
    playSome: on(undefined, piped(10_000)),
    playMany: on(undefined, piped(100_000)),
    statsNone: on(undefined, () => timeRun([GAME, 'stats'], env)),
    statsMany: on(many, () => timeRun([GAME, 'stats'], env)),
  });

  const row = (label: string, ms: number, base: number): string[] => [
    label,
    `${(ms / base).toFixed(2)}×`,
    `${ms.toFixed(0)} ms / ${base.toFixed(0)} ms`,
  ];
  printTable([
    ['Over an empty history', 'Ratio', 'Times'],
    row('The first screen drawn and an arrow answered, with 100,000 records', short.menuMany, short.menuNone),
    row('A piped round from launch to exit, with 10,000', short.roundSome, short.roundNone),
    row('The same with 100,000', short.roundMany, short.roundNone),
    row('A throw at the Stranger, with 100,000', short.throwMany, short.throwNone),
    row('`stats`, with 100,000', long.statsMany, long.statsNone),
    row('Playing and saving 100,000 rounds, over 10,000', long.playMany, long.playSome),
  ]);

  const full = fileWith(Math.floor((0.985 * 100_000 * SIZE_LIMIT) / statSync(many).size));
  const seconds = await on(full, () => timeRun(['--max-old-space-size=1024', ...PLAY], env, '3\n') / 1000)();
  console.log(
    `A file of ${(statSync(full).size / 2 ** 20).toFixed(0)} MiB opens within a heap of 1 GiB, in ${seconds.toFixed(0)} s.\n`,
  );
}
