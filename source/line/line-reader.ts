import {Readable} from 'node:stream';
import {decodeText} from '../decode-text.js';
import {LONGEST_LINE} from '../engine/input/answers.js';
import {InputDecoder} from './input-decoder.js';

export type Input = AsyncIterable<string | Uint8Array>;

/** Enough of a long line for the engine to see that it is too long, even in four-byte characters. */
const MOST_KEPT = 4 * LONGEST_LINE + 4;

/** A read can hold thousands of lines, and a signal is only heard between turns of the event loop. */
const LINES_A_TURN = 64;

const SIGNAL_KEYS: Readonly<Record<string, NodeJS.Signals>> = {
  '\x03': 'SIGINT',
  '\x1a': 'SIGTSTP',
  '\x1c': 'SIGQUIT',
};

const readers = new WeakMap<Input, LineReader>();

/** One reader for each stream, or lines read ahead by one call would be lost to the next. */
export function readerOf(input: Input): LineReader {
  const reader = readers.get(input) ?? new LineReader(input instanceof Readable ? input : streamOf(input));
  readers.set(input, reader);
  return reader;
}

/** A `readline` interface gives lines without their endings, where anything else gives chunks. */
function streamOf(input: Input): Readable {
  if (!('question' in input)) return Readable.from(input);
  // Its iterator misses whatever was read before it was made, and never ends if it was closed by then.
  if ('closed' in input && input.closed) return Readable.from([]);
  const lines = {[Symbol.asyncIterator]: () => iterator};
  const iterator = input[Symbol.asyncIterator]();
  return Readable.from(
    (async function* (): AsyncGenerator<string> {
      for await (const line of lines) yield `${line}\n`;
    })(),
  );
}

/** Unlike `readline`, this never holds a long line whole, and lets the process end between questions. */
export class LineReader {
  /** Set while the terminal is raw, when this has to do what the terminal would with its special keys. */
  onSignal: ((signal: NodeJS.Signals) => void) | undefined;
  readonly #stream: Readable;
  readonly #decoder = new InputDecoder();
  #lines: string[] = [];
  #taken = 0;
  #partial = '';
  #endedInReturn = false;
  #failure: unknown;
  #lastCall: Promise<unknown> = Promise.resolve();

  constructor(stream: Readable) {
    this.#stream = stream;
    // A stream can fail between questions too, and an error that nobody hears ends the process.
    stream.on('error', (error) => {
      this.#failure ??= error;
    });
  }

  /** The next line without its ending, or nothing at the end of input. Calls that overlap take turns. */
  next(): Promise<string | undefined> {
    const line = this.#lastCall.then(() => this.#read());
    this.#lastCall = line.catch(() => undefined);
    return line;
  }

  async #read(): Promise<string | undefined> {
    while (this.#taken === this.#lines.length) {
      const chunk = await nextChunk(this.#stream);
      if (chunk === undefined) {
        const failure = this.#failure ?? this.#stream.errored;
        if (failure) throw failure;
        const last = this.#partial + this.#decoder.end();
        this.#partial = '';
        return decodeText(last) || undefined;
      }
      const bytes = this.#decoder.write(chunk);
      if (this.onSignal && bytes === '\x04' && this.#partial === '') return undefined;
      this.#split(this.onSignal ? this.#edit(bytes, this.onSignal) : bytes);
    }
    if (++this.#taken % LINES_A_TURN === 0) await new Promise(setImmediate);
    return decodeText(this.#lines[this.#taken - 1] ?? '');
  }

  #edit(bytes: string, onSignal: (signal: NodeJS.Signals) => void): string {
    let text = this.#partial;
    this.#partial = '';
    for (const byte of bytes) {
      const signal = SIGNAL_KEYS[byte];
      if (signal) onSignal(signal);
      else if (byte === '\x7f' || byte === '\b') text = text.replace(/[^\r\n\x80-\xbf][\x80-\xbf]*$/, '');
      else if (byte === '\x15' || byte === '\x17') text = text.replace(/[^\r\n]*$/, '');
      else text += byte;
    }
    return text;
  }

  #split(bytes: string): void {
    if (bytes === '') return;
    const fresh = this.#endedInReturn ? bytes.replace(/^\n/, '') : bytes;
    this.#endedInReturn = bytes.endsWith('\r');
    this.#lines = (this.#partial + fresh).split(/\r\n|[\r\n]/).map((line) => line.slice(0, MOST_KEPT));
    this.#partial = this.#lines.pop() ?? '';
    this.#taken = 0;
  }
}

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
