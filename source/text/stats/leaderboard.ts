import {dealFor} from '../../engine/board/code.js';
import {fairDrawOf} from '../../engine/duels/fair-draw.js';
import {RUNGS} from '../../engine/duels/roster.js';
import type {PlayerHistory} from '../../engine/records/history.js';
import {boardTotals} from '../../engine/stats/boards.js';
import {streakOf} from '../../engine/stats/day.js';
import {rungsBeaten} from '../../engine/stats/ladder.js';
import {cardPlacings, strangerPlacings} from '../../engine/stats/placings.js';
import {ranked} from '../../engine/stats/ranking.js';
import type {Report} from '../../engine/stats/report.js';
import {rankedPoints} from '../../engine/stats/totals.js';
import {aside, type Tile} from '../layout/tiles.js';
import {truncate} from '../layout/width.js';
import {cardRows, strangerRows} from '../results.js';
import {counted, grouped, ordinal} from '../words.js';
import {leaderboardRow, type Placing, topOf} from './placings.js';
import type {HeadlineFigure} from './player-tiles.js';

const PLACES_SHOWN = 10;

/** A ranking that nobody is in is left out. */
export function leaderboardTiles({history, players, today}: Report, player: string | undefined): Tile[] {
  const by = (count: (stats: PlayerHistory) => number, score: (points: number) => string): Placing[] =>
    ranked(
      players.map((stats) => ({name: stats.name, points: count(stats)})).filter(({points}) => points !== 0),
    ).map((row) => ({...row, score: score(row.points)}));
  // Dealing today's board takes a moment, which is wasted if nobody has played it.
  const isDailyPlayed = players.some(({cards}) => cards.has(today));
  const rankings: Readonly<Record<string, Placing[]>> = {
    Points: by(rankedPoints, grouped),
    'Gold boards': by((stats) => boardTotals(stats).golds, grouped),
    "Today's board": isDailyPlayed ? cardRows(cardPlacings(history, today, dealFor(today).board)) : [],
    "Today's Stranger": strangerRows(strangerPlacings(history, today, fairDrawOf(today))),
    'Ladder rivals beaten': by(rungsBeaten, (count) => `${count} of ${RUNGS.length}`),
    'Daily streaks': by(
      ({days}) => streakOf(days, today),
      (days) => counted(days, 'day'),
    ),
  };
  const tiles = Object.entries(rankings)
    .filter(([, placings]) => placings.length > 0)
    .map(([title, placings]) => ({
      title,
      rows: [leaderboardRow(topOf(placings, player, PLACES_SHOWN), player)],
    }));
  return tiles.length > 0 ? tiles : [{title: 'Leaderboard', rows: [aside('Nobody has scored yet.')]}];
}

const LEADER_WIDTH = 10;

/** Gives the players with the most points, for the top of the page. One player alone is given no place, and one with no points is left out. */
export function leaderFigures({players}: Report): HeadlineFigure[] {
  const leaders = ranked(
    players
      .map((stats) => ({name: stats.name, points: rankedPoints(stats)}))
      .filter(({points}) => points !== 0),
  );
  return leaders.map(({name, points, rank}) => ({
    value: points,
    label: `${leaders.length > 1 ? `${ordinal(rank)}: ` : ''}${truncate(name, LEADER_WIDTH)}`,
  }));
}
