import {TURNS} from '../../engine/board/position.js';
import {type CardReview, GOLD_SKILL, isGold, starsOverPar} from '../../engine/board/review.js';
import {validityOf} from '../../engine/records/attempt.js';
import type {CardResult} from '../../engine/results.js';
import {shareTitle} from '../stats/placings.js';
import {stars} from '../words.js';
import {cardScore} from './card.js';

// What both front ends say of a finished card as a whole.

/** Scripts read this line, so its wording cannot change. */
export function cardLine({card, review}: CardResult): string {
  return `Card ${card.attempt.code}: ${cardScore(review)}, ${review.bestTurns} of ${TURNS} best`;
}

export function parVerdict(review: CardReview): string {
  const lead = starsOverPar(review);
  if (lead === 0) return 'You made par!';
  return lead > 0 ? `You beat par by ${stars(lead)}!` : `${stars(-lead)} short of par.`;
}

export function wonGold({card, review}: CardResult): boolean {
  return isGold(review) && !card.attempt.isPractice;
}

/** Stands beside the skill. */
export function goldText(result: CardResult): string {
  if (wonGold(result)) return 'GOLD';
  return result.card.attempt.isPractice ? 'practice' : `${GOLD_SKILL}% wins gold`;
}

/**
 * Shares out the distance from par between the choices and luck. Both are whole stars, and luck takes up the rounding,
 * so that they add up to the very figure that stands beside them.
 */
export function luckWords(review: CardReview): [choices: string, luck: string] {
  const cost = Math.round(review.givenUp);
  const luck = starsOverPar(review) + cost;
  const almost = review.skill === 100 ? 'nothing' : 'next to nothing';
  const fortune =
    luck === 0
      ? 'Luck made no difference'
      : `Luck ${luck > 0 ? 'gave' : 'cost'} you ${stars(Math.abs(luck))}`;
  return [`Your choices cost ${cost === 0 ? almost : stars(cost)}.`, `${fortune}.`];
}

const SHARE_SQUARES = {
  coloured: {best: '🟩', other: '⬜', between: ''},
  letters: {best: 'Y', other: 'N', between: ' '},
};

/** A card's share text gives away no square and no choice. */
export function cardShare(result: CardResult, inLetters: boolean): string[] {
  const {card, review, isShareable} = result;
  if (!isShareable) return [];
  const {best, other, between} = SHARE_SQUARES[inLetters ? 'letters' : 'coloured'];
  const title = shareTitle(card.attempt.code, validityOf(card.attempt));
  return [
    `Game Room Board ${title}: ${cardScore(review)}, skill ${review.skill}%${wonGold(result) ? ', gold' : ''}`,
    `Best turns: ${review.turns.map(({grade}) => (grade === 'best' ? best : other)).join(between)}`,
  ];
}
