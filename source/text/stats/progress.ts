import {isStarred, type RatedMatch} from '../../engine/duels/par.js';
import type {Day, StrangerProgress} from '../../engine/stats/day.js';
import type {RungSummary} from '../../engine/stats/ladder.js';
import {cardProgress} from '../board/list.js';
import {briefSummary, summaryText} from '../duels/house.js';
import {counted} from '../words.js';

// How far a player has got, in a word or two, for the menu and the Ladder.

export function starOf(summary: RatedMatch | undefined): string {
  return isStarred(summary) ? ' ★' : '';
}

export function weekdayOf(date: string): string {
  return new Date(date).toUTCString().slice(0, 3);
}

export function strangerProgress({throws, summary}: StrangerProgress): string {
  if (summary) return briefSummary(summary);
  if (throws === undefined) return 'practice';
  return throws === 0 ? 'new' : `at throw ${throws + 1}`;
}

export function streakText(streak: number): string {
  return `${streak}-day streak`;
}

export function dayWords({card, stranger, streak, waiting}: Day): string[] {
  const met = stranger.summary ? summaryText(stranger.summary) : strangerProgress(stranger);
  return [
    `Today's board: ${cardProgress(card)}. Today's Stranger: ${met}. Streak: ${counted(streak, 'day')}.`,
    ...(waiting ? [`Yesterday's board is waiting ${cardProgress(waiting)}.`] : []),
  ];
}

/** Counts the matches that were left on a rung, so that leaving at the last life cannot hide a loss. */
export function leftText({left}: RungSummary): string[] {
  return left > 0 ? [`${left} left unfinished`] : [];
}
