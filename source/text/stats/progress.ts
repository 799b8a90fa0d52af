import {addDays} from '../../engine/dates.js';
import {isStarred, type RatedMatch, throwsOverPar} from '../../engine/duels/par.js';
import {hasTell} from '../../engine/duels/roster.js';
import type {Day, StrangerProgress} from '../../engine/stats/day.js';
import type {RungSummary} from '../../engine/stats/ladder.js';
import {cardProgress} from '../board/card.js';
import {counted} from '../words.js';

// This file says how far a player has got, in a word or two, for the menu and the Ladder.

/** A win is told in throws against par, and a loss in wins out of ten. The Mind Reader has no par and takes no lives. */
export function summaryText(summary: RatedMatch): string {
  const {opponent, isWon, wins, losses, throws, to, par} = summary;
  if (!hasTell(opponent)) return `${isWon ? 'won' : 'lost'} ${wins}-${losses}`;
  if (!isWon) return `lost, ${wins}/${to} wins`;
  return par ? `won in ${throws}, par ${par}` : `won in ${throws} throws`;
}

/** Gives a match's result in a word or two, such as `2 under` or `lost`. */
export function briefSummary(summary: RatedMatch): string {
  const over = throwsOverPar(summary);
  if (over === undefined) return summary.isWon ? 'won' : 'lost';
  return over === 0 ? 'par' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'}`;
}

export function starOf(summary: RatedMatch | undefined): string {
  return isStarred(summary) ? ' ★' : '';
}

export function weekdayOf(date: string): string {
  return new Date(date).toUTCString().slice(0, 3);
}

/** Names a date briefly, such as `yesterday` or `23 Dec`. */
export function dayText(date: string, today: string): string {
  if (date === today) return 'today';
  return date === addDays(today, -1)
    ? 'yesterday'
    : new Date(date).toUTCString().slice(5, 11).replace(/^0/, '');
}

export function strangerProgress({throws, summary}: StrangerProgress): string {
  if (summary) return summaryText(summary);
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

/** Counts the matches that were left on a rung, so that leaving at the last life cannot hide a loss. */
export function leftText({left}: RungSummary): string[] {
  return left > 0 ? [`left ${left}`] : [];
}
