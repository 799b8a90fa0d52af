import type {Bet} from '../games/games.js';
import {itemAt, mostBy, range, sum} from '../lists.js';
import {type Board, MARKS, squareAfter, starsOn, TURNS} from './board.js';
import {type Card, parOf, starsOf, type Turn} from './card.js';
import {bestBet, type Solution, solve, worthOf} from './solver.js';
import {stridesOf} from './strides.js';

// Once a card is over, each turn is judged by the bet that was made and not by where the peg happened to land.

/** A turn whose bet was worth at most this many stars less than the best one is still called best. */
const FORGIVEN = 0.25;

export interface JudgedTurn extends Turn {
  readonly better: Bet;
  /** The better bet was worth this many stars more than the one that was made. */
  readonly givenUp: number;
  readonly isBest: boolean;
}

/** This is the one square that does most to explain a miss, with each bet's chance of landing on it sooner or later. */
export interface Reason {
  readonly square: number;
  readonly chosenChance: number;
  readonly betterChance: number;
}

export interface Miss extends JudgedTurn {
  /** Turns count from 1. */
  readonly number: number;
  readonly reason?: Reason;
}

/** These are the figures that are kept of a finished card. */
export interface CardSummary {
  readonly stars: number;
  readonly par: number;
  readonly givenUp: number;
  readonly bestTurns: number;
}

export interface CardReview extends CardSummary {
  readonly turns: readonly JudgedTurn[];
  readonly biggestMiss?: Miss;
}

export function reviewCard(card: Card): CardReview {
  const solution = solve(card.board);
  const turns = card.turns.map((turn, index) => judged(turn, index, solution));
  const worst = mostBy(turns, ({givenUp}) => givenUp);
  const index = turns.indexOf(worst);
  return {
    stars: starsOf(card),
    par: parOf(card),
    // This is rounded so that two cards which differ only in the last digits of a sum share a rank.
    givenUp: Math.round(1000 * sum(turns.map(({givenUp}) => givenUp))) / 1000,
    bestTurns: turns.filter(({isBest}) => isBest).length,
    turns,
    biggestMiss: worst.isBest
      ? undefined
      : {...worst, number: index + 1, reason: reasonFor(worst, index, card.board, solution)},
  };
}

function judged(turn: Turn, index: number, solution: Solution): JudgedTurn {
  const better = bestBet(solution, index, turn.from);
  const worth = (bet: Bet): number => worthOf(solution, index, turn.from, bet);
  const givenUp = Math.max(0, worth(better) - worth(turn.bet));
  return {...turn, better, givenUp, isBest: givenUp <= FORGIVEN};
}

/** A reason is looked for only this many squares ahead, which is as far as the picture of a miss shows. */
export const REASON_REACH = 20;
/** Marks that explain fewer stars than this are not worth pointing at. */
const LEAST_EXPLAINED = 0.1;

function reasonFor(turn: JudgedTurn, index: number, board: Board, solution: Solution): Reason | undefined {
  const chosen = chancesAhead(solution, index, turn.from, turn.bet);
  const better = chancesAhead(solution, index, turn.from, turn.better);
  const explained = ({square, betterChance, chosenChance}: Reason): number =>
    starsOn(board, square) * (betterChance - chosenChance);
  const squares = range(1, REASON_REACH).map((steps) => ({
    square: squareAfter(turn.from, steps),
    chosenChance: itemAt(chosen, steps),
    betterChance: itemAt(better, steps),
  }));
  // The kind of mark is picked first, so that a bet is never praised for missing one thorn when it hits another.
  const kinds = MARKS.map((mark) => squares.filter(({square}) => board[square] === mark));
  const kind = mostBy(kinds, (reasons) => sum(reasons.map(explained)));
  return sum(kind.map(explained)) >= LEAST_EXPLAINED ? mostBy(kind, explained) : undefined;
}

/** Gives the chance of landing each number of steps ahead, on this turn or a later one, if best play follows the bet. */
function chancesAhead(solution: Solution, firstTurn: number, from: number, firstBet: Bet): number[] {
  const distances = range(0, REASON_REACH);
  let ever = distances.map(() => 0);
  let now = ever.with(0, 1);
  for (let turn = firstTurn; turn < TURNS; turn++) {
    const next = distances.map(() => 0);
    for (const distance of distances.filter((each) => now[each])) {
      const bet = turn === firstTurn ? firstBet : bestBet(solution, turn, squareAfter(from, distance));
      for (const {steps, chance} of stridesOf(bet))
        if (distance + steps <= REASON_REACH)
          next[distance + steps] = itemAt(next, distance + steps) + itemAt(now, distance) * chance;
    }
    ever = ever.map((chance, distance) => chance + itemAt(next, distance));
    now = next;
  }
  return ever;
}

export function starsOverPar({stars, par}: CardSummary): number {
  return stars - par;
}

/** A player's best is their card with the most stars over par. Of two that are level, the earlier stays. */
export function betterCard<Summary extends CardSummary>(best: Summary | undefined, later: Summary): Summary {
  return best && starsOverPar(best) >= starsOverPar(later) ? best : later;
}

/**
 * Cards on one board rank by stars. A tie goes to the card whose choices gave up less. That figure is always under
 * a hundred, so it can never outweigh a star.
 */
export function cardRankingScore({stars, givenUp}: CardSummary): number {
  return stars - givenUp / 100;
}
