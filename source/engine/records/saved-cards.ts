import type {Board} from '../board/board.js';
import type {CodedCard} from '../board/card.js';
import {betterCard, type CardSummary} from '../board/review.js';
import type {Bet} from '../games/games.js';
import type {Attempt, AttemptSnapshot} from './attempt.js';

/**
 * Every saved round of a card with a code carries one of these. It is all that is needed to resume the card, so a
 * damaged round spoils no later one.
 */
export interface CardSnapshot extends AttemptSnapshot {
  readonly board: Board;
  readonly bets: readonly Bet[];
}

/** A finished card is saved as one of these. Only a card with a code has a snapshot. */
export interface FinishedCard extends CardSummary {
  readonly kind: 'card';
  readonly card?: CardSnapshot;
}

export interface SavedCard extends CardSnapshot, Attempt {
  /** This is set once the card is finished. */
  readonly summary?: CardSummary;
}

export interface SavedCards {
  /** These are first attempts, by code. */
  readonly cards: Map<string, SavedCard>;
  /** These are the room's cards and first attempts, the oldest first. */
  readonly finishedCards: FinishedCard[];
  bestCard?: FinishedCard;
}

export function cardSnapshotOf({attempt: {code, isPractice, begunOn}, board, bets}: CodedCard): CardSnapshot {
  return {code, isPractice, begunOn, board, bets};
}

/** Notes how far a first attempt has got, and says whether this round took it further than before. */
export function enterCardSnapshot({cards}: SavedCards, snapshot: CardSnapshot, isSaved: boolean): boolean {
  const {code, isPractice, begunOn, board, bets} = snapshot;
  const known = cards.get(code);
  if (isPractice || known?.summary || bets.length <= (known?.bets.length ?? 0)) return false;
  cards.set(code, {code, isPractice, begunOn, board, bets, isSaved});
  return true;
}

/** Adds a finished card. If two machines finished one code, the earlier stands. */
export function enterFinishedCard(saved: SavedCards, finished: FinishedCard, isSaved: boolean): void {
  const {card} = finished;
  if (card && (card.isPractice || saved.cards.get(card.code)?.summary)) return;
  if (card) saved.cards.set(card.code, {...card, isSaved, summary: finished});
  saved.finishedCards.push(finished);
  saved.bestCard = betterCard(saved.bestCard, finished);
}
