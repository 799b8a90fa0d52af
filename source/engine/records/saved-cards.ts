import type {Card} from '../board/card.js';
import type {Deal} from '../board/dealer.js';
import {notationOf} from '../board/notation.js';
import {betterCard, type CardSummary} from '../board/review.js';
import {type AttemptSnapshot, enterAttempt, type SavedAttempt} from './attempt.js';

/**
 * Every saved step of a card carries one of these. It is all that is needed to resume the card, so a damaged record
 * spoils no later one.
 */
export interface CardSnapshot extends Deal, Pick<Card, 'id'> {
  readonly attempt?: AttemptSnapshot;
  /** Every step so far, as board/notation.ts writes them. */
  readonly notation: string;
  /** Counts the turns that are over. */
  readonly turns: number;
}

/** A finished card is saved as one of these. One that cannot be replayed has no snapshot. */
export interface FinishedCard extends CardSummary {
  readonly kind: 'card';
  readonly card?: CardSnapshot;
}

export interface SavedCard extends SavedAttempt<CardSummary> {
  readonly card: CardSnapshot;
}

export interface SavedCards {
  /** First attempts, by code. */
  readonly cards: Map<string, SavedCard>;
  /** The room's cards in the order in which they were played, each as far as it had got by then. */
  readonly roomCards: {readonly card: CardSnapshot; readonly at: number}[];
  readonly finishedRoomIds: Set<string>;
  /** The room's cards and first attempts, the oldest first. */
  readonly finishedCards: FinishedCard[];
  bestCard?: FinishedCard;
}

/** Says when a record was made, and whether it reached the file. */
interface Saving {
  readonly at: number;
  readonly isUnsaved?: true;
}

export function noCards(): SavedCards {
  return {cards: new Map(), roomCards: [], finishedRoomIds: new Set(), finishedCards: []};
}

export function cardSnapshotOf({kind, board, par, id, attempt, steps, turns}: Card): CardSnapshot {
  return {kind, board, par, id, attempt, notation: notationOf(steps), turns: turns.length};
}

/**
 * Notes how far a card has got, and says whether this record counts. A result does not if the card was already
 * finished. A round of a card with a code does not if another window or machine had already played further.
 */
export function enterCard(
  saved: SavedCards,
  card: CardSnapshot,
  {at, isUnsaved}: Saving,
  summary?: CardSummary,
): boolean {
  if (card.attempt)
    return enterAttempt(saved.cards, {
      code: card.attempt.code,
      isPractice: card.attempt.isPractice,
      begunOn: card.attempt.begunOn,
      card,
      isSaved: !isUnsaved,
      summary,
      progress: progressOf(card),
    });
  if (saved.finishedRoomIds.has(card.id)) return !summary;
  if (summary) saved.finishedRoomIds.add(card.id);
  enterRoomCard(saved, card, at);
  return true;
}

function enterRoomCard({roomCards}: SavedCards, card: CardSnapshot, at: number): void {
  const last = roomCards.at(-1)?.card;
  if (last?.id === card.id) {
    // If the clock was set back during the card, its earlier steps come last.
    if (last.notation.startsWith(`${card.notation} `)) return;
    roomCards.pop();
  }
  roomCards.push({card, at});
}

/**
 * Gives the room's card that was played last, whether or not it is finished. One that is stamped in the future gives
 * way to an unfinished one, or a wrong clock would keep every later card from being resumed.
 */
export function lastRoomCard(
  {roomCards, finishedRoomIds}: SavedCards,
  now: number,
): CardSnapshot | undefined {
  const past = roomCards.findLast(({at}) => at <= now)?.card;
  return past && !finishedRoomIds.has(past.id) ? past : roomCards.at(-1)?.card;
}

/**
 * A card with more turns has got further. If two have as many turns, the one with the longer notation has. The length
 * is turned into a fraction, so that it never counts for as much as a turn.
 */
function progressOf({turns, notation}: CardSnapshot): number {
  return turns + notation.length / (notation.length + 1);
}

export function enterFinishedCard(saved: SavedCards, finished: FinishedCard & Saving): void {
  if (finished.card && !enterCard(saved, finished.card, finished, finished)) return;
  saved.finishedCards.push(finished);
  saved.bestCard = betterCard(saved.bestCard, finished);
}
