import type {Bet} from '../games/games.js';
import {range, sum} from '../lists.js';
import {type Board, squareAfter} from './board.js';
import {bonusOf, type PossibleMotion, possibleMotions} from './motion.js';

export interface SquareChance {
  readonly square: number;
  readonly chance: number;
}

/** An aim is what a player can know of a bet before making it. */
export interface Aim {
  readonly bet: Bet;
  readonly from: number;
  /** A hit lands here. Coin Flips has no target. */
  readonly target?: SquareChance;
  /** The chance of the bonus, which is 0 unless the target has stars. */
  readonly bonusChance: number;
  readonly misses: readonly SquareChance[];
  /** The squares that Coin Flips is likely to step on, in order, each with the chance of getting that far. */
  readonly walk: readonly SquareChance[];
}

/** A walk gets further than this about one time in twelve. */
const LIKELY_WALK = 6;

export function aimOf(board: Board, from: number, bet: Bet): Aim {
  const motions = possibleMotions(from, bet);
  const ofKind = (kind: PossibleMotion['kind']): PossibleMotion[] =>
    motions.filter((each) => each.kind === kind);
  const [hits, walks] = [ofKind('hit'), ofKind('walk')];
  const reaching = (steps: number, ways: readonly PossibleMotion[]): SquareChance => ({
    square: squareAfter(from, steps),
    chance: chanceOf(ways.filter((way) => way.steps >= steps)),
  });
  return {
    bet,
    from,
    target: hits[0] && reaching(hits[0].steps, hits),
    bonusChance: chanceOf(hits.filter((hit) => bonusOf(board, from, hit) > 0)),
    misses: ofKind('miss').map((miss) => reaching(miss.steps, [miss])),
    walk: walks.length > 0 ? range(1, LIKELY_WALK).map((steps) => reaching(steps, walks)) : [],
  };
}

function chanceOf(motions: readonly PossibleMotion[]): number {
  return sum(motions.map(({chance}) => chance));
}
