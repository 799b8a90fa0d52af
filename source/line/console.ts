import {once} from 'node:events';
import {Writable} from 'node:stream';
import {toAscii} from '../text/layout/ascii.js';
import {type Input, readerOf} from './line-reader.js';

export interface Output {
  write(text: string): unknown;
}

export interface Streams {
  readonly input: () => Input;
  readonly output: Output;
  readonly errors: Output;
  readonly isAscii: boolean;
  readonly isPlain: boolean;
}

export interface Style {
  readonly width: number;
  readonly isAscii: boolean;
  /** Words alone, for a screen reader. */
  readonly isPlain: boolean;
}

export interface LineConsole extends Style {
  /** Word for word, so that a player's own text is never altered. */
  say(lines: readonly string[]): void;
  /** For lines with art in them, which is redrawn in ASCII if need be. */
  draw(lines: readonly string[]): void;
  warn(lines: readonly string[]): void;
  /** The answer, or nothing when the input has ended or nobody reads the output. */
  ask(prompt: string): Promise<string | undefined>;
  /** Whether a terminal shows what is typed. */
  setEcho(isOn: boolean): void;
  /** Ends a prompt's line if it is still open. */
  interrupt(): void;
}

const isTerminal = (stream: object): boolean => 'isTTY' in stream && stream.isTTY === true;

export function lineConsole({input, output, errors, isAscii, isPlain}: Streams): LineConsole {
  const columns = 'columns' in output && typeof output.columns === 'number' ? output.columns : 0;
  const say = (lines: readonly string[]): void => {
    if (lines.length > 0) output.write(`${lines.join('\n')}\n`);
  };
  let isPromptOpen = false;
  let isHidden = false;

  function setEcho(isOn: boolean): void {
    if (isHidden !== isOn) return;
    const stream = input();
    if (!isTerminal(stream) || !('setRawMode' in stream) || typeof stream.setRawMode !== 'function') return;
    isHidden = !isOn;
    // Node can only stop the echo by taking the terminal raw, which leaves its editing keys to us.
    stream.setRawMode(isHidden);
    readerOf(stream).onSignal = isHidden ? raise : undefined;
  }

  function raise(signal: NodeJS.Signals): void {
    // Windows has no way to stop a job or to dump core.
    if (process.platform === 'win32' && signal !== 'SIGINT') return;
    setEcho(true);
    process.kill(signal === 'SIGTSTP' ? 0 : process.pid, signal);
    if (signal === 'SIGTSTP') setEcho(false);
  }

  function interrupt(): void {
    if (isPromptOpen) output.write('\n');
    isPromptOpen = false;
  }

  return {
    width: Math.max(36, Math.min(78, columns || 78)),
    isAscii,
    isPlain,
    interrupt,
    setEcho,
    say,
    draw: (lines) => say(isAscii ? lines.map(toAscii) : lines),
    warn: (lines) => void errors.write(`${lines.join('\n')}\n`),
    async ask(prompt) {
      // Only a terminal echoes the Enter that ends the line. Elsewhere results would not start a line.
      isPromptOpen = isTerminal(input()) && isTerminal(output);
      output.write(isPromptOpen ? `${prompt} ` : `${prompt}\n`);
      const reader = readerOf(input());
      if (!(await hasReader(output))) return undefined;
      const answer = await reader.next();
      if (answer === undefined || isHidden) interrupt();
      isPromptOpen = false;
      return answer;
    },
  };
}

/** Waits for a slow reader, so that a long piped game does not pile up in memory. */
async function hasReader(output: Output): Promise<boolean> {
  if (!(output instanceof Writable)) return true;
  if (output.writableNeedDrain && isPipe(output)) await once(output, 'drain').catch(() => undefined);
  return output.errored === null && !output.destroyed;
}

/** A caller's own stream may be read only after the game, and so never drain. */
const isPipe = (output: Writable): boolean => 'fd' in output;
