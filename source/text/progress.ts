import type {MatchResult} from '../engine/history/saved-matches.js';
import type {Day, StrangerProgress} from '../engine/stats/day.js';
import {cardProgress} from './cards.js';
import {counted} from './words.js';

// How far a player has got, in a word or two for the menu and the Ladder.

export function resultText({isWon, wins, losses}: MatchResult): string {
  return `${isWon ? 'won' : 'lost'} ${wins}-${losses}`;
}

export function strangerProgress({throws, result}: StrangerProgress): string {
  if (result) return resultText(result);
  if (throws === undefined) return 'practice';
  return throws === 0 ? 'new' : `at throw ${throws + 1}`;
}

export function streakText(streak: number): string {
  return `${streak}-day streak`;
}

export function dayWords({card, stranger, streak, waiting}: Day): string[] {
  return [
    `Today's Card: ${cardProgress(card)}. Today's Stranger: ${strangerProgress(stranger)}. Streak: ${counted(streak, 'day')}.`,
    ...(waiting ? [`Yesterday's card is waiting ${cardProgress(waiting)}.`] : []),
  ];
}
