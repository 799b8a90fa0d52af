import {DUEL_RULE_SETS} from '../../engine/duels/duel.js';
import {type ParCache, throwsOverPar} from '../../engine/duels/par.js';
import {RUNGS} from '../../engine/duels/roster.js';
import {cardPoints, isFinished} from '../../engine/games/card.js';
import {chanceOfLength, chanceOfPoints} from '../../engine/games/coin-flips.js';
import {offDateOfThrows} from '../../engine/records/attempts.js';
import type {PlayerHistory} from '../../engine/records/history.js';
import {longestStreak, streakOf} from '../../engine/stats/day.js';
import {beatenUnder} from '../../engine/stats/ladder.js';
import {matchesWonAndLost} from '../../engine/stats/report.js';
import {totalsOf} from '../../engine/stats/totals.js';
import {duelName, tallyText} from '../duels/duel.js';
import {beatenText} from '../games/card.js';
import {pips, sparkline} from '../layout/charts.js';
import {joined, line} from '../layout/spans.js';
import {aside, figure, type Row, type Tile} from '../layout/tiles.js';
import {counted, grouped, nameOf, oneIn} from '../words.js';
import {diceTile, luckTile} from './luck-tiles.js';
import {streakText} from './progress.js';

export function overviewOf(stats: PlayerHistory, today: string): string {
  const {rounds, points} = totalsOf(stats);
  const {won, lost} = matchesWonAndLost(stats);
  const streak = streakOf(stats.days, today);
  const hasOnlyMatches = won + lost > 0 && rounds === 0 && points === 0;
  return [
    ...(hasOnlyMatches ? [] : [`${counted(points, 'point')} in ${counted(rounds, 'round')}`]),
    ...(won + lost > 0 ? [`${won} of ${counted(won + lost, 'match', 'matches')} won`] : []),
    ...(streak > 0 ? [streakText(streak)] : []),
  ].join(', ');
}

/** The dice chart comes first, so that it is whole on the first screen of any window. */
export function playerTiles(stats: PlayerHistory, pars: ParCache): Tile[] {
  const tiles = [
    diceTile,
    strangersTile,
    luckTile,
    matchesTile,
    cardsTile,
    recordsTile,
    duelsTile,
    footnotesTile,
  ]
    .map((tile) => tile(stats, pars))
    .filter(({rows}) => rows.length > 0);
  return tiles.length > 0
    ? tiles
    : [{title: 'No rounds yet', rows: [{words: 'Play a few, and your luck will be weighed here.'}]}];
}

/**
 * A win goes in the first row whose limit is at least its throws over par. A loss counts as infinitely far over
 * par, so it goes in the last row.
 */
const MOST_OVER_PAR = {
  'Under par': -1,
  'Level with par': 0,
  '1 or 2 over': 2,
  '3 to 5 over': 5,
  'Further over': Number.MAX_VALUE,
  Lost: Number.POSITIVE_INFINITY,
};
const LONGEST_BAR = 14;

function strangersTile({strangers, days}: PlayerHistory, pars: ParCache): Tile {
  const bands = [...strangers.values()].flatMap((saved) => {
    const summary = offDateOfThrows(saved) ? undefined : saved.summary;
    const over = summary && (throwsOverPar(pars.rated(summary)) ?? Number.POSITIVE_INFINITY);
    return over === undefined ? [] : Object.values(MOST_OVER_PAR).findIndex((most) => over <= most);
  });
  const counts = Object.keys(MOST_OVER_PAR).map((label, band) => ({
    label,
    count: bands.filter((each) => each === band).length,
  }));
  const most = Math.max(...counts.map(({count}) => count));
  const spread = counts.map(({label, count}) =>
    figure(label, String(count).padStart(String(most).length), () =>
      line('▇'.repeat(Math.ceil((count / most) * LONGEST_BAR)).padEnd(LONGEST_BAR), 'player'),
    ),
  );
  const streak = days.size > 0 ? [figure('Longest streak', counted(longestStreak(days), 'day'))] : [];
  return most > 0
    ? {title: 'Daily Strangers, against par', rows: [...spread, ...streak]}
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

function cardsTile(stats: PlayerHistory): Tile {
  const cards = [...stats.cards]
    .filter(([, {slots}]) => isFinished(slots))
    .map(([code, {slots}]) => ({code, points: cardPoints(slots)}));
  if (cards.length === 0) return {title: 'Cards', rows: []};
  const best = cards.reduce((leader, card) => (card.points > leader.points ? card : leader));
  const latest: Row = {
    picture: (width) => [
      joined(
        line('Latest ', 'quiet'),
        line(sparkline(cards.slice(7 - width).map(({points}) => points)), 'player'),
      ),
    ],
  };
  return {
    title: 'Cards',
    rows: [
      ...(cards.length > 1 ? [latest] : []),
      {words: `${grouped(cards.length)} finished. Best: ${counted(best.points, 'point')} on ${best.code}.`},
      aside(beatenText(best.points)),
    ],
  };
}

function recordsTile({coinBests: {flips, points}, winsInARow}: PlayerHistory): Tile {
  const [exact, wins] = [winsInARow.dice.best, winsInARow.mrpsls.best];
  const records = [
    {size: flips, text: 'Most coin flips', chance: chanceOfLength(flips)},
    {size: points, text: 'Most coin points', chance: chanceOfPoints(points)},
    {size: exact.length, text: 'Exact guesses running', chance: exact.chance},
    {size: wins.length, text: 'RPSLS wins running', chance: wins.chance},
  ].filter(({size}) => size > 0);
  const oddsWidth = Math.max(...records.map(({chance}) => oneIn(chance).length));
  return {
    title: 'Records, and their odds',
    rows: records.map(({size, text, chance}) =>
      figure(text, `${size}, ${oneIn(chance).padStart(oddsWidth)}`),
    ),
  };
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
