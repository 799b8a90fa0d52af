import {randomFor} from '../chance/random.js';
import {drawMove, fromOtherSeat, type Hands, type Move, type RuleSet, type Seat} from '../games/moves.js';
import {chooseMove, type Mind, newMind, observe} from './mind.js';
import {drawPlan, drawStrangersKind, type Plan, plannedMove} from './plan.js';
import type {Progress} from './progress.js';
import {isRegular, type OpponentName, type Regular} from './roster.js';

/** A regular or a Stranger. */
export interface TellOpponent {
  readonly kind: 'tell';
  /** The regular that it is, or that a Stranger plays like. */
  readonly playsLike: Regular;
  readonly plan: Plan;
  /** This path and the number of the throw seed the generator that decides whether the opponent slips. */
  readonly path: readonly (string | number)[];
}

/** The opponent sits in the second seat. No opponent is ever given the move that it is about to meet. */
export type Opponent =
  | {readonly kind: 'random'}
  | {readonly kind: 'mind-reader'; readonly mind: Mind}
  | TellOpponent
  | {readonly kind: 'friend'; readonly watchers: Readonly<Record<Seat, Mind>>};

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
  return {kind: 'tell', playsLike: opponent, path, plan: drawPlan(opponent, rules, randomFor(...path))};
}

/** A Stranger's code alone decides its tell and its slips. */
export function strangerOn(code: string): TellOpponent {
  const path = ['stranger', code];
  const random = randomFor(...path);
  const playsLike = drawStrangersKind(random);
  return {kind: 'tell', playsLike, path, plan: drawPlan(playsLike, 'rps', random)};
}

export function isFox(opponent: Opponent): boolean {
  return opponent.kind === 'tell' && opponent.plan.second !== undefined;
}

/** In a match between friends, a Mind Reader watches each of them, to report on their habits at the end. */
export function friendOpponent(rules: RuleSet): Opponent {
  const mind = newMind(rules, []);
  return {kind: 'friend', watchers: {player: mind, opponent: mind}};
}

export function drawOpponentMove(rules: RuleSet, mind: Mind | undefined, {seed, index}: DrawKey): Move {
  const random = randomFor('seed', seed, 'duel', index);
  return mind ? chooseMove(mind, random) : drawMove(random, rules);
}

/** Gives the opponent's next move. There is none for a friend, who chooses at the keyboard. */
export function nextMove(
  opponent: Opponent,
  rules: RuleSet,
  past: readonly Hands[],
  progress: Progress,
  key: DrawKey,
): Move | undefined {
  switch (opponent.kind) {
    case 'random':
      return drawOpponentMove(rules, undefined, key);
    case 'mind-reader':
      return drawOpponentMove(rules, opponent.mind, key);
    case 'tell':
      return plannedMove(opponent.plan, past, progress, randomFor(...opponent.path, past.length));
    case 'friend':
      return undefined;
  }
}

export function afterThrow(opponent: Opponent, hands: Hands): Opponent {
  if (opponent.kind === 'mind-reader') return {...opponent, mind: observe(opponent.mind, hands)};
  if (opponent.kind !== 'friend') return opponent;
  const {watchers} = opponent;
  return {
    ...opponent,
    watchers: {
      player: observe(watchers.player, hands),
      opponent: observe(watchers.opponent, fromOtherSeat(hands)),
    },
  };
}
