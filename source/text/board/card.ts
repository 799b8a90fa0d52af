import {TURNS} from '../../engine/board/board.js';
import {type Card, type CodedCard, hasCode} from '../../engine/board/card.js';
import {type CardSummary, starsOverPar} from '../../engine/board/review.js';
import {isDate} from '../../engine/dates.js';
import {validityOf} from '../../engine/records/attempt.js';
import type {CardResult} from '../../engine/results.js';
import type {CardProgress} from '../../engine/stats/day.js';
import {earlyWarning, shareTitle, VALIDITY, waitingTerms} from '../stats/placings.js';
import {stars} from '../words.js';

export function cardTitle({attempt: {code, isPractice}}: CodedCard): string {
  return `${isPractice ? 'Practice' : 'Card'} ${code}`;
}

function cardValidity({attempt}: CodedCard): string {
  const validity = validityOf(attempt);
  if (validity === 'counts' && !isDate(attempt.code))
    return 'Its code is not a date, so your first attempt is ranked on this card alone.';
  return VALIDITY[validity];
}

/** Says why a card with a code did not count. It is empty if the card did count. */
export function cardCaveat(card: Card): string[] {
  return hasCode(card) && validityOf(card.attempt) !== 'counts' ? [cardValidity(card)] : [];
}

/** The card's date is still to come, and its first round would spend that day's attempt. */
export function isUnspentEarly({attempt, bets}: CodedCard): boolean {
  return validityOf(attempt) === 'early' && bets.length === 0;
}

export function cardOpening(card: CodedCard): string {
  if (isUnspentEarly(card)) return earlyWarning(card.attempt);
  return card.bets.length > 0
    ? `Resuming at turn ${card.turns.length + 1}. ${cardValidity(card)}`
    : cardValidity(card);
}

export function cardParting({attempt, bets, turns}: CodedCard, today: string): string[] {
  if (bets.length === 0 || attempt.isPractice) return [];
  return [`Your card will wait at turn ${turns.length + 1}${waitingTerms('card', attempt, today)}`];
}

export function cardScore({stars: count, par}: CardSummary): string {
  return `${stars(count)}, par ${par}`;
}

/** Says how far a card has got, in a few words for the menu. */
export function cardProgress({turns, summary}: CardProgress): string {
  if (summary) return cardScore(summary);
  return turns === undefined ? 'new' : `at turn ${turns + 1}`;
}

/** More stars are better, unlike more throws on the Ladder, so this avoids golf's over and under. */
export function againstPar(summary: CardSummary): string {
  const over = starsOverPar(summary);
  return over === 0 ? 'level with par' : `${Math.abs(over)} ${over > 0 ? 'more than' : 'short of'} par`;
}

/** Scripts read this line, so its wording cannot change. */
export function cardLine({card: {attempt}, review}: CardResult): string {
  return `Card${attempt ? ` ${attempt.code}` : ''}: ${cardScore(review)}, ${review.bestTurns} of ${TURNS} best`;
}

export function bestOfVisitText(summary: CardSummary): string {
  return `Best card of this visit: ${cardScore(summary)}`;
}

/**
 * A card's share text gives away no square and no choice. Its marks are labelled, because Markdown would turn a
 * bare row of them into a list.
 */
export function cardShare({card: {attempt}, review}: CardResult): string[] {
  if (!attempt) return [];
  return [
    `Game Room Card ${shareTitle(attempt.code, validityOf(attempt))}: ${cardScore(review)}`,
    `Best turns: ${review.turns.map(({isBest}) => (isBest ? '+' : '-')).join(' ')}`,
  ];
}
