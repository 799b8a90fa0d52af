import {isSamePlayer} from '../../engine/input/names.js';
import type {Report} from '../../engine/queries.js';
import {newPlayerStats, type PlayerStats} from '../../engine/stats/totals.js';
import {skippedText} from '../notices.js';
import type {Tile} from '../tiles.js';
import {leaderboardTiles} from './leaderboard.js';
import {playerTiles, summaryOf} from './player-tiles.js';

export function statsFor({players}: Report, name: string): PlayerStats {
  return players.find((stats) => isSamePlayer(stats.name, name)) ?? newPlayerStats(name);
}

/** The statistics of one player, or of all, and then the leaderboards. */
export function reportTiles(report: Report, name: string | undefined): Tile[] {
  const everyone = name === undefined ? report.players : [statsFor(report, name)];
  const notes = [skippedText(report.skipped), everyone.length === 0 && 'No rounds have been played yet.'];
  return [
    ...notes.flatMap((title) => (title ? [{title, rows: []}] : [])),
    ...everyone.flatMap((stats) => [
      {title: stats.name, rows: [{words: summaryOf(stats, report.today)}]},
      ...playerTiles(stats),
    ]),
    ...leaderboardTiles(report, name),
  ];
}
