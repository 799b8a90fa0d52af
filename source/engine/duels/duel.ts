import {type Hands, type Move, type Outcome, outcomeOf, SEATS, type Seat} from '../games/moves.js';
import {appendBounded} from '../lists.js';
import type {Attempt} from '../stats/standings.js';
import {type Forecast, forecastOf} from './mind.js';
import {afterThrow, type DrawKey, nextMove, type Opponent} from './opponents.js';
import {type Sealed, sealMove} from './seal.js';
import {REGULARS, swapPoint} from './tells.js';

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

export type Tally = Readonly<Record<Outcome, number>>;
export const NO_TALLY: Tally = {win: 0, loss: 0, tie: 0};

export interface Throw extends Hands {
  /** What the Mind Reader held before the throw. */
  readonly thinking?: {readonly sealed: Sealed; readonly forecast: Forecast};
}

export interface Duel {
  /** Joins a match's saved throws. */
  readonly id: string;
  readonly setup: Setup;
  readonly opponent: Opponent;
  readonly tally: Tally;
  readonly throws: readonly Throw[];
  /** The moves that are in for the next throw. The computer's is there before the player is asked. */
  readonly held: Partial<Hands>;
  readonly sealed?: Sealed;
  readonly stranger?: Attempt & {readonly date: string};
}

export function ladderSetup(rules: DuelRules, opponent: Rung | 'stranger'): Setup {
  return {rules, opponent, to: FIRST_TO.ladder, ladder: true};
}

export function openDuel(id: string, setup: Setup, opponent: Opponent, key: DrawKey): Duel {
  return withNextMove({id, setup, opponent, tally: NO_TALLY, throws: [], held: {}}, key);
}

function withNextMove(duel: Duel, key: DrawKey): Duel {
  const {opponent, setup, throws} = duel;
  const rival = nextMove(opponent, setup.rules, throws, key);
  const isSealed = rival && opponent.kind === 'mind-reader';
  return {
    ...duel,
    held: {rival},
    sealed: isSealed ? sealMove(rival, key.seed, setup.rules, key.index) : undefined,
  };
}

export function seatToMove({held}: Duel): Seat {
  return held.player ? 'rival' : 'player';
}

/** Takes one seat's move, and plays the throw once both are in. A move that is in cannot be changed. */
export function takeMove(duel: Duel, seat: Seat, move: Move, nextKey: DrawKey): Duel {
  const {opponent, sealed, setup} = duel;
  const held = {...duel.held, [seat]: duel.held[seat] ?? move};
  if (!held.player || !held.rival) return {...duel, held};

  const hands = {player: held.player, rival: held.rival};
  const thinking =
    sealed && opponent.kind === 'mind-reader' ? {sealed, forecast: forecastOf(opponent.mind)} : undefined;
  return withNextMove(
    {
      ...duel,
      opponent: afterThrow(opponent, hands),
      tally: addToTally(duel.tally, outcomeOf(setup.rules, hands)),
      throws: appendBounded(
        duel.throws,
        {...hands, thinking},
        setup.to ? Number.POSITIVE_INFINITY : ENDLESS_TRAIL,
      ),
    },
    nextKey,
  );
}

/** The wins that each seat needs, in a match. Against a regular, the second is the player's lives. */
export function goalsOf({to, opponent, ladder}: Setup): Readonly<Record<Seat, number>> | undefined {
  return to ? {player: to, rival: ladder && opponent !== 'mind-reader' ? LIVES : to} : undefined;
}

/** The seats that are this many wins from their goal. */
function seatsShortBy({setup, tally}: Pick<Duel, 'setup' | 'tally'>, wins: number): Seat[] {
  const goals = goalsOf(setup);
  return SEATS.filter((seat) => goals && goals[seat] - winsOf(tally, seat) === wins);
}

export function winnerOf(duel: Pick<Duel, 'setup' | 'tally'>): Seat | undefined {
  return seatsShortBy(duel, 0)[0];
}

export function atMatchPoint(duel: Duel): Seat[] {
  return winnerOf(duel) ? [] : seatsShortBy(duel, 1);
}

/** When the Fox swapped its tell. That the Stranger has a second one is for the player to find out. */
export function announcedSwap({setup, opponent, throws}: Duel): number | undefined {
  return setup.opponent === 'fox' && opponent.kind === 'regular'
    ? swapPoint(opponent.plan, throws)
    : undefined;
}

export function winsOf({win, loss}: Tally, seat: Seat): number {
  return seat === 'player' ? win : loss;
}

export function addToTally(tally: Tally, outcome: Outcome): Tally {
  return {...tally, [outcome]: tally[outcome] + 1};
}

export function throwsIn({win, loss, tie}: Tally): number {
  return win + loss + tie;
}
