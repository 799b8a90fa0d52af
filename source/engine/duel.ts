import {appendBounded} from './lists.js';
import {chooseMove, type Forecast, forecastOf, type Mind, newMind, observe} from './mind.js';
import {drawMove, type Hands, type Move, type Outcome, outcomeOf} from './moves.js';
import {randomFor} from './random.js';
import {type Sealed, sealMove} from './seal.js';

export const DUEL_RULE_SETS = ['rps', 'rpsls'] as const;
export const OPPONENTS = ['random', 'mind-reader'] as const;
export type DuelRules = (typeof DUEL_RULE_SETS)[number];
export type Opponent = (typeof OPPONENTS)[number];

const CHARTED_ROUNDS = 40;

export interface Match {
  readonly rules: DuelRules;
  readonly opponent: Opponent;
}

export interface DuelRound extends Match, Hands {
  readonly kind: 'duel';
}

export type Tally = Readonly<Record<Outcome, number>>;
export const NO_TALLY: Tally = {win: 0, loss: 0, tie: 0};

export interface Throw {
  readonly round: DuelRound;
  /** What the Mind Reader held before the throw. */
  readonly thinking?: {readonly sealed: Sealed; readonly forecast: Forecast};
}

export interface Duel extends Match {
  readonly tally: Tally;
  /** The player's lead after each recent round. */
  readonly leads: readonly number[];
  readonly mind?: Mind;
  /** The computer's move, fixed before the player is asked. */
  readonly next: Sealed;
  readonly last?: Throw;
}

/** The secret that a throw is drawn from: the game's seed, and how many duel rounds came before. */
export interface Draw {
  readonly seed: string;
  readonly index: number;
}

export function computerMove(rules: DuelRules, mind: Mind | undefined, {seed, index}: Draw): Move {
  const random = randomFor('seed', seed, 'duel', index);
  return mind ? chooseMove(mind, random) : drawMove(random, rules);
}

function sealNext(rules: DuelRules, mind: Mind | undefined, draw: Draw): Sealed {
  return sealMove(computerMove(rules, mind, draw), draw.seed, rules, draw.index);
}

export function openDuel({rules, opponent}: Match, memories: readonly Hands[], draw: Draw): Duel {
  const mind = opponent === 'mind-reader' ? newMind(rules, memories) : undefined;
  return {rules, opponent, mind, tally: NO_TALLY, leads: [], next: sealNext(rules, mind, draw)};
}

export function throwHand(duel: Duel, player: Move, nextDraw: Draw): Duel & {readonly last: Throw} {
  const {rules, opponent, next} = duel;
  const round: DuelRound = {kind: 'duel', rules, opponent, player, computer: next.move};
  const tally = addToTally(duel.tally, round);
  const mind = duel.mind && observe(duel.mind, round);
  return {
    ...duel,
    tally,
    mind,
    leads: appendBounded(duel.leads, leadOf(tally), CHARTED_ROUNDS),
    next: sealNext(rules, mind, nextDraw),
    last: {round, thinking: duel.mind && {sealed: next, forecast: forecastOf(duel.mind)}},
  };
}

export function addToTally(tally: Tally, round: DuelRound): Tally {
  const outcome = outcomeOf(round.rules, round);
  return {...tally, [outcome]: tally[outcome] + 1};
}

export function leadOf({win, loss}: Tally): number {
  return win - loss;
}

export function roundsIn({win, loss, tie}: Tally): number {
  return win + loss + tie;
}
