import {type Bet, betIn, type Round} from '../games/games.js';
import {mostBy, sum} from '../lists.js';
import {
  afterStep,
  type Card,
  type Landing,
  landingOf,
  newCard,
  positionOf,
  type Step,
  starsOf,
} from './card.js';
import type {Decision} from './course.js';
import type {Position} from './position.js';
import {type Solution, solveBestPlay, worthAt, worthsOfBets} from './solver.js';

// Once a card is over, each choice is judged by what it was worth, and not by where the peg happened to land.

/** A turn whose choices gave up no more than this many stars is still called best. */
const FORGIVEN = 0.25;
/** The review explains every choice that gave up this many stars or more. */
const LEAST_EXPLAINED = 0.05;
/** A mistake of this many stars or more is a blunder, and a smaller one a slip. */
const LEAST_BLUNDER = 1;

/** A skill of this percentage or more wins gold. */
export const GOLD_SKILL = 97;

export type Grade = 'best' | 'slip' | 'blunder';

export interface JudgedChoice {
  readonly position: Position;
  readonly chosen: Bet | Decision;
  readonly best: Bet | Decision;
  readonly givenUp: number;
  /** Where the bet's round took the peg. For a decision, this is the miss that it was about. */
  readonly landing: Landing;
}

export interface JudgedTurn extends Landing {
  readonly choices: readonly JudgedChoice[];
  readonly grade: Grade;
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
  /** The stars that all the choices gave up. */
  readonly givenUp: number;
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
    return {...landing, choices: own, grade: gradeOf(givenUpIn(own))};
  });
  const [stars, exactPar, givenUp] = [starsOf(card), worthAt(solution), givenUpIn(choices)];
  return {
    stars,
    par: card.par,
    bestTurns: turns.filter(({grade}) => grade === 'best').length,
    skill: Math.max(0, Math.round(100 * (1 - givenUp / exactPar))),
    givenUp,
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
  const landing = before.miss ?? landingOf(before, step as Round);
  return {position, chosen, best, givenUp: most - (worths.get(chosen) ?? most), landing};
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

export function gradeOf(givenUp: number): Grade {
  if (givenUp <= FORGIVEN) return 'best';
  return givenUp < LEAST_BLUNDER ? 'slip' : 'blunder';
}

/** Lists the choices that the review explains, in order. */
export function mistakesIn({turns}: CardReview): JudgedChoice[] {
  return turns.flatMap(({choices}) => choices).filter(({givenUp}) => givenUp >= LEAST_EXPLAINED);
}

/** Only a first attempt wins gold, and only those are saved with a summary. */
export function isGold(summary: CardSummary | undefined): boolean {
  return (summary?.skill ?? 0) >= GOLD_SKILL;
}

export function starsOverPar({stars, par}: CardSummary): number {
  return stars - par;
}

/** Cards on one board rank by stars and then by skill, which is scaled so that it can never outweigh a star. */
export function cardRankingScore({stars, skill = 0}: CardSummary): number {
  return stars + skill / 1000;
}
