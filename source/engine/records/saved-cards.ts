import {isDate} from '../dates.js';
import {type CardMark, EMPTY_SLOTS, type Slots} from '../games/card.js';
import type {Round} from '../games/games.js';
import type {Entry} from './entry.js';
import type {Attempt} from './validity.js';

export interface SavedCard extends Omit<Attempt, 'isDaily'> {
  readonly slots: Slots;
  /** The slots whose entries came straight after one that has been lost. */
  readonly afterLosses: readonly number[];
}

/** Both are by code. */
export interface SavedCards {
  /** First attempts, in the order begun. */
  readonly cards: Map<string, SavedCard>;
  /** The latest practice at each. */
  readonly practiceCards: Map<string, SavedCard>;
}

const NEW_CARD = {slots: EMPTY_SLOTS, afterLosses: [], isOffDate: false, isReplayed: false, isSaved: true};

/** Whether the round took its slot. Two machines can fill one slot twice, and the first stands. */
export function enterSlot(
  saved: SavedCards,
  round: Round & Entry,
  mark: CardMark,
  followsLoss: boolean,
): boolean {
  const {code, attempt, slot, daily, replayed} = mark;
  const cards = attempt === 1 ? saved.cards : saved.practiceCards;
  const known = cards.get(code);
  const card: SavedCard = known && known.attempt >= attempt ? known : {...NEW_CARD, attempt};
  if (card.attempt !== attempt || card.slots[slot - 1]) return false;

  // Older releases marked no replay. One came after later rounds, as it may if a clock was set back, and also filled a loss.
  const fillsLoss = card.afterLosses.some((later) => later > slot);
  cards.set(code, {
    attempt,
    slots: card.slots.with(slot - 1, round),
    afterLosses: followsLoss ? [...card.afterLosses, slot] : card.afterLosses,
    isOffDate: slot === 1 ? !daily && isDate(code) : card.isOffDate,
    isReplayed: card.isReplayed || replayed === true || fillsLoss,
    isSaved: card.isSaved && !round.isUnsaved,
  });
  return true;
}
