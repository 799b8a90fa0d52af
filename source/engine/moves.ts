import {payoff} from '../mind-reader/cycle.js';
import {itemAt} from './lists.js';
import {between, type Random} from './random.js';

export const MOVES = ['rock', 'paper', 'scissors', 'lizard', 'spock'] as const;
export type Move = (typeof MOVES)[number];

export type RuleSet = 'rps' | 'rpsls' | 'mrpsls';
export type Outcome = 'win' | 'loss' | 'tie';

/** One rule over three orderings: a move beats the half of the others that come just before it. */
export const CYCLES: Readonly<Record<RuleSet, readonly Move[]>> = {
  rps: ['rock', 'paper', 'scissors'],
  rpsls: ['rock', 'spock', 'paper', 'lizard', 'scissors'],
  mrpsls: ['rock', 'lizard', 'paper', 'spock', 'scissors'],
};

export interface Hands {
  readonly player: Move;
  readonly computer: Move;
}

/** In the order that people say them. */
export function movesOf(rules: RuleSet): Move[] {
  return MOVES.filter((move) => CYCLES[rules].includes(move));
}

export function outcomeOf(rules: RuleSet, {player, computer}: Hands): Outcome {
  const cycle = CYCLES[rules];
  const result = payoff(cycle.indexOf(player), cycle.indexOf(computer), cycle.length);
  if (result === 0) return 'tie';
  return result > 0 ? 'win' : 'loss';
}

export function beatenBy(rules: RuleSet, player: Move): Move[] {
  return movesOf(rules).filter((computer) => outcomeOf(rules, {player, computer}) === 'win');
}

export function drawMove(random: Random, rules: RuleSet): Move {
  return itemAt(CYCLES[rules], between(random, 0, CYCLES[rules].length - 1));
}
