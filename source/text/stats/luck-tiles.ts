import {GAMES, type Game} from '../../engine/games/games.js';
import {chanceOfSum, SUMS} from '../../engine/games/number-guess.js';
import {
  chanceOfSuchDice,
  type Luck,
  luckIn,
  MOST_EXACT_ROUNDS,
  ROLLS_TO_JUDGE,
} from '../../engine/stats/luck.js';
import type {PlayerTotals} from '../../engine/stats/totals.js';
import {columnChart, gauge, markAt} from '../layout/charts.js';
import {type Line, line} from '../layout/spans.js';
import {aside, figure, type Row, type Tile} from '../layout/tiles.js';
import {counted, grouped, nameOf, oneIn, percent, signed} from '../words.js';

function fairnessText(chance: number | undefined, rolls: number): string {
  if (chance === undefined)
    return `Too early to tell: that takes ${ROLLS_TO_JUDGE} rolls, and you have ${rolls}.`;
  if (chance >= 0.01)
    return `${chance >= 0.1 ? 'No sign of it' : 'Uneven, but probably not'}. Fair dice stray this far ${percent(chance)} of the time.`;
  return `They look odd. Fair dice stray this far ${oneIn(chance, 'time')}.`;
}

const CHART_ROWS = 7;
/** A chart of fewer rolls would be mostly empty. */
const FEWEST_ROLLS_CHARTED = 10;

export function diceTile(stats: PlayerTotals): Tile {
  const title = 'Are these dice rigged?';
  const rolls = stats.games.dice.rounds;
  if (rolls < FEWEST_ROLLS_CHARTED) return {title, rows: []};
  const sums = SUMS.map((sum) => ({sum, rolled: stats.sums.get(sum) ?? 0, fair: rolls * chanceOfSum(sum)}));
  const tallest = Math.max(...sums.flatMap(({rolled, fair}) => [rolled, fair]));
  const columns = sums.map(({rolled, fair}) => ({
    height: rolled / tallest,
    expected: fair / tallest,
    tone: 'figure' as const,
  }));
  const chart: Row = {
    words: `${sums.map(({sum, rolled}) => `${sum} came up ${counted(rolled, 'time')}`).join(', ')}.`,
    picture(width) {
      const cell = Math.floor(width / SUMS.length);
      return [
        ...columnChart(columns, CHART_ROWS, cell),
        line(
          SUMS.map((sum) =>
            String(sum)
              .padStart(markAt(cell) + 1)
              .padEnd(cell),
          ).join(''),
        ),
        line(`${counted(rolls, 'roll')}; • marks fair dice`, 'quiet'),
      ];
    },
  };
  return {title, rows: [chart, {words: fairnessText(chanceOfSuchDice(stats), rolls)}]};
}

const ORDINARY_ABOVE = 0.15;

function luckText({rounds, points, expected, chance}: Luck): string {
  const isLucky = points >= expected;
  const degree = chance > 0.05 ? 'A little' : chance > 0.005 ? 'Very' : 'Wildly';
  const verdict = `${degree} ${isLucky ? 'lucky' : 'unlucky'}`;
  // The normal curve is good enough for a verdict, but not for odds.
  return rounds > MOST_EXACT_ROUNDS
    ? `${verdict}.`
    : `${verdict}: ${oneIn(chance, 'player')} would do this ${isLucky ? 'well' : 'badly'}.`;
}

/** This leaves room for the widest game name and the widest figure, with a space after each. */
const BESIDE_GAUGE = 23;

function luckRows(game: Game, luck: Luck): Row[] {
  const {rounds, points, expected, chance} = luck;
  const [isLucky, isOrdinary] = [points >= expected, chance > ORDINARY_ABOVE];
  const position = isLucky ? 1 - Math.min(0.5, chance) : Math.min(0.5, chance);
  const tone = isOrdinary ? 'strong' : isLucky ? 'good' : 'bad';
  const scale = (width: number): Line => gauge(position, width - BESIDE_GAUGE, tone);
  return [
    figure(nameOf(game), signed(points - Math.round(expected)).padStart(7), scale),
    aside(`  ${grouped(points)} in ${counted(rounds, 'round')}; average is ${grouped(expected)}`),
    ...(isOrdinary ? [] : [aside(`  ${luckText(luck)}`)]),
  ];
}

export function luckTile(stats: PlayerTotals): Tile {
  const played = GAMES.filter((game) => stats.games[game].rounds > 0);
  const rows = played.flatMap((game) => luckRows(game, luckIn(stats, game)));
  return {title: 'Luck: points above or below average', rows};
}
