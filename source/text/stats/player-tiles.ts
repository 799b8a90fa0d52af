import {isDate} from '../../engine/dates.js';
import {DUEL_RULE_SETS} from '../../engine/duels/duel.js';
import {throwsOverPar} from '../../engine/duels/par.js';
import {RUNGS} from '../../engine/duels/roster.js';
import {GAMES} from '../../engine/games/games.js';
import {isRanked} from '../../engine/records/attempt.js';
import type {PlayerHistory} from '../../engine/records/history.js';
import {boardTotals} from '../../engine/stats/boards.js';
import {longestStreak, streakOf} from '../../engine/stats/day.js';
import {beatenUnder} from '../../engine/stats/ladder.js';
import {matchTotals} from '../../engine/stats/report.js';
import {totalsOf} from '../../engine/stats/totals.js';
import {duelName, tallyText} from '../duels/duel.js';
import {pips} from '../layout/charts.js';
import {aside, figure, type Tile} from '../layout/tiles.js';
import {counted, nameOf} from '../words.js';
import {cardsTile, skillTile} from './cards-tile.js';
import {diceTile, luckTile} from './luck-tiles.js';
import {streakText} from './progress.js';
import {barRows, spreadRows} from './spread.js';

export function overviewOf(stats: PlayerHistory, today: string): string {
  const {rounds, points} = totalsOf(stats);
  const {won, lost, left} = matchTotals(stats);
  const matches = won + lost + left;
  const streak = streakOf(stats.days, today);
  const hasOnlyMatches = matches > 0 && rounds === 0 && points === 0;
  return [
    ...(hasOnlyMatches ? [] : [`${counted(points, 'point')} in ${counted(rounds, 'round')}`]),
    ...(matches > 0
      ? [
          `${won} of ${counted(matches, 'match', 'matches')} won${left > 0 ? `, ${left} left unfinished` : ''}`,
        ]
      : []),
    ...(streak > 0 ? [streakText(streak)] : []),
  ].join(', ');
}

export interface HeadlineFigure {
  readonly value: number;
  readonly label: string;
}

/** Gives what the player has to be proud of, the most telling first. */
export function headlineFigures(stats: PlayerHistory, today: string): HeadlineFigure[] {
  const {points, rounds} = totalsOf(stats);
  const {finished, golds} = boardTotals(stats);
  const figures: [value: number, one: string, many: string][] = [
    [points, 'point', 'points'],
    [golds, 'gold board', 'gold boards'],
    [streakOf(stats.days, today), 'day streak', 'day streak'],
    [finished, 'board finished', 'boards finished'],
    [matchTotals(stats).won, 'match won', 'matches won'],
    [rounds, 'round played', 'rounds played'],
  ];
  const earned = figures.filter(([value]) => value !== 0);
  return (earned.length > 0 ? earned : figures.slice(0, 1)).map(([value, one, many]) => ({
    value,
    label: value === 1 ? one : many,
  }));
}

/** A tile that has nothing to show is left out. Luck and the dice come late, because a player can do nothing about them. */
export function playerTiles(stats: PlayerHistory): Tile[] {
  const tiles = [skillTile, pointsTile, matchesTile, cardsTile, strangersTile, duelsTile, luckTile, diceTile]
    .map((tile) => tile(stats))
    .filter(({rows}) => rows.length > 0);
  return tiles.length > 0
    ? tiles
    : [
        {
          title: 'Nothing yet',
          rows: [{words: 'Play a few rounds, and your points, skill and luck will show here.'}],
        },
      ];
}

/** Each row's limit is in throws more than the house's. A loss counts as infinitely many, so it goes in the last row. */
const HOUSE_BANDS = {
  Faster: -1,
  'As fast': 0,
  '1 or 2 slower': 2,
  '3 to 5 slower': 5,
  '6 or more slower': Number.MAX_VALUE,
  Lost: Number.POSITIVE_INFINITY,
};

function strangersTile({strangers, days}: PlayerHistory): Tile {
  const overs = [...strangers.values()].flatMap((saved) => {
    const summary = isDate(saved.code) && isRanked(saved) && saved.summary;
    return summary ? (throwsOverPar(summary) ?? Number.POSITIVE_INFINITY) : [];
  });
  const streak =
    longestStreak(days) > 1 ? [figure('Longest streak', counted(longestStreak(days), 'day'))] : [];
  return overs.length > 0
    ? {title: 'Strangers, against the house', rows: [...spreadRows(overs, HOUSE_BANDS), ...streak]}
    : {title: 'Daily play', rows: streak};
}

function matchesTile(player: PlayerHistory): Tile {
  const ladders = DUEL_RULE_SETS.filter((rules) => player.ladders[rules].size > 0).map((rules) => {
    const beaten = beatenUnder(player, rules).length;
    return figure(rules === 'rps' ? 'Ladder' : 'Ladder, five moves', `${beaten} of ${RUNGS.length}`, () =>
      pips(beaten, RUNGS.length, RUNGS.length, 'good'),
    );
  });
  const opponents = [...player.headToHeads.values()].map(({friend, opponent, won, lost}) =>
    figure(
      `Against ${friend || nameOf(opponent)}`,
      [won > 0 && `won ${won}`, lost > 0 && `lost ${lost}`].filter(Boolean).join(', '),
    ),
  );
  return {title: 'Matches', rows: [...ladders, ...opponents]};
}

function duelsTile({duels}: PlayerHistory): Tile {
  const rows = [...duels.values()].map((duel) => ({words: `${duelName(duel)}: ${tallyText(duel.tally)}.`}));
  return {title: 'Duels', rows};
}

function pointsTile({docked, games}: PlayerHistory): Tile {
  const played = ([...GAMES, 'practice'] as const).filter((game) => games[game].rounds > 0);
  const bars = barRows(played.map((game) => ({label: nameOf(game), count: games[game].points})));
  return {
    title: 'Where your points came from',
    rows: [...bars, ...(docked > 0 ? [aside(`Less ${counted(docked, 'point')} docked at the menu.`)] : [])],
  };
}
