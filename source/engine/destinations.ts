import type {DuelRules} from './duels/duel.js';
import type {Rung} from './duels/roster.js';

export type DuelOpponent = 'random' | 'mind-reader' | 'friend';

/** As much of a duel as has been chosen so far. */
export interface DuelChoices {
  readonly rules?: DuelRules;
  readonly opponent?: DuelOpponent;
  readonly friend?: string;
  readonly to?: number;
}

/** Where the player is headed. A card or a Stranger without a code is today's. */
export type Destination =
  | {readonly kind: 'menu'}
  | {readonly kind: 'duel'; readonly choices: DuelChoices}
  | {readonly kind: 'ladder'; readonly rules: DuelRules; readonly opponent?: Rung}
  | {readonly kind: 'card' | 'stranger'; readonly code?: string};

/** Whose name is wanted: the first player's, the next one's, a new one for a player, or a friend's for a duel. */
export type NameRequest =
  | {readonly kind: 'first' | 'next'}
  | {readonly kind: 'rename'; readonly name: string}
  | {readonly kind: 'friend'; readonly choices: DuelChoices};
