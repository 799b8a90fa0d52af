import {EventEmitter} from 'node:events';
import {KeyDecoder} from './keys.js';

/** A terminal never says that a key has come up. One that comes again sooner than this is held, or has bounced. */
const REPEAT_MS = 150;

interface Press {
  readonly key: string;
  readonly isRepeat: boolean;
}

/**
 * Stands in for stdin. Ink hands a whole read to every listener of one render, so keys have many owners and
 * the later ones of a burst meet stale state. This emits one `key` at a time, the next only when told that
 * React has caught up, and Ink hears just those that are passed on to it.
 */
export class Keyboard extends EventEmitter {
  readonly isTTY = true;
  /** Of the key that is being dealt with. */
  isRepeat = false;
  readonly #decoder = new KeyDecoder();
  #last = {key: '', at: 0};
  readonly #waiting: Press[] = [];
  #passedOn: string | null = null;
  #isReady = false;
  #timer: NodeJS.Timeout | undefined;

  get isIdle(): boolean {
    return this.#isReady && this.#waiting.length === 0;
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

  /** Gives a key to the Ink widgets on screen. */
  passOn(key: string): void {
    this.#passedOn = key;
    this.emit('readable');
  }

  /** Has a key come again, to meet the next render. */
  putBack(key: string): void {
    this.#waiting.unshift({key, isRepeat: this.isRepeat});
  }

  #enqueue(keys: readonly string[]): void {
    this.#timer = undefined;
    const at = performance.now();
    for (const key of keys) {
      this.#waiting.push({key, isRepeat: key === this.#last.key && at - this.#last.at < REPEAT_MS});
      this.#last = {key, at};
    }
    this.#release();
  }

  #release(): void {
    const press = this.#isReady && this.#waiting.shift();
    if (!press) return;
    this.#isReady = false;
    this.isRepeat = press.isRepeat;
    this.emit('key', press.key);
  }

  read(): string | null {
    const key = this.#passedOn;
    this.#passedOn = null;
    return key;
  }

  // Ink calls these on its stdin, but the real terminal's modes are not its to set.
  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}
