import {once} from 'node:events';
import {Writable} from 'node:stream';
import {stopJob} from '../job-control.js';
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
  /** There are no pictures or charts, only words, as a screen reader needs. */
  readonly isPlain: boolean;
}

export interface LineConsole extends Style {
  /** Prints lines unchanged, so that a player's own text is never altered. */
  say(lines: readonly string[]): void;
  /** Prints lines that have art in them, and redraws the art in ASCII if that is needed. */
  draw(lines: readonly string[]): void;
  warn(lines: readonly string[]): void;
  /** Gives the answer, or nothing if the input has ended or nobody is reading the output. */
  ask(prompt: string): Promise<string | undefined>;
  /** Sets whether a terminal shows what is typed. */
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
    // Node can stop the echo only by putting the terminal in raw mode. We must then handle Backspace and Ctrl+C
    // ourselves.
    stream.setRawMode(isHidden);
    readerOf(stream).onSignal = isHidden ? raise : undefined;
  }

  function raise(signal: NodeJS.Signals): void {
    // Windows has no way to stop a job or to dump core.
    if (process.platform === 'win32' && signal !== 'SIGINT') return;
    setEcho(true);
    if (signal === 'SIGTSTP') stopJob(() => setEcho(false));
    // On Windows, `process.kill` ends the process without calling a handler. So it is used only if no handler is set.
    else setImmediate(() => process.emit(signal, signal) || process.kill(process.pid, signal));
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
      // A terminal echoes the Enter that ends an answer, so its prompt can stay on the line. In a pipe we end the
      // line ourselves, so that results start in the first column.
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

/**
 * Only a real pipe or file is waited for. A library caller may read their own stream only after the game, so it
 * might never drain.
 */
const isPipe = (output: Writable): boolean => 'fd' in output;
