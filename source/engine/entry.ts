import type {CardMark} from './cards/card.js';
import type {DuelRound} from './duels/duel.js';
import type {Round} from './games/games.js';
import type {Docking} from './score.js';

export type Activity = {readonly kind: 'visit'} | (Round & {readonly card?: CardMark}) | Docking | DuelRound;

/** One thing that the room remembers. Outcomes only: points and statistics are derived. */
export type Entry = Activity & {
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly at: number;
};
