import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {madeUpLadderWins, VERSION_3} from '../made-up-history.js';
import {GAME} from '../pseudo-terminal.js';
import {firstKey, interleaved, printTable, timeRun} from './probes.js';

const WINS = [20, 1000, 10_000];

/** Times the five-move Ladder's list, from the key that asks for it until it is shown, in both front ends. */
export async function benchLadderList(scratch: string): Promise<void> {
  const rows: string[][] = [];
  let fewest: {screen: number; lines: number} | undefined;
  for (const wins of WINS) {
    const home = join(scratch, `wins-${wins}`);
    mkdirSync(home);
    writeFileSync(join(home, 'history.jsonl'), madeUpLadderWins(wins).join(''));
    const timeList = (flags: readonly string[]) => async (): Promise<number> => {
      const launch = {args: [GAME, '--name', 'Ada', '--no-save', ...flags], env: {GAME_ROOM_HOME: home}};
      const {probe} = await firstKey(launch, 'ladder\r', /Mule/);
      const start = performance.now();
      await probe.press(flags.length > 0 ? 'rpsls\r' : '\t', /house|beaten ★/);
      const ms = performance.now() - start;
      await probe.close();
      return ms;
    };
    const times = await interleaved(5, {screen: timeList([]), lines: timeList(['--plain'])});
    fewest ??= times;
    const cell = (ms: number, base: number): string => `${(ms / base).toFixed(2)}× (${ms.toFixed(0)} ms)`;
    rows.push([String(wins), cell(times.screen, fewest.screen), cell(times.lines, fewest.lines)]);
  }
  printTable([["The Ladder's list, with this many five-move wins", 'Full screen', 'Line mode'], ...rows]);
  benchOldWins(join(scratch, 'old-wins'));
}

const OLD_WINS = 200;

/** Wins that were saved without a par cost time once, at the first start that reads them. */
function benchOldWins(home: string): void {
  mkdirSync(home);
  writeFileSync(join(home, 'history.jsonl'), madeUpLadderWins(OLD_WINS, VERSION_3).join(''));
  const [first, second] = [1, 2].map(() =>
    timeRun([GAME, 'ladder', '--rules', 'rpsls', '--name', 'Ada'], {GAME_ROOM_HOME: home}).toFixed(0),
  );
  console.log(
    `With ${OLD_WINS} wins in format version 3, launch to exit takes ${first} ms, and then ${second} ms.\n`,
  );
}
