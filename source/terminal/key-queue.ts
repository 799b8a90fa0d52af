import {EventEmitter} from 'node:events';
import {KeyDecoder} from './keys.js';

/**
 * Stands in for stdin. Ink hands a whole read to the handlers of one render, so the later keys of a burst
 * meet stale state. This releases one key, and the next only when told that React has caught up.
 */
export class KeyQueue extends EventEmitter {
  readonly isTTY = true;
  readonly #decoder = new KeyDecoder();
  readonly #intercept: (key: string) => boolean;
  readonly #waiting: string[] = [];
  #released: string | null = null;
  #isReady = false;
  #timer: NodeJS.Timeout | undefined;

  /** `intercept` sees each key in its turn, and returns true to keep it from Ink. */
  constructor(intercept: (key: string) => boolean) {
    super();
    this.#intercept = intercept;
  }

  readonly feed = (chunk: Uint8Array | string): void => {
    clearTimeout(this.#timer);
    this.#enqueue(this.#decoder.push(chunk));
    const {patience} = this.#decoder;
    if (patience === undefined) return;
    // After a busy spell timers fire before reads, so look once more for the rest of the sequence.
    const timer = setTimeout(() => {
      setImmediate(() => this.#timer === timer && this.#enqueue(this.#decoder.flush()));
    }, patience);
    this.#timer = timer;
  };

  readonly ready = (): void => {
    // Leave React's effect first, or a long burst would count as an endless chain of updates.
    queueMicrotask(() => {
      this.#isReady = true;
      this.#release();
    });
  };

  #enqueue(keys: readonly string[]): void {
    this.#timer = undefined;
    for (const key of keys) this.#waiting.push(key);
    this.#release();
  }

  #release(): void {
    while (this.#isReady) {
      const key = this.#waiting.shift();
      if (key === undefined) return;
      if (this.#intercept(key)) continue;
      this.#isReady = false;
      this.#released = key;
      this.emit('readable');
    }
  }

  read(): string | null {
    const key = this.#released;
    this.#released = null;
    return key;
  }

  // Ink calls these on its stdin, but the real terminal's modes are not its to set.
  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}
