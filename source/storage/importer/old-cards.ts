import {pointsOf} from '../../engine/games/games.js';
import {fold} from '../../engine/input/plain-text.js';
import {sum} from '../../engine/lists.js';
import type {OldRound, Slot} from './old-format.js';

// In versions 1 to 3, a card is nine fixed rounds, scored in points.

export const ROUNDS_A_CARD = 9;

/** For each player and each code, this holds the points of each slot of the first attempt. */
export type OldCards = Map<string, Map<string, Map<number, number>>>;

/**
 * Adds a round to its card, and gives the card's points if that finishes it. If two machines filled the same slot,
 * the earlier round stands, and the later is a repeat.
 */
export function fillSlot(
  cards: OldCards,
  round: OldRound,
  {code, attempt, slot}: Slot,
): {isPractice: boolean; points?: number} {
  const player = fold(round.name);
  const byCode = cards.get(player) ?? new Map<string, Map<number, number>>();
  const slots = byCode.get(code) ?? new Map<number, number>();
  if (attempt > 1 || slots.has(slot)) return {isPractice: true};
  if (slots.size === 0) cards.set(player, byCode.set(code, slots));
  slots.set(slot, pointsOf(round));
  return {isPractice: false, points: slots.size === ROUNDS_A_CARD ? sum([...slots.values()]) : undefined};
}
