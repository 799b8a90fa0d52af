import type {Card} from '../board/card.js';
import type {Deal} from '../board/dealer.js';
import {notationOf} from '../board/notation.js';
import type {CardSummary} from '../board/review.js';
import {boardNumberOf} from '../input/codes.js';
import {type AttemptSnapshot, enterAttempt, type SavedAttempt} from './attempt.js';

/**
 * Every saved step of a card carries one of these. It is all that is needed to resume the card, so a damaged record
 * spoils no later one.
 */
export interface CardSnapshot extends Deal {
  readonly attempt: AttemptSnapshot;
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
  /** First attempts, by code, in the order in which they were begun. */
  readonly cards: Map<string, SavedCard>;
  /** The numbered boards among them. */
  readonly boardNumbers: Set<number>;
  /** The oldest comes first. */
  readonly finishedCards: FinishedCard[];
}

/** Says whether a record reached the file. */
interface Saving {
  readonly isUnsaved?: true;
}

export function noCards(): SavedCards {
  return {cards: new Map(), boardNumbers: new Set(), finishedCards: []};
}

export function cardSnapshotOf({kind, board, par, attempt, steps, turns}: Card): CardSnapshot {
  return {kind, board, par, attempt, notation: notationOf(steps), turns: turns.length};
}

/**
 * Notes how far a card has got, and says whether this record counts. It does not if the card was already finished, or
 * if another window or machine had already played further.
 */
export function enterCard(
  {cards, boardNumbers}: SavedCards,
  card: CardSnapshot,
  {isUnsaved}: Saving,
  summary?: CardSummary,
): boolean {
  const {code, isPractice, begunOn} = card.attempt;
  const number = boardNumberOf(code);
  if (number) boardNumbers.add(number);
  return enterAttempt(cards, {
    code,
    isPractice,
    begunOn,
    card,
    isSaved: !isUnsaved,
    summary,
    progress: progressOf(card),
  });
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
}
