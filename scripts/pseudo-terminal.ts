import {EventEmitter, once} from 'node:events';
import {join} from 'node:path';
import xterm from '@xterm/headless';
import {type IPty, spawn} from 'node-pty';

export const GAME = join(import.meta.dirname, '../dist/cli.js');

/** Nothing else is inherited: NODE_OPTIONS, CI and the like would change what is tested and timed. */
export const BARE_ENVIRONMENT = {
  PATH: process.env.PATH ?? '',
  LANG: 'C.UTF-8',
  TERM: 'xterm-256color',
  // On Windows, Node cannot start without this.
  ...(process.env.SystemRoot && {SystemRoot: process.env.SystemRoot}),
};

export interface Launch {
  readonly command?: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly columns?: number;
  readonly rows?: number;
  /** Leaves the emulator out, so that it is not in a timing. */
  readonly isRaw?: boolean;
}

const PATIENCE_MS = 15_000;

/** A program in a real pseudo-terminal, with a terminal emulator reading its screen. */
export class PseudoTerminal {
  readonly process: IPty;
  readonly emulator: xterm.Terminal;
  readonly startedAt: number;
  /** Every byte written so far. */
  output = '';
  /** As a shell would report it. */
  status: number | undefined;
  readonly #changes = new EventEmitter();

  constructor(launch: Launch) {
    const {command = process.execPath, args, env, columns = 80, rows = 24, isRaw} = launch;
    this.emulator = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
    const take = (data: string, then: () => void): void => {
      const done = (): void => {
        then();
        this.#changes.emit('change');
      };
      if (isRaw) done();
      else this.emulator.write(data, done);
    };
    this.startedAt = performance.now();
    this.process = spawn(command, [...args], {cols: columns, rows, env: {...BARE_ENVIRONMENT, ...env}});
    this.process.onData((data) =>
      take(data, () => {
        this.output += data;
      }),
    );
    this.process.onExit(({exitCode, signal}) =>
      take('', () => {
        this.status = signal ? 128 + signal : exitCode;
      }),
    );
  }

  get lines(): string[] {
    const {active} = this.emulator.buffer;
    return Array.from(
      {length: this.emulator.rows},
      (_, row) =>
        active
          .getLine(active.baseY + row)
          ?.translateToString(true)
          .trimEnd() ?? '',
    );
  }

  get screen(): string {
    return this.lines.join('\n');
  }

  type(keys: string): void {
    this.process.write(keys);
  }

  /** Types the keys, and resolves to the bytes that were written until they matched. */
  async press(keys: string, until: RegExp): Promise<string> {
    this.output = '';
    this.type(keys);
    await this.until(() => until.test(this.output));
    return this.output;
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  /** Resolves once the screen shows the text, or the condition holds, and no frame is half painted. */
  async until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const holds = (): boolean => {
      if (typeof wanted === 'function') return wanted();
      return typeof wanted === 'string' ? this.screen.includes(wanted) : wanted.test(this.screen);
    };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!holds() || this.emulator.modes.synchronizedOutputMode) {
      if (this.status !== undefined || signal.aborted)
        throw new Error(`Never saw ${wanted} on:\n${this.screen}`);
      await once(this.#changes, 'change', {signal}).catch(() => undefined);
    }
  }

  async exited(): Promise<number | undefined> {
    await this.until(() => this.status !== undefined);
    return this.status;
  }

  async close(): Promise<void> {
    // On Windows, node-pty refuses a signal's name, and always kills outright.
    if (this.status === undefined) this.process.kill(process.platform === 'win32' ? undefined : 'SIGKILL');
    while (this.status === undefined) await once(this.#changes, 'change');
  }
}
