import {randomFor} from '../chance/random.js';
import {drawMove, type Hands, type Move, type RuleSet} from '../games/moves.js';
import {chooseMove, type Mind, newMind, observe} from './mind.js';
import {drawPlan, drawStrangersKind, type Plan, plannedMove} from './plan.js';
import type {Progress} from './progress.js';
import {isRegular, type OpponentName, traitsOf} from './roster.js';

/**
 * The opponent sits in the second seat, and has only the parts that its traits call for. With none, it plays at
 * random. No opponent is ever given the move that it is about to meet.
 */
export interface Opponent {
  /** An opponent with a tell follows this. */
  readonly plan?: Plan;
  /** An opponent that learns predicts the player with this. */
  readonly mind?: Mind;
  /** A friend chooses at the keyboard. */
  readonly isPerson?: true;
}

/** A regular or a Stranger. */
export type TellOpponent = Opponent & {readonly plan: Plan};

/** An opponent's random move is seeded with the session's secret seed and the number of duel throws before it. */
export interface DrawKey {
  readonly seed: string;
  readonly index: number;
}

/**
 * A regular's tell and slips are seeded with nothing but the match's id, so its par can be worked out again from
 * the history.
 */
export function matchId({seed, index}: DrawKey): string {
  return `${index}:${seed}`;
}

/**
 * Works out a match's regular from the match's id. Gives nothing for any other opponent, or for an id from format
 * version 2, which holds no seed.
 */
export function regularIn(
  id: string,
  {opponent, rules}: {opponent: OpponentName; rules: RuleSet},
): TellOpponent | undefined {
  const [, index, seed] = /^(\d+):(.*)$/s.exec(id) ?? [];
  if (seed === undefined || !isRegular(opponent)) return undefined;
  const path = ['seed', seed, opponent, Number(index)];
  return {plan: drawPlan(opponent, rules, path, randomFor(...path))};
}

export const FIRST_DRAW = 1;

/** A Stranger's code and the number of its draw alone decide its tell and its slips. */
export function strangerOn(code: string, draw = FIRST_DRAW): TellOpponent {
  const path = draw === FIRST_DRAW ? ['stranger', code] : ['stranger', code, 'draw', draw];
  const random = randomFor(...path);
  return {plan: drawPlan(drawStrangersKind(random), 'rps', path, random)};
}

export function hasSecondTell({plan}: Opponent): boolean {
  return plan?.second !== undefined;
}

/** Makes any opponent but a Stranger, which comes from its code. `memories` are the player's earlier throws. */
export function newOpponent(
  id: string,
  setup: {opponent: OpponentName; rules: RuleSet},
  memories: readonly Hands[],
): Opponent {
  const {learns, isPerson} = traitsOf(setup.opponent);
  if (learns) return {mind: newMind(setup.rules, memories)};
  return regularIn(id, setup) ?? {isPerson};
}

export function drawOpponentMove(rules: RuleSet, mind: Mind | undefined, {seed, index}: DrawKey): Move {
  const random = randomFor('seed', seed, 'duel', index);
  return mind ? chooseMove(mind, random) : drawMove(random, rules);
}

/** Gives the opponent's next move. There is none for a friend, who chooses at the keyboard. */
export function nextMove(
  {plan, mind, isPerson}: Opponent,
  rules: RuleSet,
  past: readonly Hands[],
  progress: Progress,
  key: DrawKey,
): Move | undefined {
  if (isPerson) return undefined;
  return plan
    ? plannedMove(plan, past, progress, randomFor(...plan.path, past.length))
    : drawOpponentMove(rules, mind, key);
}

export function afterThrow(opponent: Opponent, hands: Hands): Opponent {
  return opponent.mind ? {...opponent, mind: observe(opponent.mind, hands)} : opponent;
}
