import {randomFor} from '../chance/random.js';
import {drawMove, type Hands, type Move, type Outcome, outcomeOf} from '../games/moves.js';
import {chooseMove, type Forecast, forecastOf, type Mind, newMind, observe} from './mind.js';
import {type Sealed, sealMove} from './seal.js';

export const DUEL_RULE_SETS = ['rps', 'rpsls'] as const;
export const OPPONENTS = ['random', 'mind-reader'] as const;
export type DuelRules = (typeof DUEL_RULE_SETS)[number];
export type Opponent = (typeof OPPONENTS)[number];

const MOST_CHARTED = 20;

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

/** The player's lead after every `stride` rounds. The stride doubles as needed to cover the whole duel. */
interface Trace {
  readonly stride: number;
  readonly leads: readonly number[];
}

export interface Duel extends Match {
  readonly tally: Tally;
  readonly trace: Trace;
  readonly mind?: Mind;
  /** The computer's move, fixed before the player is asked. */
  readonly next: Sealed;
  readonly last?: Throw;
}

/** The secret that a throw is drawn from: the game's seed, and how many duel rounds came before. */
export interface DrawKey {
  readonly seed: string;
  readonly index: number;
}

export function computerMove(rules: DuelRules, mind: Mind | undefined, {seed, index}: DrawKey): Move {
  const random = randomFor('seed', seed, 'duel', index);
  return mind ? chooseMove(mind, random) : drawMove(random, rules);
}

function sealNext(rules: DuelRules, mind: Mind | undefined, draw: DrawKey): Sealed {
  return sealMove(computerMove(rules, mind, draw), draw.seed, rules, draw.index);
}

export function openDuel({rules, opponent}: Match, memories: readonly Hands[], draw: DrawKey): Duel {
  const mind = opponent === 'mind-reader' ? newMind(rules, memories) : undefined;
  return {
    rules,
    opponent,
    mind,
    tally: NO_TALLY,
    trace: {stride: 1, leads: []},
    next: sealNext(rules, mind, draw),
  };
}

export function throwHand(duel: Duel, player: Move, nextDraw: DrawKey): Duel & {readonly last: Throw} {
  const {rules, opponent, next} = duel;
  const round: DuelRound = {kind: 'duel', rules, opponent, player, computer: next.move};
  const tally = addToTally(duel.tally, round);
  const mind = duel.mind && observe(duel.mind, round);
  return {
    ...duel,
    tally,
    mind,
    trace: traced(duel.trace, tally),
    next: sealNext(rules, mind, nextDraw),
    last: {round, thinking: duel.mind && {sealed: next, forecast: forecastOf(duel.mind)}},
  };
}

function traced(trace: Trace, tally: Tally): Trace {
  if (roundsIn(tally) % trace.stride > 0) return trace;
  const leads = [...trace.leads, leadOf(tally)];
  if (leads.length < MOST_CHARTED) return {...trace, leads};
  return {stride: 2 * trace.stride, leads: leads.filter((_, index) => index % 2 === 1)};
}

/** The course of the whole duel in at most 20 points, ending on the lead as it stands. */
export function leadsOf({trace, tally}: Duel): readonly number[] {
  return roundsIn(tally) % trace.stride === 0 ? trace.leads : [...trace.leads, leadOf(tally)];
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
