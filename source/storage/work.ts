/** Reading a long history takes seconds, so it pauses every few milliseconds to let the game answer a key. */
export type Work<Result = void> = Generator<void, Result>;

const ITEMS_A_STEP = 500;

export function* inSteps<Item>(items: Iterable<Item>, handle: (item: Item) => void): Work {
  let count = 0;
  for (const item of items) {
    handle(item);
    if (++count % ITEMS_A_STEP === 0) yield;
  }
}

export function withoutPause<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
