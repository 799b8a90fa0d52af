import {randomFor} from '../chance/random.js';
import {drawMove, type Hands, type Move, type RuleSet, type Seat, swapped} from '../games/moves.js';
import {chooseMove, type Mind, newMind, observe} from './mind.js';
import type {Course} from './progress.js';
import {drawPlan, drawStranger, isRegular, type Plan, regularMove} from './tells.js';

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

/** A match's id is all that its regular is drawn from, so that par can be worked out from the history. */
export function matchId({seed, index}: DrawKey): string {
  return `${index}:${seed}`;
}

/** Nothing if the opponent is no regular, or the match is from a release whose ids did not hold their draw. */
export function regularIn(
  id: string,
  {opponent, rules}: {opponent: string; rules: RuleSet},
): Opponent | undefined {
  const [, index, seed] = /^(\d+):(.*)$/s.exec(id) ?? [];
  if (seed === undefined || !isRegular(opponent)) return undefined;
  const path = ['seed', seed, opponent, Number(index)];
  return {kind: 'regular', path, plan: drawPlan(opponent, rules, randomFor(...path))};
}

/** The code alone decides its tell and its slips. */
export function strangerOn(code: string): Opponent {
  const path = ['stranger', code];
  return {kind: 'regular', path, plan: drawStranger(randomFor(...path))};
}

export function isFox(opponent: Opponent): boolean {
  return opponent.kind === 'regular' && opponent.plan.second !== undefined;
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
  course: Course,
  key: DrawKey,
): Move | undefined {
  switch (opponent.kind) {
    case 'random':
      return computerMove(rules, undefined, key);
    case 'mind-reader':
      return computerMove(rules, opponent.mind, key);
    case 'regular':
      return regularMove(opponent.plan, past, course, randomFor(...opponent.path, past.length));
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
