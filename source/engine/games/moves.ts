import {between, type Random} from '../chance/random.js';
import type {Asks} from '../input/answers.js';
import {itemAt} from '../lists.js';

export const MOVES = ['rock', 'paper', 'scissors', 'lizard', 'spock'] as const;
export type Move = (typeof MOVES)[number];

export type RuleSet = 'rps' | 'rpsls' | 'mrpsls';
export const OUTCOMES = ['win', 'loss', 'tie'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One rule over three orderings: a move beats the half of the others that come just before it. */
export const CYCLES: Readonly<Record<RuleSet, readonly Move[]>> = {
  rps: ['rock', 'paper', 'scissors'],
  rpsls: ['rock', 'spock', 'paper', 'lizard', 'scissors'],
  mrpsls: ['rock', 'lizard', 'paper', 'spock', 'scissors'],
};

/** The rival is whoever the player faces: the computer, or a friend. */
export type Seat = 'player' | 'rival';
export const SEATS: readonly Seat[] = ['player', 'rival'];

export interface Hands {
  readonly player: Move;
  readonly rival: Move;
}

const CLASSIC_MOVES = MOVES.slice(0, 3);

/** In the order that people say them. */
export function movesOf(rules: RuleSet): readonly Move[] {
  return rules === 'rps' ? CLASSIC_MOVES : MOVES;
}

export type MoveQuestion = Asks<'move', Move> & {readonly rules: RuleSet};

export function moveQuestion(rules: RuleSet): MoveQuestion {
  return {kind: 'move', rules, choices: movesOf(rules).map((move) => ({value: move, names: [move]}))};
}

export function outcomeOf(rules: RuleSet, {player, rival}: Hands): Outcome {
  const cycle = CYCLES[rules];
  // The length is added because `%` keeps the sign of a negative number.
  const steps = (cycle.indexOf(player) - cycle.indexOf(rival) + cycle.length) % cycle.length;
  if (steps === 0) return 'tie';
  return steps < cycle.length / 2 ? 'win' : 'loss';
}

/** The same hands, as the other seat sees them. */
export function swapped({player, rival}: Hands): Hands {
  return {player: rival, rival: player};
}

export function stepOn(rules: RuleSet, move: Move, steps: number): Move {
  return itemAt(CYCLES[rules], (CYCLES[rules].indexOf(move) + steps) % CYCLES[rules].length);
}

export function beatenBy(rules: RuleSet, player: Move): Move[] {
  return movesOf(rules).filter((rival) => outcomeOf(rules, {player, rival}) === 'win');
}

export function drawMove(random: Random, rules: RuleSet): Move {
  return itemAt(CYCLES[rules], between(random, 0, CYCLES[rules].length - 1));
}
