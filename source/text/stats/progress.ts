import {isStarred, type RatedMatch, throwsOverPar} from '../../engine/duels/par.js';
import {hasTell} from '../../engine/duels/roster.js';
import type {Day, StrangerProgress} from '../../engine/stats/day.js';
import type {RungSummary} from '../../engine/stats/ladder.js';
import {cardProgress} from '../board/list.js';
import {againstPar} from '../par.js';
import {counted} from '../words.js';

// How far a player has got, in a word or two, for the menu and the Ladder.

/** Gives what a match is ranked by. The Mind Reader takes no lives, so a match against it has a plain score. */
export function briefSummary({opponent, isWon, wins, losses, throws}: RatedMatch): string {
  if (!hasTell(opponent)) return `${isWon ? 'won' : 'lost'} ${wins}-${losses}`;
  if (isWon) return `won in ${throws} throws`;
  return wins === 0 ? 'lost with no wins' : `lost after ${counted(wins, 'win')}`;
}

/** Adds how a win compares with par. */
export function summaryText(summary: RatedMatch): string {
  const over = throwsOverPar(summary);
  if (over === undefined) return briefSummary(summary);
  return `${briefSummary(summary)}${over > 0 ? ',' : ' and'} ${againstPar(-over)}`;
}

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
