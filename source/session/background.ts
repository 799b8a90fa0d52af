const DATE_CHECK_MS = 1000;

export interface Background {
  /** Reads a little more of the history, and says whether all of it has now been read. */
  readonly readOn: () => boolean;
  /** Says whether the screen is waiting for the history, or still shows yesterday. */
  readonly isStale: () => boolean;
  readonly refresh: () => void;
}

/** Reads a long history between keys, and then watches for midnight. Returns a function that stops it. */
export function workInBackground({readOn, isStale, refresh}: Background): () => void {
  let timer: NodeJS.Timeout | undefined;
  let turn = setImmediate(readBetweenKeys);

  function readBetweenKeys(): void {
    if (readOn()) mindTheDate();
    else turn = setImmediate(readBetweenKeys);
  }

  // This checks the date every second, because a timer set for midnight would be late after a laptop has slept.
  function mindTheDate(): void {
    timer = setTimeout(mindTheDate, DATE_CHECK_MS).unref();
    if (isStale()) refresh();
  }

  return () => {
    clearImmediate(turn);
    clearTimeout(timer);
  };
}
