import {type CardSummary, cardRankingScore} from '../board/review.js';
import type {RatedMatch} from '../duels/par.js';
import {rankingScore} from '../duels/summary.js';
import {type Attempt, isRanked} from '../records/attempt.js';
import type {History, PlayerHistory} from '../records/history.js';
import {type PlayerPoints, type Rank, ranked} from './ranking.js';

// Ranks everyone's finished attempts at one card or Stranger.

type RankedAttempt<Summary> = PlayerPoints & Rank & {readonly summary: Summary};
export type CardPlacing = RankedAttempt<CardSummary>;
export type StrangerPlacing = RankedAttempt<RatedMatch>;

function placings<Summary>(
  {players}: History,
  attemptOf: (player: PlayerHistory) => (Attempt & {readonly summary?: Summary}) | undefined,
  scoreOf: (summary: Summary) => number,
): RankedAttempt<Summary>[] {
  return ranked(
    [...players.values()].flatMap((player) => {
      const attempt = attemptOf(player);
      return attempt?.summary && isRanked(attempt)
        ? {name: player.name, summary: attempt.summary, points: scoreOf(attempt.summary)}
        : [];
    }),
  );
}

export function cardPlacings(history: History, code: string): CardPlacing[] {
  return placings(history, ({cards}) => cards.get(code), cardRankingScore);
}

export function strangerPlacings(history: History, code: string): StrangerPlacing[] {
  return placings<RatedMatch>(history, ({strangers}) => strangers.get(code), rankingScore);
}
