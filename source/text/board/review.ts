import {type Board, SQUARES, TURNS} from '../../engine/board/board.js';
import type {Miss} from '../../engine/board/review.js';
import type {CardResult} from '../../engine/results.js';
import {listed, percent, stars} from '../words.js';
import {betName, betNameWithTwin, MARK_NAMES} from './board.js';
import {againstPar} from './card.js';

// This file has what both front ends say of a finished card.

export function cardHeadline({review, isNewBest}: CardResult): string {
  const score = `${stars(review.stars)}: ${againstPar(review)}`;
  if (isNewBest) return `${score}, and a new best!`;
  return review.biggestMiss ? `${score}.` : `${score}, and no misses!`;
}

/** Tells luck apart from choices. It works in whole tenths of a star, so that the figures shown add up. */
export function luckSentence({card, review}: CardResult): string {
  const [par, givenUp] = [Math.round(10 * card.exactPar), Math.round(10 * review.givenUp)];
  const luck = 10 * review.stars - par + givenUp;
  const figure = (tenths: number): string => (tenths === 0 ? 'nothing' : (Math.abs(tenths) / 10).toFixed(1));
  return `Best play averages ${(par / 10).toFixed(1)} stars here: all your choices cost ${figure(givenUp)}, and luck ${luck < 0 ? 'cost' : 'added'} ${figure(luck)}.`;
}

export const NO_MISS = 'Every choice was the best, or within a quarter of a star of it.';

export function missText({number, bet, better, givenUp}: Miss): string {
  return `Biggest miss: on turn ${number}, ${betNameWithTwin(better)} was worth ${givenUp.toFixed(1)} stars more than ${betName(bet)}.`;
}

/** Says why the better bet was better. `place` says where the square in question is. */
export function reasonText({number, from, reason}: Miss, board: Board, place?: string): string {
  const mark = reason && board[reason.square];
  if (!reason || !mark) return 'It leaves you better placed for the stars further on.';
  const where = place ?? `${(reason.square - from + SQUARES) % SQUARES} ahead`;
  const [better, chosen] = [percent(reason.betterChance), percent(reason.chosenChance)];
  return `It ${mark === 'thorn' ? 'cuts' : 'lifts'} your chance of the ${MARK_NAMES[mark]} ${where}${number < TURNS ? ' on this lap' : ''} from ${chosen} to ${better}.`;
}

export function reviewWords(result: CardResult): string[] {
  const {turns, biggestMiss} = result.review;
  const missed = turns.flatMap(({isBest}, index) => (isBest ? [] : String(index + 1)));
  const misses = biggestMiss && [
    `Not the best choice: turn${missed.length > 1 ? 's' : ''} ${listed(missed, 'and')}.`,
    `${missText(biggestMiss)} ${reasonText(biggestMiss, result.card.board)}`,
  ];
  return [`You made ${cardHeadline(result)}`, luckSentence(result), ...(misses ?? [NO_MISS])];
}
