import type {CardMark} from './card.js';
import type {DuelRound} from './duel.js';
import type {Round} from './round.js';
import type {Docking} from './score.js';

export type Deed = {readonly kind: 'visit'} | (Round & {readonly card?: CardMark}) | Docking | DuelRound;

/** One thing that the room remembers. Outcomes only: points and statistics are derived. */
export type Entry = Deed & {
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly at: number;
};
