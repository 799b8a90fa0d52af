import {drawFrom, type Random} from '../chance/random.js';
import type {QuestionOf} from '../input/answers.js';
import {itemAt} from '../lists.js';

export const MOVES = ['rock', 'paper', 'scissors', 'lizard', 'spock'] as const;
export type Move = (typeof MOVES)[number];

export type RuleSet = 'rps' | 'rpsls' | 'mrpsls';
export const OUTCOMES = ['win', 'loss', 'tie'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/**
 * Each rule set is a cycle of moves. A move beats the one just before it, or with five moves the two just before
 * it, and the first move follows the last.
 */
export const CYCLES: Readonly<Record<RuleSet, readonly Move[]>> = {
  rps: ['rock', 'paper', 'scissors'],
  rpsls: ['rock', 'spock', 'paper', 'lizard', 'scissors'],
  mrpsls: ['rock', 'lizard', 'paper', 'spock', 'scissors'],
};

/** The opponent is whoever the player faces: the computer, or a friend. */
export type Seat = 'player' | 'opponent';
export const SEATS: readonly Seat[] = ['player', 'opponent'];

export interface Hands {
  readonly player: Move;
  readonly opponent: Move;
}

const CLASSIC_MOVES = MOVES.slice(0, 3);

/** Gives the moves in the order that people say them, which is not the order of the cycle. */
export function movesOf(rules: RuleSet): readonly Move[] {
  return rules === 'rps' ? CLASSIC_MOVES : MOVES;
}

export type MoveQuestion = QuestionOf<'move', Move> & {readonly rules: RuleSet};

export function moveQuestion(rules: RuleSet): MoveQuestion {
  return {kind: 'move', rules, choices: movesOf(rules).map((move) => ({value: move, names: [move]}))};
}

export function outcomeOf(rules: RuleSet, {player, opponent}: Hands): Outcome {
  const cycle = CYCLES[rules];
  // The length is added because `%` keeps the sign of a negative number.
  const steps = (cycle.indexOf(player) - cycle.indexOf(opponent) + cycle.length) % cycle.length;
  if (steps === 0) return 'tie';
  return steps < cycle.length / 2 ? 'win' : 'loss';
}

/** Gives the same hands as the other seat sees them. */
export function fromOtherSeat({player, opponent}: Hands): Hands {
  return {player: opponent, opponent: player};
}

export function moveAhead(rules: RuleSet, move: Move, steps: number): Move {
  return itemAt(CYCLES[rules], (CYCLES[rules].indexOf(move) + steps) % CYCLES[rules].length);
}

export function beatenBy(rules: RuleSet, player: Move): Move[] {
  return movesOf(rules).filter((opponent) => outcomeOf(rules, {player, opponent}) === 'win');
}

export function drawMove(random: Random, rules: RuleSet): Move {
  return drawFrom(random, CYCLES[rules]);
}
