import {type Duel, type DuelRules, type Rung, throwsIn, winnerOf} from '../engine/duels/duel.js';
import {bestOn, type MatchResult} from '../engine/duels/saved-matches.js';
import type {Day} from '../engine/stats/day.js';
import {cardProgress} from './cards.js';
import {counted} from './words.js';

// How far a player has got, in a word or two for the menu and the Ladder.

export function strangerProgress(duel: Duel | undefined): string {
  // Its first attempt could not be read back.
  if (duel?.stranger && duel.stranger.attempt > 1) return 'practice';
  if (!duel || throwsIn(duel.tally) === 0) return 'new';
  const score = `${duel.tally.win}-${duel.tally.loss}`;
  return `${{player: 'won', rival: 'lost', none: 'at'}[winnerOf(duel) ?? 'none']} ${score}`;
}

export function rungProgress(results: readonly MatchResult[], rules: DuelRules, rung: Rung): string {
  const best = bestOn(results, rules, rung);
  return best ? `${best.isWon ? 'won' : 'best'} ${best.wins}-${best.losses}` : '';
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
