// Before release 2.0, a card was nine fixed rounds, scored in points. Such cards are read and never written.

export const OLD_CARD_ROUNDS = 9;

/** Says which old card a saved round belongs to. Attempts and slots count from 1. */
export interface OldCardMark {
  readonly code: string;
  readonly attempt: number;
  readonly slot: number;
  /** This is set if the card was opened on the date that its code names. */
  readonly daily?: true;
}

/** For each code, this holds the points of each slot of the first attempt. */
export type OldCards = Map<string, Map<number, number>>;

/** Adds a round to its card, and says whether the player had not seen its draw before. */
export function enterOldRound(cards: OldCards, {code, attempt, slot}: OldCardMark, points: number): boolean {
  const slots = cards.get(code) ?? new Map<number, number>();
  if (attempt > 1 || slots.has(slot)) return false;
  cards.set(code, slots.set(slot, points));
  return true;
}

export function finishedOldCards(cards: OldCards): number[] {
  return [...cards.values()]
    .filter(({size}) => size === OLD_CARD_ROUNDS)
    .map((slots) => [...slots.values()].reduce((total, points) => total + points));
}
