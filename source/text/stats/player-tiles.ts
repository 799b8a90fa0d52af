import {isDate} from '../../engine/dates.js';
import {DUEL_RULE_SETS} from '../../engine/duels/duel.js';
import {throwsOverPar} from '../../engine/duels/par.js';
import {RUNGS} from '../../engine/duels/roster.js';
import {isRanked} from '../../engine/records/attempt.js';
import type {PlayerHistory} from '../../engine/records/history.js';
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
import {spreadRows} from './spread.js';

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

export function playerTiles(stats: PlayerHistory): Tile[] {
  const tiles = [
    skillTile,
    cardsTile,
    diceTile,
    strangersTile,
    luckTile,
    matchesTile,
    duelsTile,
    footnotesTile,
  ]
    .map((tile) => tile(stats))
    .filter(({rows}) => rows.length > 0);
  return tiles.length > 0
    ? tiles
    : [{title: 'No rounds yet', rows: [{words: 'Play a few, and your luck will be weighed here.'}]}];
}

/** Each row's limit is in throws more than par. A loss counts as infinitely many, so it goes in the last row. */
const PAR_BANDS = {
  'Beat par': -1,
  'Made par': 0,
  '1 or 2 short': 2,
  '3 to 5 short': 5,
  '6 or more short': Number.MAX_VALUE,
  Lost: Number.POSITIVE_INFINITY,
};

function strangersTile({strangers, days}: PlayerHistory): Tile {
  const overs = [...strangers.values()].flatMap((saved) => {
    const summary = isDate(saved.code) && isRanked(saved) && saved.summary;
    return summary ? (throwsOverPar(summary) ?? Number.POSITIVE_INFINITY) : [];
  });
  const streak = days.size > 0 ? [figure('Longest streak', counted(longestStreak(days), 'day'))] : [];
  return overs.length > 0
    ? {title: 'Daily Strangers, against par', rows: [...spreadRows(overs, PAR_BANDS), ...streak]}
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
    figure(friend || nameOf(opponent), `won ${won}, lost ${lost}`),
  );
  return {title: 'Matches', rows: [...ladders, ...opponents]};
}

function duelsTile({duels}: PlayerHistory): Tile {
  const rows = [...duels.values()].map((duel) => ({words: `${duelName(duel)}: ${tallyText(duel.tally)}.`}));
  return {title: 'Duels', rows};
}

function footnotesTile({docked, games: {practice}}: PlayerHistory): Tile {
  const practised = `${counted(practice.points, 'point')} from ${counted(practice.rounds, 'practice round')}`;
  return {
    title: 'Also in the total',
    rows: [
      ...(docked > 0 ? [aside(`${counted(docked, 'point')} docked at the menu.`)] : []),
      ...(practice.rounds > 0 ? [aside(`${practised}, which count for nothing else.`)] : []),
    ],
  };
}
