import type {DuelRules} from './duels/duel.js';
import type {Rung} from './duels/roster.js';

export type DuelOpponent = 'random' | 'mind-reader' | 'friend';

/** The parts of a duel that have been chosen so far. The player is asked for the rest. */
export interface DuelChoices {
  readonly rules?: DuelRules;
  readonly opponent?: DuelOpponent;
  readonly friend?: string;
  readonly to?: number;
}

/** A destination is somewhere that the player asked to go. A card or a Stranger without a code is today's. */
export type Destination =
  | {readonly kind: 'menu'}
  | {readonly kind: 'duel'; readonly choices: DuelChoices}
  | {readonly kind: 'ladder'; readonly rules: DuelRules; readonly opponent?: Rung}
  | {readonly kind: 'card' | 'stranger'; readonly code?: string};

/**
 * Says whose name is being asked for: the first player's, the next player's, a new one for a player, or a
 * friend's.
 */
export type NameRequest =
  | {readonly kind: 'first' | 'next'}
  | {readonly kind: 'rename'; readonly name: string}
  | {readonly kind: 'friend'; readonly choices: DuelChoices};
