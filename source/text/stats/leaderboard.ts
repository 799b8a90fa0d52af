import {starsOverPar} from '../../engine/board/review.js';
import {fairDrawOf} from '../../engine/duels/fair-draw.js';
import {RUNGS} from '../../engine/duels/roster.js';
import type {PlayerHistory} from '../../engine/records/history.js';
import {streakOf} from '../../engine/stats/day.js';
import {rungsBeaten} from '../../engine/stats/ladder.js';
import {cardPlacings, strangerPlacings} from '../../engine/stats/placings.js';
import {ranked} from '../../engine/stats/ranking.js';
import type {Report} from '../../engine/stats/report.js';
import {aside, type Tile} from '../layout/tiles.js';
import {againstPar} from '../par.js';
import {cardRows, strangerRows} from '../results.js';
import {counted} from '../words.js';
import {leaderboardRow, type Placing, topOf} from './placings.js';

const PLACES_SHOWN = 10;

export function leaderboardTiles(report: Report, player: string | undefined): Tile[] {
  const {history, players, today} = report;
  const bests = players.flatMap(({name, bestCard}) =>
    bestCard
      ? {name, points: starsOverPar(bestCard), score: againstPar(starsOverPar(bestCard)), isBarless: true}
      : [],
  );
  const tile = (title: string, placings: readonly Placing[], invitation: string): Tile => {
    const top = topOf(placings, player, PLACES_SHOWN);
    return {title, rows: [top.length > 0 ? leaderboardRow(top, player) : aside(invitation)]};
  };
  const by = (count: (stats: PlayerHistory) => number, score: (points: number) => string): Placing[] =>
    ranked(
      players.map((stats) => ({name: stats.name, points: count(stats)})).filter(({points}) => points > 0),
    ).map((row) => ({...row, score: score(row.points)}));

  return [
    tile(
      "Today's Stranger",
      strangerRows(strangerPlacings(history, today, fairDrawOf(today))),
      'Nobody has faced it yet.',
    ),
    tile(`Today's Card, ${today}`, cardRows(cardPlacings(history, today)), 'Nobody has finished it yet.'),
    tile('Best cards', ranked(bests), 'No finished cards yet.'),
    tile(
      'The Ladder',
      by(rungsBeaten, (count) => `${count} of ${RUNGS.length}`),
      'Nobody has beaten a rung yet.',
    ),
    tile(
      'Streaks',
      by(
        ({days}) => streakOf(days, today),
        (days) => counted(days, 'day'),
      ),
      'Finish a Card or Stranger to begin one.',
    ),
  ];
}
