import {leaderboards, type Ranked} from '../engine/leaderboard.js';
import type {Report} from '../engine/lookup.js';
import {type Line, line, section} from './page.js';
import {padEnd, truncate, widthOf} from './width.js';

const PLACES_SHOWN = 10;

export function leaderboardPage({ledger, today}: Report, width: number): Line[] {
  const boards = leaderboards(ledger, today);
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
