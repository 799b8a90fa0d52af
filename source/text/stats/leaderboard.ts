import {isDate, standingsOf} from '../../engine/cards/saved-cards.js';
import {RUNGS} from '../../engine/duels/duel.js';
import {rungsBeaten} from '../../engine/duels/saved-matches.js';
import type {Report} from '../../engine/queries.js';
import {streakOf} from '../../engine/stats/day.js';
import {ranked} from '../../engine/stats/standings.js';
import type {PlayerStats} from '../../engine/stats/totals.js';
import {boardRow, type Placing, topOf} from '../boards.js';
import {strangerBoard} from '../endings.js';
import {aside, type Tile} from '../tiles.js';
import {counted} from '../words.js';

const PLACES_SHOWN = 10;

export function leaderboardTiles({players, today}: Report, player: string | undefined): Tile[] {
  const dailies = players.flatMap(({cards}) => cards.filter(({code}) => isDate(code)));
  const tile = (title: string, board: readonly Placing[], invitation: string): Tile => {
    const top = topOf(board, player, PLACES_SHOWN);
    return {title, rows: [top.length > 0 ? boardRow(top, player) : aside(invitation)]};
  };
  const by = (count: (stats: PlayerStats) => number, score: (points: number) => string): Placing[] =>
    ranked(
      players.map((stats) => ({name: stats.name, points: count(stats)})).filter(({points}) => points > 0),
    ).map((row) => ({...row, score: score(row.points)}));

  return [
    tile(
      `Today's Card, ${today}`,
      standingsOf(dailies.filter(({code}) => code === today)).map((row) => ({
        ...row,
        score: String(row.points),
      })),
      'Nobody has finished it yet.',
    ),
    tile(
      "Today's Stranger",
      strangerBoard(
        players.flatMap(({matches}) => matches),
        today,
      ),
      'Nobody has faced it yet.',
    ),
    tile(
      'Best Daily Cards',
      standingsOf(dailies).map((row) => ({...row, score: `${row.points} on ${row.code}`})),
      'No finished cards yet.',
    ),
    tile(
      'The Ladder',
      by(
        ({matches}) => rungsBeaten(matches),
        (count) => `${count} of ${RUNGS.length}`,
      ),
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
