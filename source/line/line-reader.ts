import {isAscii} from 'node:buffer';
import {Readable} from 'node:stream';
import {getBOMEncoding} from '@exodus/bytes/encoding-lite.js';
import {LONGEST_LINE} from '../engine/input/answers.js';

export type Input = AsyncIterable<string | Uint8Array>;

/**
 * This much of a long line is kept. It is enough for the engine to see that the line is too long, even if every
 * character takes two UTF-16 units.
 */
const MOST_KEPT = 2 * LONGEST_LINE + 2;

/**
 * One read can hold thousands of lines, and Node handles a signal only between turns of the event loop. So we
 * pause after this many.
 */
const LINES_A_TURN = 64;

const SIGNAL_KEYS: Readonly<Record<string, NodeJS.Signals>> = {
  '\x03': 'SIGINT',
  '\x1a': 'SIGTSTP',
  '\x1c': 'SIGQUIT',
};

const readers = new WeakMap<Input, LineReader>();

/** Each stream has one reader, or the lines that one call read ahead would be lost to the next call. */
export function readerOf(input: Input): LineReader {
  const reader = readers.get(input) ?? new LineReader(input instanceof Readable ? input : streamOf(input));
  readers.set(input, reader);
  return reader;
}

/** A `readline` interface gives lines without their endings, where anything else gives chunks. */
function streamOf(input: Input): Readable {
  if (!('question' in input)) return Readable.from(input);
  // A `readline` iterator misses the lines that were read before it was made, so it is made at once. It never ends
  // if the interface was already closed.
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
  /**
   * It is set while the terminal is in raw mode, when the reader itself must turn keys such as Ctrl+C into
   * signals.
   */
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

  /** Gives the next line without its line break, or nothing at the end of input. Calls that overlap take turns. */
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
      // Paused standard input normally lets the process end, but Node misses a pause that happens during a read. So
      // the event is sent again.
      setImmediate(() => stream.isPaused() && stream.emit('pause'));
      resolve(chunk);
    };
    const end = (): void => settle();
    stream.on('data', settle).on('end', end).on('close', end).on('error', end).resume();
  });
}
