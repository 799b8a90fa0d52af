// A terminal never says that a key has come up. A held key is one press, a pause, and then a quick run.

/** The slowest usual repeat is macOS's, at 90 ms. Fingers are slower than this. */
export const REPEAT_GAP_MS = 100;
/** The longest usual pause before the repeats begin. */
const REPEAT_DELAY_MS = 1100;
/** Keys closer than this came in one burst, from a script or from typing ahead. */
const BURST_GAP_MS = 10;
/** A burst may have an Enter to answer, one to skip and one to flip. */
const LONGEST_TYPED_RUN = 3;

/** Presses of one key in quick succession. */
interface Run {
  /** Whether the key was also pressed a moment before, so that even the first of these may be a repeat. */
  readonly follows: boolean;
  length: number;
  lastAt: number;
  isHeld: boolean;
}

export interface Press {
  readonly key: string;
  readonly run?: Run;
  readonly isFirst?: boolean;
}

/** Tells a key's repeats from presses. The first repeat looks like a press until the second one comes. */
export class HeldKeys {
  readonly #runs = new Map<string, Run>();
  #latest: Run | undefined;

  note(key: string, at: number): Press {
    const before = this.#runs.get(key);
    const gap = at - (before?.lastAt ?? Number.NEGATIVE_INFINITY);
    const isFirst = !before || gap >= REPEAT_GAP_MS || (before !== this.#latest && !before.isHeld);
    const run = isFirst
      ? {follows: gap < REPEAT_DELAY_MS && gap >= REPEAT_GAP_MS, length: 0, lastAt: at, isHeld: false}
      : before;
    run.length += 1;
    run.lastAt = at;
    run.isHeld ||=
      run.length > LONGEST_TYPED_RUN || (!isFirst && gap >= BURST_GAP_MS && (run.follows || run.length > 2));
    if (key.length === 1) this.#runs.set(key, run);
    this.#latest = run;
    return {key, run, isFirst};
  }

  judge({run, isFirst}: Press, now: number): 'press' | 'repeat' | 'too-soon' {
    if (!run || (isFirst && !run.follows)) return 'press';
    if (run.isHeld) return 'repeat';
    return run === this.#latest && now - run.lastAt < REPEAT_GAP_MS ? 'too-soon' : 'press';
  }
}
