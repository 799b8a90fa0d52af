import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {cpus} from 'node:os';
import {KEY} from '../../source/terminal/keys.js';
import {BARE_ENVIRONMENT, type Launch, PseudoTerminal} from '../pseudo-terminal.js';

export const MACHINE = `Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`;
export const END_OF_FRAME = /\?2026l/;

/** Only Linux tells this of another process. */
export function peakMegabytes({process: {pid}}: PseudoTerminal): number {
  if (process.platform !== 'linux') return Number.NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

export const BARE_NODE: Launch = {
  args: ['-e', 'process.stdin.setRawMode(true).on("data", () => console.log("answered"))'],
};

/** The pointer is beside the second entry only once the arrow has been answered. */
const MENU_ANSWERED = /►(?:\W|\[[\d;]+m)*2 Modified[\s\S]*\?2026l/;

/** The key is typed at launch, so the time runs until the program has read it and shown its answer. */
export async function firstKey(
  launch: Launch,
  key: string = KEY.down,
  answer = launch === BARE_NODE ? /answered/ : MENU_ANSWERED,
): Promise<{probe: PseudoTerminal; ms: number}> {
  const probe = new PseudoTerminal({...launch, isRaw: true});
  await probe.press(key, answer);
  return {probe, ms: performance.now() - probe.startedAt};
}

export function timeRun(args: readonly string[], env: Record<string, string> = {}, input = ''): number {
  const start = performance.now();
  const {status, stderr} = spawnSync(process.execPath, args, {
    env: {...BARE_ENVIRONMENT, ...env},
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Takes each measure in turn, over and over, so that a busy spell slows them all alike. */
export async function interleaved<Name extends string>(
  repeats: number,
  measures: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const samples = (Object.keys(measures) as Name[]).map((name) => ({name, values: [] as number[]}));
  for (let repeat = 0; repeat < repeats; repeat++)
    for (const {name, values} of samples) values.push(await measures[name]());
  return Object.fromEntries(samples.map(({name, values}) => [name, median(values)])) as Record<Name, number>;
}

export function printTable(rows: readonly (readonly string[])[]): void {
  const [heading = [], ...body] = rows;
  console.log(
    `${[heading, heading.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`).join('\n')}\n`,
  );
}
