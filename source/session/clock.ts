/** A clock that goes back by more than this was wrong before, and has just been put right. */
const LONGEST_SETBACK_MS = 86_400_000;

/** The history is ordered by time, so a small correction of the clock must not reorder a session's entries. */
export function steadyClock(now: () => Date): () => number {
  let time = 0;
  return () => {
    const clock = now().getTime();
    time = time - clock > LONGEST_SETBACK_MS ? clock : Math.max(time, clock);
    return time;
  };
}
