import {shareOfCardsBeaten} from '../engine/cards/card.js';
import {chanceOfLength, chanceOfPoints} from '../engine/games/coin-flips.js';
import {GAMES} from '../engine/games/games.js';
import {BEST_GUESS, chanceOfSum, SUMS} from '../engine/games/number-guess.js';
import {finishedCards} from '../engine/stats/leaderboard.js';
import {
  chanceOfSuchDice,
  type Luck,
  luckIn,
  MOST_EXACT_ROUNDS,
  pointsGivenUp,
  ROLLS_TO_JUDGE,
} from '../engine/stats/luck.js';
import {type PlayerStats, totalsOf} from '../engine/stats/totals.js';
import {barAgainst, sparkline} from './charts.js';
import {matchName, tallyText} from './duels.js';
import {type Line, line, section} from './page.js';
import {counted, grouped, nameOf, oneIn, percent, share, signed} from './words.js';

const RECENT_CARDS = 20;
const WIDTH_FOR_TABLE = 62;
const LONGEST_BAR = 44;

export function playerPage(stats: PlayerStats, width: number, isPlain = false): Line[] {
  const {rounds, points} = totalsOf(stats);
  if (rounds === 0 && stats.docked === 0 && stats.duels.size === 0) {
    return section(stats.name, [line('No rounds yet. Play a few, and your luck will be weighed here.')]);
  }
  const {practice} = stats.games;
  return [
    ...section(stats.name, [
      line(`${counted(rounds, 'round')}, ${counted(points, 'point')}`),
      ...when(stats.docked > 0, `That is after ${counted(stats.docked, 'point')} docked.`),
      ...when(
        practice.rounds > 0,
        `The figures below leave out ${counted(practice.rounds, 'practice round')}.`,
      ),
    ]),
    ...section('Luck', luckLines(stats, isPlain ? 0 : width)),
    ...section('Choices', choiceLines(stats)),
    ...section('Are these dice rigged?', diceLines(stats, width).slice(0, isPlain ? 1 : undefined)),
    ...section('Records', recordLines(stats, isPlain ? 0 : width)),
    ...section('Cards', cardLines(stats).slice(0, isPlain ? 1 : undefined)),
    ...section(
      'Duels',
      [...stats.duels.values()].flatMap((duel) => [
        line(matchName(duel)),
        line(`  ${tallyText(duel.tally)}`),
      ]),
    ),
  ];
}

function when(condition: boolean, text: string): Line[] {
  return condition ? [line(text, 'quiet')] : [];
}

function luckLines(stats: PlayerStats, width: number): Line[] {
  const rows = GAMES.filter((game) => stats.games[game].rounds > 0).map((game) => {
    const luck = luckIn(stats, game);
    const {rounds, points, expected} = luck;
    return {
      title: nameOf(game),
      figures: [grouped(rounds), grouped(points), grouped(expected, 1), signed(points - expected, 1)],
      verdict: luckVerdict(luck),
    };
  });
  if (rows.length === 0) return [];
  if (width < WIDTH_FOR_TABLE) {
    return rows.flatMap(({title, figures: [rounds, points, expected, luck], verdict}) => [
      line(`${title}, ${rounds} played`),
      line(`  Won ${points}, luck ${luck}`),
      line(`  Expected ${expected}`),
      verdict,
    ]);
  }
  const tableRow = (title: string, cells: readonly string[]): string =>
    title.padEnd(14) + cells.map((cell) => cell.padStart(12)).join('');
  return [
    line(tableRow('', ['Rounds', 'Points', 'Expected', 'Luck']), 'quiet'),
    ...rows.flatMap(({title, figures, verdict}) => [line(tableRow(title, figures)), verdict]),
  ];
}

function luckVerdict({rounds, points, expected, chance}: Luck): Line {
  if (chance > 0.15) return line('  Ordinary luck.', 'quiet');
  const isLucky = points >= expected;
  const word = isLucky ? 'lucky' : 'unlucky';
  const degree = chance > 0.05 ? 'A little' : chance > 0.005 ? 'Very' : 'Wildly';
  const odds =
    chance < 1e-6
      ? 'fewer than 1 in a million'
      : `${rounds > MOST_EXACT_ROUNDS ? 'about ' : ''}${oneIn(chance)}`;
  return line(
    `  ${degree} ${word}: ${odds} would do this ${isLucky ? 'well' : 'badly'}.`,
    isLucky ? 'good' : 'bad',
  );
}

