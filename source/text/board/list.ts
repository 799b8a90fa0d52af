import {TURNS} from '../../engine/board/position.js';
import {GOLD_SKILL, isGold} from '../../engine/board/review.js';
import type {BoardTotals, CardProgress, ListedBoard} from '../../engine/stats/boards.js';
import {counted} from '../words.js';
import {kindText} from './board.js';
import {cardScore} from './card.js';

export const BOARDS_IDEA = [
  'Move with dice, hands or a coin, and collect stars in nine turns.',
  'Only your first attempt counts. Good choices win gold, whatever your luck.',
] as const;

/** Each fits one row of the smallest window. */
export const BRIEF_BOARDS_IDEA = [
  'Collect stars, with the three games.',
  'Only your first attempt counts.',
] as const;

/** Says how far a card has got, in a few words. */
export function cardProgress({turns, summary}: CardProgress): string {
  if (summary) return cardScore(summary);
  if (turns === TURNS) return 'finished';
  return turns === undefined ? 'new' : `at turn ${turns + 1}`;
}

export function totalsText({finished, golds}: BoardTotals): string {
  if (finished === 0) return 'none finished yet';
  return `${finished} finished, ${golds === 0 ? 'no gold' : counted(golds, 'gold')}`;
}

/** Says all that is known of one board of the list. */
export function listedText({code, kind, turns, summary}: ListedBoard): string {
  if (!summary) return turns === undefined ? kindText(kind) : `Board ${code} is ${cardProgress({turns})}.`;
  const gold = isGold(summary) ? 'Gold!' : `Gold needs ${GOLD_SKILL}%.`;
  return `Board ${code}: ${cardScore(summary)}, skill ${summary.skill}%. ${gold}`;
}

export const NO_OTHER_BOARDS =
  'Each Daily Board that you begin is kept here. Any word is a board too: type board picnic.';
