const DATE_CHECK_MS = 1000;

export interface Background {
  /** Reads a little more of the history, and says whether that is finished. */
  readonly readOn: () => boolean;
  readonly hasRead: () => boolean;
  readonly isNewDay: () => boolean;
  readonly refresh: () => void;
}

/** Reads a long history between keys, and watches for midnight. Returns a function that stops both. */
export function workInBackground({readOn, hasRead, isNewDay, refresh}: Background): () => void {
  let turn = setImmediate(readBetweenKeys);
  let timer = setTimeout(mindTheDate, DATE_CHECK_MS).unref();

  function readBetweenKeys(): void {
    if (hasRead()) return;
    if (readOn()) refresh();
    else turn = setImmediate(readBetweenKeys);
  }

  // This checks the date every second, because a timer set for midnight would be late after a laptop has slept.
  function mindTheDate(): void {
    timer = setTimeout(mindTheDate, DATE_CHECK_MS).unref();
    if (hasRead() && isNewDay()) refresh();
  }

  return () => {
    clearImmediate(turn);
    clearTimeout(timer);
  };
}
