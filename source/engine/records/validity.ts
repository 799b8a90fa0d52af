// Whether an attempt at a card or a Stranger counts. Results, share texts and leaderboards all ask here.

export interface Attempt {
  /** Attempts count from 1. Later ones are practice, because the player already knows the draws. */
  readonly attempt: number;
  /** It was opened on the date that its code names. */
  readonly isDaily: boolean;
  /** A dated card that was begun on some other day, or a Stranger that is not played on its own. */
  readonly isOffDate: boolean;
  /** One of its rounds was lost to damage and played again. */
  readonly isReplayed: boolean;
  readonly isSaved: boolean;
}

/** An attempt either counts, or has one of these reasons why it does not. */
export type Validity = 'counts' | 'practice' | 'off-date' | 'replayed' | 'unsaved';

export function validityOf({attempt, isOffDate, isReplayed, isSaved}: Omit<Attempt, 'isDaily'>): Validity {
  if (attempt > 1) return 'practice';
  if (isOffDate) return 'off-date';
  if (isReplayed) return 'replayed';
  return isSaved ? 'counts' : 'unsaved';
}
