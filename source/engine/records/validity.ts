// Whether an attempt at a card or a Stranger counts. Results, share texts and leaderboards all ask here.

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
