import {isSamePlayer} from '../../engine/input/names.js';
import type {Report} from '../../engine/queries.js';
import {newPlayerStats, type PlayerStats} from '../../engine/stats/totals.js';
import {skippedText} from '../notices.js';
import {type Line, line, section, stacked} from '../spans.js';
import {leaderboardTiles} from './leaderboard.js';
import {playerTiles, summaryOf} from './player-tiles.js';

export function statsFor({players}: Report, name: string): PlayerStats {
  return players.find((stats) => isSamePlayer(stats.name, name)) ?? newPlayerStats(name);
}

export function skippedLines({skipped}: Report): Line[] {
  const text = skippedText(skipped);
  return text ? [line(text, 'bad'), line()] : [];
}

/** The statistics of one player, or of all, and then the leaderboards. */
export function reportPage(
  report: Report,
  name: string | undefined,
  style: Parameters<typeof stacked>[1],
): Line[] {
  const everyone = name === undefined ? report.players : [statsFor(report, name)];
  return [
    ...skippedLines(report),
    ...(everyone.length === 0 ? [line('No rounds have been played yet.'), line()] : []),
    ...everyone.flatMap((stats) => [
      ...section(stats.name, [line(summaryOf(stats, report.today))]),
      ...stacked(playerTiles(stats), style),
    ]),
    ...stacked(leaderboardTiles(report, name), style),
  ];
}
