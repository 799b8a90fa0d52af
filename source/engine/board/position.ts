export const TURNS = 9;
export const MOST_RETRIES = 3;

/** A position is all that matters for the rest of a card. */
export interface Position {
  /** Counts the turns that are over. */
  readonly turn: number;
  readonly square: number;
  readonly retries: number;
}

export const START: Position = {turn: 0, square: 0, retries: 1};

/** Keeping a miss earns a retry, as long as there is room to hold it. */
export function retriesAfterKeeping(retries: number): number {
  return Math.min(MOST_RETRIES, retries + 1);
}
