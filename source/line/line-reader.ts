import {Readable} from 'node:stream';
import {StringDecoder} from 'node:string_decoder';
import {LONGEST_LINE} from '../engine/answers.js';

export type Input = AsyncIterable<string | Uint8Array>;

/** Enough of a long line for the engine to see that it is too long, even in two-unit characters. */
const MOST_KEPT = 2 * LONGEST_LINE + 2;

/** A read can hold thousands of lines, and a signal is only heard between turns of the event loop. */
const LINES_A_TURN = 64;

const readers = new WeakMap<Input, LineReader>();

/** One reader for each stream, or lines read ahead by one call would be lost to the next. */
export function readerOf(input: Input): LineReader {
  const reader =
    readers.get(input) ?? new LineReader(input instanceof Readable ? input : Readable.from(input));
  readers.set(input, reader);
  return reader;
}

/** Unlike `readline`, this never holds a long line whole, and lets the process end between questions. */
export class LineReader {
  readonly #stream: Readable;
  readonly #decoder = new StringDecoder('utf8');
  #lines: string[] = [];
  #taken = 0;
  #partial = '';
  #endedInReturn = false;

  constructor(stream: Readable) {
    this.#stream = stream;
  }

  /** The next line without its ending, or nothing at the end of input. */
  async next(): Promise<string | undefined> {
    while (this.#taken === this.#lines.length) {
      const chunk = await nextChunk(this.#stream);
      if (chunk === undefined) {
        const last = this.#partial + this.#decoder.end();
        this.#partial = '';
        return last || undefined;
      }
      this.#split(typeof chunk === 'string' ? chunk : this.#decoder.write(chunk));
    }
    if (++this.#taken % LINES_A_TURN === 0) await new Promise(setImmediate);
    return this.#lines[this.#taken - 1];
  }

  #split(text: string): void {
    const fresh = this.#endedInReturn ? text.replace(/^\n/, '') : text;
    this.#endedInReturn = text.endsWith('\r');
    this.#lines = (this.#partial + fresh).split(/\r\n|[\r\n]/).map((line) => line.slice(0, MOST_KEPT));
    this.#partial = this.#lines.pop() ?? '';
    this.#taken = 0;
  }
}

/** A stream that fails, as a terminal does when it hangs up, has ended. */
function nextChunk(stream: Readable): Promise<string | Uint8Array | undefined> {
  if (!stream.readable) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const settle = (chunk?: string | Uint8Array): void => {
      stream.pause().off('data', settle).off('end', end).off('close', end).off('error', end);
      // Standard input lets the process end once it is paused, but not if that happens during a read.
      setImmediate(() => stream.isPaused() && stream.emit('pause'));
      resolve(chunk);
    };
    const end = (): void => settle();
    stream.on('data', settle).on('end', end).on('close', end).on('error', end).resume();
  });
}
