import {GAMES} from '../../engine/games/games.js';
import {BEST_GUESS, chanceOfSum, SUMS} from '../../engine/games/number-guess.js';
import {
  chanceOfSuchDice,
  type Luck,
  luckIn,
  MOST_EXACT_ROUNDS,
  pointsGivenUp,
  ROLLS_TO_JUDGE,
} from '../../engine/stats/luck.js';
import type {PlayerStats} from '../../engine/stats/totals.js';
import {change, columnChart, gauge} from '../charts.js';
import {joined, type Line, line, padded, type Tile, textIn} from '../spans.js';
import {counted, grouped, nameOf, oneIn, percent} from '../words.js';

function diceVerdict(chance: number | undefined, rolls: number): string {
  if (chance === undefined)
    return `Too early to tell: that takes ${ROLLS_TO_JUDGE} rolls, and you have ${rolls}.`;
  if (chance >= 0.01)
    return `${chance >= 0.1 ? 'No sign of it' : 'Uneven, but probably not'}. Fair dice stray this far ${percent(chance)} of the time.`;
  return `They look odd. Fair dice stray this far ${chance < 1e-6 ? 'less than once in a million' : oneIn(chance)} times.`;
}

export function diceTile(stats: PlayerStats): Tile[] {
  const rolls = stats.games.dice.rounds;
  if (rolls === 0) return [];
  const sums = SUMS.map((sum) => ({sum, rolled: stats.sums.get(sum) ?? 0, fair: rolls * chanceOfSum(sum)}));
  const tallest = Math.max(...sums.flatMap(({rolled, fair}) => [rolled, fair]));
  const verdict = line(diceVerdict(chanceOfSuchDice(stats), rolls));
  const columns = sums.map(({rolled, fair}) => ({
    height: rolled / tallest,
    expected: fair / tallest,
    tone: 'player' as const,
  }));
  return [
    {
      title: 'Are these dice rigged?',
      words: [
        verdict,
        line(`${sums.map(({sum, rolled}) => `${sum} came up ${counted(rolled, 'time')}`).join(', ')}.`),
      ],
      picture(width, rows) {
        const cell = Math.floor(width / SUMS.length);
        return [
          ...columnChart(columns, Math.max(5, Math.floor(rows * 0.6) - 5), cell),
          joined(
            ...SUMS.map((sum) =>
              String(sum)
                .padStart(Math.ceil(cell / 2) + 1)
                .padEnd(cell),
            ),
          ),
          line(`${counted(rolls, 'roll')}; • marks fair dice`, 'quiet'),
          verdict,
        ];
      },
    },
  ];
}

const ORDINARY_ABOVE = 0.15;

function luckVerdict({rounds, points, expected, chance}: Luck): string {
  if (chance > ORDINARY_ABOVE) return 'Ordinary luck.';
  const isLucky = points >= expected;
  const degree = chance > 0.05 ? 'A little' : chance > 0.005 ? 'Very' : 'Wildly';
  const odds =
    chance < 1e-6
      ? 'fewer than 1 in a million'
      : `${rounds > MOST_EXACT_ROUNDS ? 'about ' : ''}${oneIn(chance)}`;
  return `${degree} ${isLucky ? 'lucky' : 'unlucky'}: ${odds} would do this ${isLucky ? 'well' : 'badly'}.`;
}

function choiceLines(stats: PlayerStats): Line[] {
  const givenUp = pointsGivenUp(stats);
  return givenUp > 0
    ? [
        line(
          `${grouped(givenUp, 1)} points given up by not guessing ${BEST_GUESS}: choice, not luck.`,
          'quiet',
        ),
      ]
    : [];
}

export function luckTile(stats: PlayerStats): Tile[] {
  const games = GAMES.filter((game) => stats.games[game].rounds > 0).map((game) => ({
    game,
    ...luckIn(stats, game),
  }));
  if (games.length === 0) return [];
  const figures = ({rounds, points, expected}: Luck): string =>
    `${counted(points, 'point')} in ${counted(rounds, 'round')}, ${grouped(expected, 1)} expected`;
  return [
    {
      title: 'Luck, in points over the expected',
      words: [
        ...games.map((luck) => line(`${nameOf(luck.game)}: ${figures(luck)}. ${luckVerdict(luck)}`)),
        ...choiceLines(stats),
      ],
      picture: (width) => [
        ...games.flatMap((luck) => {
          const {game, points, expected, chance} = luck;
          const isLucky = points >= expected;
          const lead = change(points - expected, 1);
          const tone = chance > ORDINARY_ABOVE ? 'strong' : isLucky ? 'good' : 'bad';
          const scale = gauge(isLucky ? 1 - Math.min(0.5, chance) : Math.min(0.5, chance), width - 24, tone);
          return [
            joined(
              padded(line(nameOf(game)), 15),
              scale,
              ' '.repeat(Math.max(1, 9 - textIn(lead).length)),
              lead,
            ),
            ...(width >= 46 ? [line(`  ${figures(luck)}`, 'quiet')] : []),
            ...(chance > ORDINARY_ABOVE ? [] : [line(`  ${luckVerdict(luck)}`, 'quiet')]),
          ];
        }),
        ...choiceLines(stats),
      ],
    },
  ];
}
