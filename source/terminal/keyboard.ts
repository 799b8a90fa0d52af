import {EventEmitter} from 'node:events';
import {HeldKeys, type Press, REPEAT_GAP_MS} from './held-keys.js';
import {KeyDecoder} from './keys.js';

/**
 * Stands in for stdin. Ink hands a whole read to every listener of one render, so keys have many owners and
 * the later ones of a burst meet stale state. This emits one `key` at a time, the next only when told that
 * React has caught up, and Ink hears just those that are passed on to it.
 */
export class Keyboard extends EventEmitter {
  readonly isTTY = true;
  readonly #decoder = new KeyDecoder();
  readonly #heldKeys = new HeldKeys();
  readonly #mustNotRepeat: (key: string) => boolean;
  readonly #waiting: Press[] = [];
  #passedOn: string | null = null;
  #isReady = false;
  #timer: NodeJS.Timeout | undefined;

  /** `mustNotRepeat` is asked of each key in its turn. If so, holding the key is one press. */
  constructor(mustNotRepeat = (_key: string): boolean => false) {
    super();
    this.#mustNotRepeat = mustNotRepeat;
  }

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
    this.#waiting.unshift({key});
  }

  #enqueue(keys: readonly string[]): void {
    this.#timer = undefined;
    for (const key of keys) this.#waiting.push(this.#heldKeys.note(key, performance.now()));
    this.#release();
  }

  #release(): void {
    for (let [press] = this.#waiting; press && this.#isReady; [press] = this.#waiting) {
      const verdict = this.#mustNotRepeat(press.key)
        ? this.#heldKeys.judge(press, performance.now())
        : 'press';
      if (verdict === 'too-soon') {
        setTimeout(() => setImmediate(() => this.#release()), REPEAT_GAP_MS / 4);
        return;
      }
      this.#waiting.shift();
      if (verdict === 'repeat') continue;
      this.#isReady = false;
      this.emit('key', press.key);
    }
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
