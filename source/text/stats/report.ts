import {historyOf} from '../../engine/records/history.js';
import type {Report} from '../../engine/stats/report.js';
import type {Tile} from '../layout/tiles.js';
import {skippedText} from '../records/problems.js';
import {leaderboardTiles} from './leaderboard.js';
import {overviewOf, playerTiles} from './player-tiles.js';

/** Gives the statistics of one player, or of all, and then the leaderboards. */
export function reportTiles(report: Report, name: string | undefined): Tile[] {
  const everyone = name === undefined ? report.players : [historyOf(report.history, name)];
  const messages = [
    skippedText(report.history.skipped),
    everyone.length === 0 && 'No rounds have been played yet.',
  ];
  return [
    ...messages.flatMap((title) => (title ? [{title, rows: []}] : [])),
    ...everyone.flatMap((stats) => [
      {title: stats.name, rows: [{words: overviewOf(stats, report.today)}]},
      ...playerTiles(stats),
    ]),
    ...leaderboardTiles(report, name),
  ];
}
