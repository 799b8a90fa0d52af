// Whether an attempt counts, and who ranks where. Cards, share texts and leaderboards all ask here.

export interface Attempt {
  /** From 1. Later ones meet draws that are already known. */
  readonly attempt: number;
  /** Whether its code was the date when it was opened. */
  readonly isDaily: boolean;
  /** A dated card that was begun on some other day, or a Stranger that is not played on its own. */
  readonly isOffDate: boolean;
  /** One of its rounds was lost to damage and played again. */
  readonly isReplayed: boolean;
  readonly isSaved: boolean;
}

/** Either `counts`, or why it does not. */
export type Validity = 'counts' | 'practice' | 'off-date' | 'replayed' | 'unsaved';

export function validityOf({attempt, isOffDate, isReplayed, isSaved}: Omit<Attempt, 'isDaily'>): Validity {
  if (attempt > 1) return 'practice';
  if (isOffDate) return 'off-date';
  if (isReplayed) return 'replayed';
  return isSaved ? 'counts' : 'unsaved';
}

export interface Standing {
  readonly name: string;
  readonly points: number;
}

export interface Rank {
  /** Equal scores share a rank. */
  readonly rank: number;
  readonly isTied: boolean;
}

/** Best first. Ties go by name. */
export function ranked<Result extends Standing>(results: readonly Result[]): (Result & Rank)[] {
  const sorted = results.toSorted(
    (one, other) => other.points - one.points || (one.name < other.name ? -1 : Number(one.name > other.name)),
  );
  let rank = 0;
  return sorted.map((result, index) => {
    const [before, after] = [sorted[index - 1]?.points, sorted[index + 1]?.points];
    if (result.points !== before) rank = index + 1;
    return {...result, rank, isTied: result.points === before || result.points === after};
  });
}
