import type {Card} from '../../engine/board/card.js';
import {TURNS} from '../../engine/board/position.js';
import type {CardSummary} from '../../engine/board/review.js';
import type {Game} from '../../engine/games/games.js';
import {type Attempt, validityOf} from '../../engine/records/attempt.js';
import type {CardResult} from '../../engine/results.js';
import type {CardProgress} from '../../engine/stats/day.js';
import {earlyWarning, shareTitle, validityText, waitingTerms} from '../stats/placings.js';
import {nameOf, stars} from '../words.js';

export function cardTitle({code, isPractice}: Attempt): string {
  return `Board ${code}${isPractice ? ', practice' : ''}`;
}

/** Says why a card did not count. It is empty if the card did count. */
export function cardCaveat({attempt}: Card): string[] {
  return validityOf(attempt) !== 'counts' ? [validityText(attempt)] : [];
}

/** Warns that the card's date is still to come, for as long as its first round would spend that day's attempt. */
export function earlyCardWarning({attempt, steps}: Card): string | undefined {
  return validityOf(attempt) === 'early' && steps.length === 0 ? earlyWarning(attempt) : undefined;
}

export function cardOpening(card: Card): string {
  const {attempt, steps, turns} = card;
  const resuming = steps.length > 0 ? `Resuming at turn ${turns.length + 1}. ` : '';
  return earlyCardWarning(card) ?? `${resuming}${validityText(attempt)}`;
}

export function cardParting({attempt, steps, turns}: Card, today: string): string[] {
  if (steps.length === 0 || attempt.isPractice) return [];
  return [
    `Your board will wait at turn ${turns.length + 1}${waitingTerms('board', attempt, today)}`,
  ];
}

export function droppedText(game: Game): string {
  const bets = {dice: ' Nor is a guess that you type next.', mrpsls: ' Nor is a move that you type next.', coin: ''};
  return `That miss was the last turn, so ${nameOf(game)} is not played.${bets[game]}`;
}

export const BET_DROPPED = 'That answer was for the game that was not played, so it is ignored.';

export function cardScore({stars: count, par}: CardSummary): string {
  return `${stars(count)}, par ${par}`;
}

/** Says how far a card has got, in a few words for the menu. */
export function cardProgress({turns, summary}: CardProgress): string {
  if (summary) return cardScore(summary);
  return turns === undefined ? 'new' : `at turn ${turns + 1}`;
}

/** Gives both figures that a card is ranked by. */
export function rankedScore({stars: count, skill}: CardSummary): string {
  return `${stars(count)}, skill ${skill}%`;
}

/** Scripts read this line, so its wording cannot change. */
export function cardLine({card: {attempt}, review}: CardResult): string {
  return `Card ${attempt.code}: ${cardScore(review)}, ${review.bestTurns} of ${TURNS} best`;
}

/**
 * A card's share text gives away no square and no choice. Its marks are labelled, because Markdown would turn a
 * bare row of them into a list.
 */
export function cardShare({card: {attempt}, review}: CardResult): string[] {
  return [
    `Game Room Card ${shareTitle(attempt.code, validityOf(attempt))}: ${cardScore(review)}, skill ${review.skill}%`,
    `Stars by turn: ${review.turns.map(({gain}) => gain).join(' ')}`,
  ];
}
