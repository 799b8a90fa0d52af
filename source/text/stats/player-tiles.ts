import {cardPoints, isFinished} from '../../engine/cards/card.js';
import {DUEL_RULE_SETS, RUNGS} from '../../engine/duels/duel.js';
import {beatenUnder, type MatchResult, recordOf} from '../../engine/duels/saved-matches.js';
import {chanceOfLength, chanceOfPoints} from '../../engine/games/coin-flips.js';
import {fold} from '../../engine/input/plain-text.js';
import {streakOf} from '../../engine/stats/day.js';
import {type PlayerStats, totalsOf} from '../../engine/stats/totals.js';
import {beatenText} from '../cards.js';
import {pips, sparkline} from '../charts.js';
import {duelName, opponentText, tallyText} from '../duels.js';
import {streakText} from '../progress.js';
import {joined, type Line, line, spread, type Tile} from '../spans.js';
import {counted, grouped, nameOf, oneIn} from '../words.js';
import {diceTile, luckTile} from './luck-tiles.js';

/** Any wider, and the eye loses its way from a label to its figure. */
const WIDEST_ROW = 44;

const figureRow = (label: string, figure: Line, width: number): Line =>
  spread(label, figure, Math.min(width, WIDEST_ROW), 'plain');

export function summaryOf(stats: PlayerStats, today: string): string {
  const {rounds, points} = totalsOf(stats);
  const {won, lost} = recordOf(stats.matches);
  const streak = streakOf(stats.days, today);
  return [
    `${counted(points, 'point')} in ${counted(rounds, 'round')}`,
    ...(won + lost > 0 ? [`${won} of ${counted(won + lost, 'match', 'matches')} won`] : []),
    ...(streak > 0 ? [streakText(streak)] : []),
  ].join(', ');
}

/** The main picture comes first. */
export function playerTiles(stats: PlayerStats): Tile[] {
  const tiles = [diceTile, luckTile, matchesTile, cardsTile, recordsTile, duelsTile, footnotesTile].flatMap(
    (tile) => tile(stats),
  );
  return tiles.length > 0
    ? tiles
    : [{title: 'No rounds yet', words: [line('Play a few, and your luck will be weighed here.')]}];
}

function matchesTile({matches}: PlayerStats): Tile[] {
  if (matches.length === 0) return [];
  const ladders = DUEL_RULE_SETS.filter((rules) =>
    matches.some((match) => match.ladder && !match.date && match.rules === rules),
  ).map((rules) => ({
    title: rules === 'rps' ? 'Ladder' : 'Ladder, five moves',
    beaten: beatenUnder(matches, rules),
  }));
  const groups = new Map<string, MatchResult[]>();
  for (const match of matches) {
    const key = match.friend ? `friend ${fold(match.friend)}` : match.opponent;
    if (!groups.get(key)?.push(match)) groups.set(key, [match]);
  }
  const rows = [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({...first, ...recordOf(group)})),
  );
  return [
    {
      title: 'Matches',
      words: [
        ...ladders.map(({title, beaten}) => line(`${title}: ${beaten} of ${RUNGS.length} beaten.`)),
        ...rows.map((row) => line(`Against ${opponentText(row)}: won ${row.won}, lost ${row.lost}.`)),
      ],
      picture: (width) => [
        ...ladders.map(({title, beaten}) =>
          figureRow(
            title,
            joined(pips(beaten, RUNGS.length, RUNGS.length, 'good'), ` ${beaten} of ${RUNGS.length}`),
            width,
          ),
        ),
        ...rows.map(({friend, opponent, won, lost}) =>
          figureRow(friend ?? nameOf(opponent), line(`won ${won}, lost ${lost}`), width),
        ),
      ],
    },
  ];
}

function cardsTile(stats: PlayerStats): Tile[] {
  const cards = stats.cards
    .filter(({slots}) => isFinished(slots))
    .map(({code, slots}) => ({code, points: cardPoints(slots)}));
  if (cards.length === 0) return [];
  const best = cards.reduce((leader, card) => (card.points > leader.points ? card : leader));
  const words = [
    line(`${grouped(cards.length)} finished. Best: ${counted(best.points, 'point')} on ${best.code}.`),
    line(beatenText(best.points), 'quiet'),
  ];
  const chart = (width: number): Line =>
    joined(
      line('Latest ', 'quiet'),
      line(sparkline(cards.slice(7 - width).map(({points}) => points)), 'player'),
    );
  return [
    {title: 'Cards', words, picture: (width) => [...(cards.length > 1 ? [chart(width)] : []), ...words]},
  ];
}

function recordsTile({coinBests: {flips, points}, winningRuns}: PlayerStats): Tile[] {
  const [exact, wins] = [winningRuns.dice.best, winningRuns.mrpsls.best];
  const records = [
    {size: flips, text: 'Most coin flips', chance: chanceOfLength(flips)},
    {size: points, text: 'Most coin points', chance: chanceOfPoints(points)},
    {size: exact.length, text: 'Exact guesses running', chance: exact.chance},
    {size: wins.length, text: 'RPSLS wins running', chance: wins.chance},
  ].filter(({size}) => size > 0);
  if (records.length === 0) return [];
  const oddsWidth = Math.max(...records.map(({chance}) => oneIn(chance).length));
  return [
    {
      title: 'Records, and their odds',
      words: records.map(({size, text, chance}) =>
        line(`${text}: ${size}, which is ${oneIn(chance)} in one try.`),
      ),
      picture: (width) =>
        records.map(({size, text, chance}) =>
          figureRow(
            text,
            joined(line(`${size} `, 'strong'), line(oneIn(chance).padStart(oddsWidth + 1), 'quiet')),
            width,
          ),
        ),
    },
  ];
}

function duelsTile({duels}: PlayerStats): Tile[] {
  const words = [...duels.values()].map((duel) => line(`${duelName(duel)}: ${tallyText(duel.tally)}.`));
  return words.length > 0 ? [{title: 'Duels', words}] : [];
}

function footnotesTile({docked, games: {practice}}: PlayerStats): Tile[] {
  const words = [
    ...(docked > 0 ? [`${counted(docked, 'point')} docked at the menu.`] : []),
    ...(practice.rounds > 0
      ? [
          `${counted(practice.points, 'point')} from ${counted(practice.rounds, 'practice round')}, which count for nothing else.`,
        ]
      : []),
  ];
  return words.length > 0
    ? [{title: 'Also in the total', words: words.map((text) => line(text, 'quiet'))}]
    : [];
}
