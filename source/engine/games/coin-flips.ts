import type {Distribution} from '../chance/distribution.js';
import {between, type Random} from '../chance/random.js';
import type {QuestionOf} from '../input/answers.js';
import {itemAt, range, sum} from '../lists.js';
import type {GameRules} from './game.js';

export const SIDES_OF_COIN = ['heads', 'tails'] as const;
export type Side = (typeof SIDES_OF_COIN)[number];

export interface CoinRound {
  readonly kind: 'coin';
  readonly flips: readonly Side[];
}

/**
 * The first flip picks a branch. Each branch says which side pays, how much it pays, and how many more flips of
 * the first side end the run.
 */
export const BRANCHES = {
  tails: {pays: 'heads', points: 2, lives: 1},
  heads: {pays: 'tails', points: 1, lives: 2},
} as const;

export interface RunSoFar {
  readonly points: number;
  readonly lives: number;
}

/** Gives the points and the lives left after these flips, whether or not the run is over. */
export function runAfter(flips: readonly Side[]): RunSoFar {
  const [first] = flips;
  if (!first) return {points: 0, lives: 1};
  const {pays, points, lives} = BRANCHES[first];
  const paid = flips.filter((side) => side === pays).length;
  return {points: paid * points, lives: lives - (flips.length - 1 - paid)};
}

export function isWholeRun(flips: readonly Side[]): boolean {
  return runAfter(flips).lives === 0 && flips.at(-1) === flips[0];
}

export function flipCoins(random: Random): Side[] {
  const flips: Side[] = [];
  do flips.push(between(random, 0, 1) === 0 ? 'heads' : 'tails');
  while (runAfter(flips).lives > 0);
  return flips;
}

/** Runs have no limit, but one that pays more often than this is too rare to change a sum of doubles. */
const MOST_PAID_FLIPS = 60;

/** Boards are dealt by these chances, so they come from plain arithmetic, which every machine does alike. */
function coinDistribution(): Distribution {
  const chances = range(0, MOST_PAID_FLIPS * BRANCHES.tails.points).map(() => 0);
  for (const {points, lives} of Object.values(BRANCHES)) {
    // A run that pays nothing is this branch's first flip, and then the same side until its lives are gone.
    let chance = 1 / (2 << lives);
    for (let paid = 0; paid <= MOST_PAID_FLIPS; paid++) {
      chances[paid * points] = itemAt(chances, paid * points) + chance;
      // One more paid flip halves the chance of each run, and there are more ways to order its flips.
      chance = (chance * (paid + lives)) / (2 * (paid + 1));
    }
  }
  return chances;
}

export const COIN_DISTRIBUTION = coinDistribution();

export function chanceOfPoints(atLeast: number): number {
  return sum(COIN_DISTRIBUTION.slice(atLeast));
}

/** All the runs that are rarer than this, taken together, move par by less than a millionth of a star. */
const NEGLIGIBLE_CHANCE = 1e-9;

function runThatPays(points: number): Side[] {
  return ['heads', ...range(1, points).map((): Side => 'tails'), 'heads', 'heads'];
}

export const COIN_FLIPS: GameRules<'flip', Side[], CoinRound, QuestionOf<'flip', 'flip'>> = {
  menu: {number: 3, names: ['coin flips', 'coin', 'coins']},
  question: {
    kind: 'flip',
    choices: [{value: 'flip', number: 3, names: ['flip', 'again', 'coin flips', 'coins']}],
  },
  bestBet: 'flip',
  draw: flipCoins,
  possibleDraws: () =>
    COIN_DISTRIBUTION.map((chance, points) => ({draw: runThatPays(points), chance})).filter(
      ({chance}) => chance > NEGLIGIBLE_CHANCE,
    ),
  settle: (_, flips) => ({kind: 'coin', flips}),
  betIn: () => 'flip',
  score: ({flips}) => runAfter(flips).points,
  odds: () => COIN_DISTRIBUTION,
};
