import {type Bet, betIn} from '../games/games.js';
import {mostBy, sum} from '../lists.js';
import {afterStep, type Card, type Landing, newCard, positionOf, type Step, starsOf} from './card.js';
import type {Decision} from './course.js';
import {type Position, TURNS} from './position.js';
import {type Solution, solveBestPlay, worthAt, worthsOfBets} from './solver.js';

// Once a card is over, each choice is judged by what it was worth, and not by where the peg happened to land.

/** A turn whose choices gave up no more than this many stars is still called best. */
const FORGIVEN = 0.25;

export interface JudgedChoice {
  readonly position: Position;
  readonly chosen: Bet | Decision;
  readonly best: Bet | Decision;
  readonly givenUp: number;
  /** A decision is about this miss. */
  readonly miss?: Landing;
}

export interface JudgedTurn extends Landing {
  readonly choices: readonly JudgedChoice[];
  readonly givenUp: number;
  readonly isBest: boolean;
}

/** The figures that are kept of a finished card. */
export interface CardSummary {
  readonly stars: number;
  readonly par: number;
  readonly bestTurns: number;
  /** A whole percentage. A card from before there was aiming has none. */
  readonly skill?: number;
}

export interface CardReview extends CardSummary {
  readonly skill: number;
  /** The stars gained or lost that no choice accounts for. */
  readonly luck: number;
  readonly turns: readonly JudgedTurn[];
  readonly solution: Solution;
}

export function reviewCard(card: Card): CardReview {
  const solution = solveBestPlay(card.board);
  let played = newCard(card, card.attempt);
  const choices = card.steps.map((step) => {
    const choice = judged(solution, played, step);
    played = afterStep(played, step);
    return choice;
  });
  const turns = card.turns.map((landing, turn) => {
    const own = choices.filter(({position}) => position.turn === turn);
    return {...landing, choices: own, givenUp: givenUpIn(own), isBest: givenUpIn(own) <= FORGIVEN};
  });
  const [stars, exactPar, givenUp] = [starsOf(card), worthAt(solution), givenUpIn(choices)];
  return {
    stars,
    par: card.par,
    bestTurns: turns.filter(({isBest}) => isBest).length,
    skill: Math.max(0, Math.round(100 * (1 - givenUp / exactPar))),
    luck: stars - exactPar + givenUp,
    turns,
    solution,
  };
}

function judged(solution: Solution, before: Card, step: Step): JudgedChoice {
  const position = positionOf(before);
  const chosen = typeof step === 'string' ? step : betIn(step);
  const worths: Map<Bet | Decision, number> = before.miss
    ? worthsOfDecisions(solution, before, before.miss)
    : worthsOfBets(solution, position);
  const [best, most] = mostBy([...worths], ([, worth]) => worth);
  return {position, chosen, best, givenUp: most - (worths.get(chosen) ?? most), miss: before.miss};
}

function worthsOfDecisions(solution: Solution, card: Card, miss: Landing): Map<Decision, number> {
  const worthAfter = (decision: Decision): number => worthAt(solution, positionOf(afterStep(card, decision)));
  return new Map([
    ['keep', miss.gain + worthAfter('keep')],
    ['retry', worthAfter('retry')],
  ]);
}

function givenUpIn(choices: readonly JudgedChoice[]): number {
  return sum(choices.map(({givenUp}) => givenUp));
}

/** Gives the index of the turn that gave up the most, unless every turn was best. */
export function costliestTurn({turns, bestTurns}: CardReview): number | undefined {
  return bestTurns === TURNS ? undefined : turns.indexOf(mostBy(turns, ({givenUp}) => givenUp));
}

export function starsOverPar({stars, par}: CardSummary): number {
  return stars - par;
}

/** Cards on one board rank by stars and then by skill, which is scaled so that it can never outweigh a star. */
export function cardRankingScore({stars, skill = 0}: CardSummary): number {
  return stars + skill / 1000;
}
