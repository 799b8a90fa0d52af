import {isDate} from '../../engine/dates.js';
import {RUNGS} from '../../engine/duels/roster.js';
import {cardPoints} from '../../engine/games/card.js';
import {cardBoard, isRanked, strangerBoard} from '../../engine/records/attempts.js';
import type {PlayerHistory} from '../../engine/records/history.js';
import {streakOf} from '../../engine/stats/day.js';
import {rungsBeaten} from '../../engine/stats/ladder.js';
import {ranked} from '../../engine/stats/ranking.js';
import type {Report} from '../../engine/stats/report.js';
import {aside, type Tile} from '../layout/tiles.js';
import {cardPlacings, strangerPlacings} from '../results.js';
import {counted} from '../words.js';
import {boardRow, type Placing, topOf} from './boards.js';

const PLACES_SHOWN = 10;

export function leaderboardTiles(report: Report, player: string | undefined): Tile[] {
  const {history, players, today} = report;
  const dailies = players.flatMap(({name, cards}) =>
    [...cards]
      .filter(([code, card]) => isDate(code) && isRanked(card))
      .map(([code, {slots}]) => ({
        name,
        points: cardPoints(slots),
        score: `${cardPoints(slots)} on ${code}`,
      })),
  );
  const tile = (title: string, board: readonly Placing[], invitation: string): Tile => {
    const top = topOf(board, player, PLACES_SHOWN);
    return {title, rows: [top.length > 0 ? boardRow(top, player) : aside(invitation)]};
  };
  const by = (count: (stats: PlayerHistory) => number, score: (points: number) => string): Placing[] =>
    ranked(
      players.map((stats) => ({name: stats.name, points: count(stats)})).filter(({points}) => points > 0),
    ).map((row) => ({...row, score: score(row.points)}));

  return [
    tile("Today's Stranger", strangerPlacings(strangerBoard(report, today)), 'Nobody has faced it yet.'),
    tile(`Today's Card, ${today}`, cardPlacings(cardBoard(history, today)), 'Nobody has finished it yet.'),
    tile('Best Daily Cards', ranked(dailies), 'No finished cards yet.'),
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
