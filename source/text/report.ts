import {isSamePlayer} from '../engine/input/names.js';
import type {Report} from '../engine/queries.js';
import {leaderboards, type Ranked} from '../engine/stats/leaderboard.js';
import {newPlayerStats, type PlayerStats} from '../engine/stats/totals.js';
import {skippedText} from './notices.js';
import {type Line, line, section} from './page.js';
import {playerPage} from './stats.js';
import {padEnd, truncate, widthOf} from './width.js';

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
  {width, isPlain}: {readonly width: number; readonly isPlain: boolean},
): Line[] {
  const everyone = name === undefined ? report.players : [statsFor(report, name)];
  return [
    ...skippedLines(report),
    ...(everyone.length === 0 ? [line('No rounds have been played yet.'), line()] : []),
    ...everyone.flatMap((stats) => playerPage(stats, width, isPlain)),
    ...leaderboardPage(report, width),
  ];
}

const PLACES_SHOWN = 10;

export function leaderboardPage({players, today}: Report, width: number): Line[] {
  const boards = leaderboards(players, today);
  return [
    ...section(`Daily Card leaders today, ${today}`, board(boards.today, width, false)),
    ...section('Daily Card leaders of all time', board(boards.allTime.slice(0, PLACES_SHOWN), width, true)),
  ];
}

function board(results: readonly Ranked[], width: number, isDated: boolean): Line[] {
  if (results.length === 0) return [line('No finished cards yet.', 'quiet')];
  const rows = results.map(({rank, name, points, code}) => ({
    name,
    before: `${String(rank).padStart(2)}  `,
    after: `${String(points).padStart(5)}${isDated ? `  ${code}` : ''}`,
  }));
  const room = Math.min(...rows.map(({before, after}) => width - before.length - after.length));
  const nameWidth = Math.min(room, Math.max(...rows.map(({name}) => widthOf(name))));
  return rows.map(({before, name, after}) =>
    line(before + padEnd(truncate(name, nameWidth), nameWidth) + after),
  );
}
