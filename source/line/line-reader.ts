import {isAscii} from 'node:buffer';
import {Readable} from 'node:stream';
import {getBOMEncoding} from '@exodus/bytes/encoding-lite.js';
import {LONGEST_LINE} from '../engine/input/answers.js';

export type Input = AsyncIterable<string | Uint8Array>;

/** Enough of a long line for the engine to see that it is too long, even in characters of two units. */
const MOST_KEPT = 2 * LONGEST_LINE + 2;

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
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #opening = Buffer.alloc(0);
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
        const last = this.#partial + (this.#decoder?.decode() ?? '');
        this.#partial = '';
        return last || undefined;
      }
      const typed = typeof chunk === 'string' ? chunk : this.#decode(chunk);
      if (this.onSignal && typed === '\x04' && this.#partial === '') return undefined;
      this.#split(this.onSignal ? this.#edit(typed, this.onSignal) : typed);
    }
    if (++this.#taken % LINES_A_TURN === 0) await new Promise(setImmediate);
    return this.#lines[this.#taken - 1];
  }

  #decode(bytes: Uint8Array): string {
    if (this.#decoder) return this.#decoder.decode(bytes, {stream: true});
    this.#opening = Buffer.concat([this.#opening, bytes]);
    // A byte-order mark may be split between reads, but a lone Enter must not wait for more.
    if (this.#opening.length < 2 && !isAscii(this.#opening)) return '';
    this.#decoder = new TextDecoder(getBOMEncoding(this.#opening) ?? 'utf-8');
    return this.#decode(this.#opening);
  }

  #edit(typed: string, onSignal: (signal: NodeJS.Signals) => void): string {
    let text = this.#partial;
    this.#partial = '';
    for (const key of typed) {
      const signal = SIGNAL_KEYS[key];
      if (signal) onSignal(signal);
      else if (key === '\x7f' || key === '\b') text = text.replace(/.$/u, '');
      else if (key === '\x15' || key === '\x17') text = text.replace(/[^\r\n]*$/, '');
      else text += key;
    }
    return text;
  }

  #split(typed: string): void {
    if (typed === '') return;
    const fresh = this.#endedInReturn ? typed.replace(/^\n/, '') : typed;
    this.#endedInReturn = typed.endsWith('\r');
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
