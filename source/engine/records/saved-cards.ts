import {isDate} from '../dates.js';
import {type CardMark, EMPTY_SLOTS, type Slots} from '../games/card.js';
import type {Round} from '../games/games.js';
import type {Entry} from './entry.js';
import type {Attempt} from './validity.js';
import {savedOffDate} from './validity.js';

export interface SavedCard extends Omit<Attempt, 'isDaily'> {
  readonly slots: Slots;
  /** For each slot listed here, the record that its session wrote just before it is missing from the file. */
  readonly slotsAfterMissingRecord: readonly number[];
}

/** Both maps have the card's code as their key. */
export interface SavedCards {
  /** These are first attempts, in the order in which they were begun. */
  readonly cards: Map<string, SavedCard>;
  /** This holds the latest practice attempt at each card. */
  readonly practiceCards: Map<string, SavedCard>;
}

const NEW_CARD = {
  slots: EMPTY_SLOTS,
  slotsAfterMissingRecord: [],
  offDate: undefined,
  isReplayed: false,
  isSaved: true,
};

/**
 * Adds a round to its card, and says whether its slot was still empty. If two machines filled the same slot, the
 * earlier round stands.
 */
export function enterSlot(
  saved: SavedCards,
  round: Round & Entry,
  mark: CardMark,
  followsMissingRecord: boolean,
): boolean {
  const {code, attempt, slot, daily, replayed} = mark;
  const cards = attempt === 1 ? saved.cards : saved.practiceCards;
  const known = cards.get(code);
  const card: SavedCard = known && known.attempt >= attempt ? known : {...NEW_CARD, attempt};
  if (card.attempt !== attempt || card.slots[slot - 1]) return false;

  // Older records have no `replayed` mark, so a replay has to be recognised. It is a round that arrives after a
  // later round of the same card. A clock that was set back looks the same, so we also require that a record is
  // missing just before that later round.
  const replacesMissingRecord = card.slotsAfterMissingRecord.some((later) => later > slot);
  cards.set(code, {
    attempt,
    slots: card.slots.with(slot - 1, round),
    slotsAfterMissingRecord: followsMissingRecord
      ? [...card.slotsAfterMissingRecord, slot]
      : card.slotsAfterMissingRecord,
    offDate: slot === 1 && !daily && isDate(code) ? savedOffDate(code, round.at) : card.offDate,
    isReplayed: card.isReplayed || replayed === true || replacesMissingRecord,
    isSaved: card.isSaved && !round.isUnsaved,
  });
  return true;
}
