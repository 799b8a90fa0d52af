import type {Card} from '../../engine/board/card.js';
import type {CardSummary} from '../../engine/board/review.js';
import type {Game} from '../../engine/games/games.js';
import {type Attempt, validityOf} from '../../engine/records/attempt.js';
import {earlyWarning, VALIDITY, validityText, waitingTerms} from '../stats/placings.js';
import {nameOf, stars} from '../words.js';
import {KIND_NAMES} from './board.js';

export function cardTitle({code, isPractice}: Attempt): string {
  return `Board ${code}${isPractice ? ', practice' : ''}`;
}

/** Adds the kind of board, for a title that has room. */
export function boardTitle({attempt, kind}: Card): string {
  return `${cardTitle(attempt)} • ${KIND_NAMES[kind]}`;
}

/** Warns that the card's date is still to come, for as long as its first round would spend that day's attempt. */
export function earlyCardWarning({attempt, steps}: Card): string | undefined {
  return validityOf(attempt) === 'early' && steps.length === 0 ? earlyWarning(attempt) : undefined;
}

export function cardOpening(card: Card): string {
  const {attempt, steps, turns} = card;
  if (steps.length > 0) return `Resuming at turn ${turns.length + 1}. ${VALIDITY[validityOf(attempt)]}`;
  return earlyCardWarning(card) ?? validityText(attempt);
}

export function cardParting({attempt, steps, turns}: Card, today: string): string[] {
  if (steps.length === 0 || attempt.isPractice) return [];
  return [`Your board will wait at turn ${turns.length + 1}${waitingTerms('board', attempt, today)}`];
}

export function droppedText(game: Game): string {
  const bets = {
    dice: ' Nor is a guess that you type next.',
    mrpsls: ' Nor is a move that you type next.',
    coin: '',
  };
  return `That miss was the last turn, so ${nameOf(game)} is not played.${bets[game]}`;
}

export const BET_DROPPED = 'That answer was for the game that was not played, so it is ignored.';

export function cardScore({stars: count, par}: CardSummary): string {
  return `${stars(count)}, par ${par}`;
}

/** Gives both figures that a card is ranked by. */
export function rankedScore({stars: count, skill}: CardSummary): string {
  return `${stars(count)}, skill ${skill}%`;
}
