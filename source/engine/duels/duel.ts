import {type Hands, type Move, outcomeOf, SEATS, type Seat} from '../games/moves.js';
import {appendBounded} from '../lists.js';
import type {Attempt} from '../records/validity.js';
import {type Forecast, forecastOf} from './mind.js';
import {afterThrow, type DrawKey, isFox, nextMove, type Opponent} from './opponents.js';
import {type Course, courseAfter, NO_COURSE, type Verdict} from './progress.js';
import {type Sealed, sealMove} from './seal.js';
import {REGULARS} from './tells.js';

// A duel has two seats and, if it is a match, an end.

export const DUEL_RULE_SETS = ['rps', 'rpsls'] as const;
export type DuelRules = (typeof DUEL_RULE_SETS)[number];

export const RUNGS = [...REGULARS, 'mind-reader'] as const;
export type Rung = (typeof RUNGS)[number];
export type OpponentName = 'random' | 'friend' | 'stranger' | Rung;

export const FIRST_TO = {friend: 5, ladder: 10, most: 99} as const;
export const LIVES = 5;

/** An endless duel keeps only this many throws, so that it never grows. */
const ENDLESS_TRAIL = 40;

export interface Setup {
  readonly rules: DuelRules;
  readonly opponent: OpponentName;
  readonly friend?: string;
  /** The wins that end it. */
  readonly to?: number;
  readonly ladder?: true;
}

export interface Throw extends Hands {
  /** Which throw of a call it was, from 1, and how it ended the call, if it did. */
  readonly call?: number;
  readonly verdict?: Verdict;
  /** What the Mind Reader held before the throw. */
  readonly thinking?: {readonly sealed: Sealed; readonly forecast: Forecast};
}

export interface Duel extends Course {
  /** Joins a match's saved throws. */
  readonly id: string;
  readonly setup: Setup;
  readonly opponent: Opponent;
  readonly throws: readonly Throw[];
  /** The moves that are in for the next throw. The computer's is there before the player is asked. */
  readonly held: Partial<Hands>;
  readonly sealed?: Sealed;
  readonly stranger?: Attempt & {readonly code: string};
}

export function ladderSetup(rules: DuelRules, opponent: Rung | 'stranger'): Setup {
  return {rules, opponent, to: FIRST_TO.ladder, ladder: true};
}

/** Regulars and Strangers have draws of their own. */
const NO_KEY: DrawKey = {seed: '', index: 0};

export function openDuel(id: string, setup: Setup, opponent: Opponent, key = NO_KEY): Duel {
  return withNextMove({id, setup, opponent, ...NO_COURSE, throws: [], held: {}}, key);
}

function withNextMove(duel: Duel, key: DrawKey): Duel {
  const {opponent, setup, throws} = duel;
  const rival = nextMove(opponent, setup.rules, throws, duel, key);
  const isSealed = rival && opponent.kind === 'mind-reader';
  return {
    ...duel,
    held: {rival},
    sealed: isSealed ? sealMove(rival, key.seed, setup.rules, key.index) : undefined,
  };
}

/** Calls a regular or a Stranger, or takes back a call that has had no throw. */
export function toggleCall(duel: Duel): Duel {
  return withNextMove({...duel, call: duel.call === undefined ? 0 : undefined, verdict: undefined}, NO_KEY);
}

export function seatToMove({held}: Duel): Seat {
  return held.player ? 'rival' : 'player';
}

/** Takes one seat's move, and plays the throw once both are in. A move that is in cannot be changed. */
export function takeMove(duel: Duel, seat: Seat, move: Move, nextKey = NO_KEY): Duel {
  const {opponent, sealed, setup} = duel;
  const held = {...duel.held, [seat]: duel.held[seat] ?? move};
  if (!held.player || !held.rival) return {...duel, held};

  const hands = {player: held.player, rival: held.rival};
  const thinking =
    sealed && opponent.kind === 'mind-reader' ? {sealed, forecast: forecastOf(opponent.mind)} : undefined;
  const course = courseAfter(duel, outcomeOf(setup.rules, hands), {to: setup.to, isFox: isFox(opponent)});
  const thrown = {
    ...hands,
    thinking,
    call: duel.call === undefined ? undefined : duel.call + 1,
    verdict: course.verdict,
  };
  const throws = appendBounded(duel.throws, thrown, setup.to ? Number.POSITIVE_INFINITY : ENDLESS_TRAIL);
  return withNextMove({...duel, ...course, opponent: afterThrow(opponent, hands), throws}, nextKey);
}

/** The wins that each seat needs, in a match. Against a regular, the second is the player's lives. */
export function goalsOf({to, opponent, ladder}: Setup): Readonly<Record<Seat, number>> | undefined {
  return to ? {player: to, rival: ladder && opponent !== 'mind-reader' ? LIVES : to} : undefined;
}

type Standing = Pick<Duel, 'setup' | 'tally' | 'livesLost' | 'verdict'>;

export function hasWon({setup, tally, verdict}: Standing): boolean {
  return verdict === 'made' || tally.win === setup.to;
}

/** How far a seat has come towards its goal. */
export function progressOf({tally, livesLost}: Course, seat: Seat): number {
  return seat === 'player' ? tally.win : livesLost;
}

export function winnerOf(duel: Standing): Seat | undefined {
  const goals = goalsOf(duel.setup);
  if (goals && duel.livesLost >= goals.rival) return 'rival';
  return hasWon(duel) ? 'player' : undefined;
}

export function atMatchPoint(duel: Duel): Seat[] {
  const goals = goalsOf(duel.setup);
  return winnerOf(duel) ? [] : SEATS.filter((seat) => goals?.[seat] === progressOf(duel, seat) + 1);
}

/** When the Fox swapped its tell. A Stranger owns to that only by wriggling out of a call. */
export function announcedSwap({setup, throws, swap}: Duel): number | undefined {
  return setup.opponent === 'fox' || throws.some(({verdict}) => verdict === 'wriggled') ? swap : undefined;
}

/** Only a first attempt at a Stranger waits for a player who leaves. */
export function isLostOnLeaving({setup, throws, held, stranger}: Duel): boolean {
  const isBegun = throws.length > 0 || (setup.friend !== undefined && Boolean(held.player ?? held.rival));
  return setup.to !== undefined && isBegun && stranger?.attempt !== 1;
}
