import {type Hands, type Move, outcomeOf, SEATS, type Seat} from '../games/moves.js';
import {appendBounded} from '../lists.js';
import type {Attempt} from '../records/attempt.js';
import {type Forecast, forecastOf} from './mind.js';
import {afterThrow, type DrawKey, hasSecondTell, nextMove, type Opponent} from './opponents.js';
import {
  type CallOutcome,
  DECLARED_CALL,
  isCalling,
  NO_CALL,
  NO_PROGRESS,
  nextThrowOfCall,
  outcomeOfCall,
  type Progress,
  progressAfter,
} from './progress.js';
import {hasTell, isKnownToSwap, type OpponentName, type Rung} from './roster.js';
import {type Sealed, sealMove} from './seal.js';

// A duel is a series of throws between two seats, the player and the opponent. A match is a duel that ends at a
// number of wins.

export const DUEL_RULE_SETS = ['rps', 'rpsls'] as const;
export type DuelRules = (typeof DUEL_RULE_SETS)[number];

export const FIRST_TO = {friend: 5, ladder: 10, most: 99} as const;
export const LIVES = 5;

/** An endless duel keeps only this many of its latest throws, so that its memory does not grow. */
const ENDLESS_TRAIL = 40;

/** A Stranger with an ordinary par, as most have, is neither easy nor hard. */
export type Difficulty = 'easy' | 'hard';

export interface Setup {
  readonly rules: DuelRules;
  readonly opponent: OpponentName;
  readonly friend?: string;
  /** How many wins end a match. An endless duel has none. */
  readonly to?: number;
  readonly ladder?: true;
}

export interface Throw extends Hands {
  /** Which throw of a call it was, from 1. */
  readonly call?: number;
  /** How it ended the call, if it did. */
  readonly callOutcome?: CallOutcome;
  /** The Mind Reader's sealed move and its forecast, as they were before the throw. */
  readonly thinking?: {readonly sealed: Sealed; readonly forecast: Forecast};
}

export interface Duel extends Progress {
  /** Every saved throw of a match carries this id, so that they can be put together again. */
  readonly id: string;
  readonly setup: Setup;
  readonly opponent: Opponent;
  readonly throws: readonly Throw[];
  /** The moves chosen for the next throw. A computer opponent chooses before the player is asked. */
  readonly held: Partial<Hands>;
  readonly sealed?: Sealed;
  readonly stranger?: Attempt & {readonly draw: number; readonly difficulty?: Difficulty};
}

export function ladderSetup(rules: DuelRules, opponent: Rung | 'stranger'): Setup {
  return {rules, opponent, to: FIRST_TO.ladder, ladder: true};
}

/**
 * A placeholder for opponents that ignore the key: a regular's or a Stranger's moves do not come from the
 * session's seed.
 */
const NO_KEY: DrawKey = {seed: '', index: 0};

export function openDuel(id: string, setup: Setup, opponent: Opponent, key = NO_KEY): Duel {
  return withNextMove({id, setup, opponent, ...NO_PROGRESS, throws: [], held: {}}, key);
}

function withNextMove(duel: Duel, key: DrawKey): Duel {
  const {opponent, setup, throws} = duel;
  const move = nextMove(opponent, setup.rules, throws, duel, key);
  return {
    ...duel,
    held: {opponent: move},
    sealed: move && opponent.mind ? sealMove(move, key.seed, setup.rules, key.index) : undefined,
  };
}

/** Declares a call against a regular or a Stranger, or takes back a call that has had no throw yet. */
export function toggleCall(duel: Duel): Duel {
  return withNextMove({...duel, call: isCalling(duel.call) ? NO_CALL : DECLARED_CALL}, NO_KEY);
}

export function seatToMove({held}: Duel): Seat {
  return held.player ? 'opponent' : 'player';
}

/** Takes one seat's move, and plays the throw once both seats have chosen. A chosen move cannot be changed. */
export function takeMove(duel: Duel, seat: Seat, move: Move, nextKey = NO_KEY): Duel {
  const {opponent, sealed, setup} = duel;
  const held = {...duel.held, [seat]: duel.held[seat] ?? move};
  if (!held.player || !held.opponent) return {...duel, held};

  const hands = {player: held.player, opponent: held.opponent};
  const thinking = sealed && opponent.mind ? {sealed, forecast: forecastOf(opponent.mind)} : undefined;
  const progress = progressAfter(duel, outcomeOf(setup.rules, hands), {
    to: setup.to,
    isFox: hasSecondTell(opponent),
  });
  const thrown = {
    ...hands,
    thinking,
    call: nextThrowOfCall(duel.call),
    callOutcome: outcomeOfCall(progress.call),
  };
  const throws = appendBounded(duel.throws, thrown, setup.to ? Number.POSITIVE_INFINITY : ENDLESS_TRAIL);
  return withNextMove({...duel, ...progress, opponent: afterThrow(opponent, hands), throws}, nextKey);
}

/** In a match, the player needs this many wins, and the opponent needs to take this many lives. */
export function goalsOf({to, opponent}: Setup): Readonly<Record<Seat, number>> | undefined {
  return to ? {player: to, opponent: hasTell(opponent) ? LIVES : to} : undefined;
}

type MatchState = Pick<Duel, 'setup' | 'tally' | 'livesLost' | 'call'>;

export function hasWon({setup, tally, call}: MatchState): boolean {
  return call.kind === 'made' || tally.win === setup.to;
}

/** Counts what a seat has towards its goal: the player's wins, or the lives that the opponent has taken. */
export function stepsToGoal({tally, livesLost}: Progress, seat: Seat): number {
  return seat === 'player' ? tally.win : livesLost;
}

export function winnerOf(duel: MatchState): Seat | undefined {
  const goals = goalsOf(duel.setup);
  if (goals && duel.livesLost >= goals.opponent) return 'opponent';
  return hasWon(duel) ? 'player' : undefined;
}

export function atMatchPoint(duel: Duel): Seat[] {
  const goals = goalsOf(duel.setup);
  return winnerOf(duel) ? [] : SEATS.filter((seat) => goals?.[seat] === stepsToGoal(duel, seat) + 1);
}

/**
 * Gives the number of throws before the Fox swapped its tell, if the player is allowed to know. A Stranger
 * admits to being a Fox only when it escapes from a call.
 */
export function announcedSwap({setup, throws, swap}: Duel): number | undefined {
  const hasEscaped = throws.some(({callOutcome}) => callOutcome === 'escaped');
  return isKnownToSwap(setup.opponent) || hasEscaped ? swap : undefined;
}

/** Leaving a match that has begun throws it away, except for a first attempt at a Stranger, which can be resumed. */
export function isLostOnLeaving({setup, throws, held, stranger}: Duel): boolean {
  const isBegun = throws.length > 0 || (setup.friend !== undefined && Boolean(held.player ?? held.opponent));
  return setup.to !== undefined && isBegun && (!stranger || stranger.isPractice);
}