function choiceLines(stats: PlayerStats): Line[] {
  if (stats.games.dice.rounds === 0) return [];
  const givenUp = pointsGivenUp(stats);
  if (givenUp === 0) return [line(`No points given up: you always guessed ${BEST_GUESS}, the best guess.`)];
  return [line(`${grouped(givenUp, 1)} points given up by not guessing ${BEST_GUESS}: choice, not luck.`)];
}

function diceLines(stats: PlayerStats, width: number): Line[] {
  const rolls = stats.games.dice.rounds;
  if (rolls === 0) return [];
  const rows = SUMS.map((sum) => ({sum, rolled: stats.sums.get(sum) ?? 0, fair: rolls * chanceOfSum(sum)}));
  const tallest = Math.max(...rows.flatMap(({rolled, fair}) => [rolled, fair]));
  const column = Math.max(6, grouped(tallest).length) + 1;
  const figures = (sum: string, rolled: string, fair: string): string =>
    `${sum.padStart(3)}${rolled.padStart(column)}${fair.padStart(column)} `;
  const scale = Math.min(LONGEST_BAR, width - figures('', '', '').length - 1) / tallest;
  return [
    line(diceVerdict(chanceOfSuchDice(stats), rolls)),
    line(`${figures('Sum', 'Rolled', 'Fair')}│ marks fair`, 'quiet'),
    ...rows.map(({sum, rolled, fair}) => {
      const numbers = figures(String(sum), grouped(rolled), grouped(fair, tallest < 1000 ? 1 : 0));
      return line(numbers + barAgainst(rolled * scale, fair * scale), 'chart');
    }),
  ];
}

function diceVerdict(chance: number | undefined, rolls: number): string {
  if (chance === undefined)
    return `Too early to tell: that takes ${ROLLS_TO_JUDGE} rolls, and you have ${rolls}.`;
  if (chance >= 0.01) {
    return `${chance >= 0.1 ? 'No sign of it' : 'Uneven, but probably not'}. Fair dice stray this far ${percent(chance)} of the time.`;
  }
  const odds = chance < 1e-6 ? 'less than once in a million' : oneIn(chance);
  return `They look odd. Fair dice stray this far ${odds} times.`;
}

function recordLines({coinBests, streaks}: PlayerStats, width: number): Line[] {
  const {flips, points} = coinBests;
  const [exact, wins] = [streaks.dice.best, streaks.mrpsls.best];
  const records = [
    {size: flips, text: `Longest coin run: ${flips} flips`, chance: chanceOfLength(flips)},
    {size: points, text: `Richest coin run: ${counted(points, 'point')}`, chance: chanceOfPoints(points)},
    {size: exact.length, text: `Exact guesses in a row: ${exact.length}`, chance: exact.chance},
    {size: wins.length, text: `RPSLS wins in a row: ${wins.length}`, chance: wins.chance},
  ].filter(({size}) => size > 0);
  return [
    ...records.flatMap(({text, chance}) =>
      width < WIDTH_FOR_TABLE
        ? [line(text), line(`  ${oneIn(chance)}`, 'quiet')]
        : [line(text.padEnd(32) + oneIn(chance))],
    ),
    ...when(records.length > 0, 'Odds are of doing as well in one try.'),
  ];
}

function cardLines(stats: PlayerStats): Line[] {
  const cards = finishedCards(stats);
  if (cards.length === 0) return [];
  const best = cards.reduce((leader, card) => (card.points > leader.points ? card : leader));
  const recent = cards.slice(-RECENT_CARDS).map(({points}) => points);
  const span = recent.length > 1 ? `${Math.min(...recent)} to ${Math.max(...recent)}` : String(recent[0]);
  return [
    line(
      `${counted(cards.length, 'card')} finished. Best: ${counted(best.points, 'point')} on ${best.code}, which beats ${share(shareOfCardsBeaten(best.points))} of best-play cards.`,
    ),
    line(`Recent ${sparkline(recent)} ${span}`, 'chart'),
  ];
}
