import {randomFor} from '../chance/random.js';
import {drawMove, type Hands, type Move, type RuleSet, type Seat, swapped} from '../games/moves.js';
import {chooseMove, type Mind, newMind, observe} from './mind.js';
import {drawPlan, drawStranger, type Plan, type Regular, regularMove} from './tells.js';

/** Whoever is in the second seat. None of them is ever handed the move that it is about to meet. */
export type Opponent =
  | {readonly kind: 'random'}
  | {readonly kind: 'mind-reader'; readonly mind: Mind}
  | {readonly kind: 'regular'; readonly plan: Plan; readonly path: readonly (string | number)[]}
  | {readonly kind: 'friend'; readonly watchers: Readonly<Record<Seat, Mind>>};

/** The secret that a throw is drawn from: the game's seed, and how many duel throws came before. */
export interface DrawKey {
  readonly seed: string;
  readonly index: number;
}

export function regularOpponent(regular: Regular, rules: RuleSet, {seed, index}: DrawKey): Opponent {
  const path = ['seed', seed, regular, index];
  return {kind: 'regular', path, plan: drawPlan(regular, rules, randomFor(...path))};
}

/** The date alone decides its tell and its slips. */
export function strangerOn(date: string): Opponent {
  const path = ['stranger', date];
  return {kind: 'regular', path, plan: drawStranger(randomFor(...path))};
}

/** A Mind Reader watches each of the two. */
export function friendOpponent(rules: RuleSet): Opponent {
  const mind = newMind(rules, []);
  return {kind: 'friend', watchers: {player: mind, rival: mind}};
}

export function computerMove(rules: RuleSet, mind: Mind | undefined, {seed, index}: DrawKey): Move {
  const random = randomFor('seed', seed, 'duel', index);
  return mind ? chooseMove(mind, random) : drawMove(random, rules);
}

/** A friend makes their own. */
export function nextMove(
  opponent: Opponent,
  rules: RuleSet,
  past: readonly Hands[],
  key: DrawKey,
): Move | undefined {
  switch (opponent.kind) {
    case 'random':
      return computerMove(rules, undefined, key);
    case 'mind-reader':
      return computerMove(rules, opponent.mind, key);
    case 'regular':
      return regularMove(opponent.plan, past, randomFor(...opponent.path, past.length));
    case 'friend':
      return undefined;
  }
}

export function afterThrow(opponent: Opponent, hands: Hands): Opponent {
  if (opponent.kind === 'mind-reader') return {...opponent, mind: observe(opponent.mind, hands)};
  if (opponent.kind !== 'friend') return opponent;
  const {player, rival} = opponent.watchers;
  return {
    ...opponent,
    watchers: {player: observe(player, hands), rival: observe(rival, swapped(hands))},
  };
}
