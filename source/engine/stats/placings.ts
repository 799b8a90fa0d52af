import {type Board, isSameBoard} from '../board/board.js';
import {type CardSummary, cardRankingScore} from '../board/review.js';
import type {RatedMatch} from '../duels/par.js';
import {rankingScore} from '../duels/summary.js';
import {type Attempt, isRanked} from '../records/attempt.js';
import type {History, PlayerHistory} from '../records/history.js';
import type {SavedCard} from '../records/saved-cards.js';
import type {SavedStranger} from '../records/saved-strangers.js';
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

/** A later release may deal a code another board, so only attempts with the same squares rank together. */
export function cardPlacings(history: History, code: string, board: Board): CardPlacing[] {
  function attemptOf({cards}: PlayerHistory): SavedCard | undefined {
    const saved = cards.get(code);
    return saved && isSameBoard(saved.card.board, board) ? saved : undefined;
  }
  return placings(history, attemptOf, cardRankingScore);
}

/** Attempts that met different draws of one code faced different opponents, so they are not ranked together. */
export function strangerPlacings(history: History, code: string, draw: number): StrangerPlacing[] {
  const attemptOf = ({strangers}: PlayerHistory): SavedStranger | undefined =>
    strangers.get(code)?.draw === draw ? strangers.get(code) : undefined;
  return placings<RatedMatch>(history, attemptOf, rankingScore);
}
