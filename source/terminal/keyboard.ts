import {EventEmitter} from 'node:events';
import {KEY, KeyDecoder, MOST_TYPED_AHEAD} from './keys.js';

/**
 * A terminal never reports that a key was released. So a key that comes again sooner than this is taken to be
 * held down, or to have bounced.
 */
const REPEAT_MS = 150;

/** A held key repeats for the first time after a longer wait, which no system makes longer than this by default. */
const FIRST_REPEAT_MS = 1000;

interface Press {
  readonly key: string;
  readonly isRepeat: boolean;
  /** It may be the first repeat of a held key, which only the next key can tell. */
  readonly mayBeHeld?: boolean;
}

/**
 * Ink reads from this in place of stdin. By itself, Ink gives a whole burst of keys to the listeners of a single
 * render, so the later keys meet stale state. This class emits one `key` at a time, and waits for React to catch
 * up before the next. Ink's widgets hear only the keys that are given to `passOn`.
 */
export class Keyboard extends EventEmitter {
  readonly isTTY = true;
  /** Says whether the key that is being handled now is a repeat of the one before. */
  isRepeat = false;
  mayBeHeld = false;
  readonly #decoder = new KeyDecoder();
  #last = {key: '', at: 0};
  readonly #waiting: Press[] = [];
  #passedOn: string | null = null;
  #isReady = false;
  #isWaitingToSee = false;
  #timer: NodeJS.Timeout | undefined;

  get isIdle(): boolean {
    return this.#isReady && this.#waiting.length === 0;
  }

  readonly feed = (chunk: Uint8Array | string): void => {
    clearTimeout(this.#timer);
    this.#enqueue(this.#decoder.push(chunk));
    const {patience} = this.#decoder;
    if (patience === undefined) return;
    // When the program has been busy, timers fire before waiting input is read. So we let one more read happen
    // before giving up on the rest of the sequence.
    const timer = setTimeout(() => {
      setImmediate(() => this.#timer === timer && this.#enqueue(this.#decoder.flush()));
    }, patience);
    this.#timer = timer;
  };

  readonly ready = (): void => {
    // The next key is released outside React's effect, or React would take a long burst for an endless loop of
    // updates.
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

  /** Puts a key back at the front of the queue, so that it is handled again after the next render. */
  putBack(key: string): void {
    this.#waiting.unshift({key, isRepeat: this.isRepeat});
  }

  /** Handles a key that `mayBeHeld` again, once there has been time to see whether it repeats. */
  waitAndSee(key: string): void {
    this.#isWaitingToSee = true;
    setTimeout(() => {
      const [next] = this.#waiting;
      this.#waiting.unshift({key, isRepeat: next?.key === key && next.isRepeat});
      this.#isWaitingToSee = false;
      this.#release();
    }, REPEAT_MS);
  }

  #enqueue(keys: readonly string[]): void {
    this.#timer = undefined;
    const at = performance.now();
    for (const key of keys) {
      // Ctrl+C and Ctrl+Z wait behind what was typed, but they throw a flood away, as a terminal's own do.
      if ((key === KEY.interrupt || key === KEY.suspend) && this.#waiting.length > MOST_TYPED_AHEAD)
        this.#waiting.length = 0;
      const since = key === this.#last.key ? at - this.#last.at : Number.POSITIVE_INFINITY;
      this.#waiting.push({key, isRepeat: since < REPEAT_MS, mayBeHeld: since < FIRST_REPEAT_MS});
      this.#last = {key, at};
    }
    this.#release();
  }

  #release(): void {
    const press = this.#isReady && !this.#isWaitingToSee && this.#waiting.shift();
    if (!press) return;
    this.#isReady = false;
    this.isRepeat = press.isRepeat;
    this.mayBeHeld = press.mayBeHeld === true;
    this.emit('key', press.key);
  }

  read(): string | null {
    const key = this.#passedOn;
    this.#passedOn = null;
    return key;
  }

  // Ink calls these methods on its stdin. They do nothing, because modes.ts alone sets the real terminal's modes.
  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}
