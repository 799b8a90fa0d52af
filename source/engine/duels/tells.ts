import {between, type Random} from '../chance/random.js';
import {
  CYCLES,
  drawMove,
  type Hands,
  type Move,
  type Outcome,
  outcomeOf,
  type RuleSet,
  stepOn,
  swapped,
} from '../games/moves.js';
import {itemAt, range, sum} from '../lists.js';
import type {Course} from './progress.js';

// The regulars of the Ladder. Each day's Stranger rests on the order of the draws here: it can never change.

export const REGULARS = ['mule', 'clock', 'parrot', 'gambler', 'fox'] as const;
export type Regular = (typeof REGULARS)[number];

/** One throw in this many is played at random. */
export const SLIP_ODDS = 10;

/** Steps are places on round the cycle of moves. */
export type Tell =
  | {readonly kind: 'favourite'; readonly move: Move}
  | {readonly kind: 'loop'; readonly moves: readonly Move[]}
  | {readonly kind: 'answer'; readonly steps: number}
  | {readonly kind: 'step'; readonly steps: Readonly<Record<Outcome, number>>};

export interface Plan {
  readonly rules: RuleSet;
  readonly first: Tell;
  /** The Fox's other tell. */
  readonly second?: Tell;
}

/** A loop that is really a shorter one is never drawn, nor is a step that a lower rung could have. */
function isOwnKind(tell: Tell, rules: RuleSet): boolean {
  if (tell.kind === 'loop')
    return !tell.moves.every((move, index, moves) => move === moves[(index + 2) % moves.length]);
  if (tell.kind !== 'step') return true;
  const {win, loss, tie} = tell.steps;
  const isBlind = win === tie && loss === tie;
  // With three moves the outcome gives away the player's move, so these steps would be a Parrot's answer.
  const isAnswer = rules === 'rps' && (win + 1) % 3 === tie && (tie + 1) % 3 === loss;
  return !isBlind && !isAnswer;
}

/** A tell is spelled by places on the cycle: as many as one of its kind's lengths. */
const LENGTHS: Readonly<Record<Tell['kind'], readonly number[]>> = {
  favourite: [1],
  loop: [3, 4],
  answer: [1],
  step: [3],
};

function spelled(kind: Tell['kind'], rules: RuleSet, places: readonly number[]): Tell {
  const [first = 0, second = 0, third = 0] = places;
  switch (kind) {
    case 'favourite':
      return {kind, move: itemAt(CYCLES[rules], first)};
    case 'loop':
      return {kind, moves: places.map((place) => itemAt(CYCLES[rules], place))};
    case 'answer':
      return {kind, steps: first};
    case 'step':
      return {kind, steps: {win: first, loss: second, tie: third}};
  }
}

function drawTell(kind: Tell['kind'], rules: RuleSet, random: Random): Tell {
  const lengths = LENGTHS[kind];
  const length = itemAt(lengths, lengths.length > 1 ? between(random, 0, lengths.length - 1) : 0);
  const tell = spelled(
    kind,
    rules,
    range(1, length).map(() => between(random, 0, CYCLES[rules].length - 1)),
  );
  return isOwnKind(tell, rules) ? tell : drawTell(kind, rules, random);
}

/** All that `drawTell` can give, each with its chance. */
export function everyTell(kind: Tell['kind'], rules: RuleSet): {tell: Tell; chance: number}[] {
  const size = CYCLES[rules].length;
  const tells = LENGTHS[kind]
    .flatMap((length) =>
      range(0, size ** length - 1).map((number) => {
        const places = range(0, length - 1).map((digit) => Math.floor(number / size ** digit) % size);
        return {tell: spelled(kind, rules, places), chance: 1 / size ** length};
      }),
    )
    .filter(({tell}) => isOwnKind(tell, rules));
  const total = sum(tells.map(({chance}) => chance));
  return tells.map(({tell, chance}) => ({tell, chance: chance / total}));
}

const KINDS = {mule: 'favourite', clock: 'loop', parrot: 'answer', gambler: 'step'} as const;
export const FOX_KINDS = ['favourite', 'loop', 'answer'] as const;
const STRANGERS = ['clock', 'parrot', 'gambler', 'fox'] as const;

export function isRegular(opponent: string): opponent is Regular {
  return REGULARS.some((regular) => regular === opponent);
}

export function drawPlan(regular: Regular, rules: RuleSet, random: Random): Plan {
  if (regular !== 'fox') return {rules, first: drawTell(KINDS[regular], rules, random)};
  const first = between(random, 0, 2);
  const second = (first + between(random, 1, 2)) % 3;
  return {
    rules,
    first: drawTell(itemAt(FOX_KINDS, first), rules, random),
    second: drawTell(itemAt(FOX_KINDS, second), rules, random),
  };
}

export function drawStranger(random: Random): Plan {
  return drawPlan(itemAt(STRANGERS, between(random, 0, 3)), 'rps', random);
}

/** The kinds of tell that an opponent may begin with, as the player is told, each with its chance. */
export function kindsOf(opponent: string): {kind: Tell['kind']; chance: number; isFox: boolean}[] {
  if (opponent === 'fox') return FOX_KINDS.map((kind) => ({kind, chance: 1 / FOX_KINDS.length, isFox: true}));
  if (isRegular(opponent) && opponent !== 'fox') return [{kind: KINDS[opponent], chance: 1, isFox: false}];
  return STRANGERS.flatMap(kindsOf).map((each) => ({...each, chance: each.chance / STRANGERS.length}));
}

/** What a tell calls for on its `turn`th throw, from 0, unless it has nothing to go on. */
export function dueBy(tell: Tell, rules: RuleSet, last: Hands | undefined, turn: number): Move | undefined {
  switch (tell.kind) {
    case 'favourite':
      return tell.move;
    case 'loop':
      return tell.moves[turn % tell.moves.length];
    case 'answer':
      return last && stepOn(rules, last.player, tell.steps);
    case 'step':
      return last && stepOn(rules, last.rival, tell.steps[outcomeOf(rules, swapped(last))]);
  }
}

function dueAt(
  {rules, first, second}: Plan,
  throws: readonly Hands[],
  swap: number | undefined,
  place: number,
): Move | undefined {
  const last = throws[place - 1];
  return second && swap !== undefined && place >= swap
    ? dueBy(second, rules, last, place - swap)
    : dueBy(first, rules, last, place);
}

/** What the tell called for at each throw. */
export function movesDue(
  plan: Plan,
  throws: readonly Hands[],
  swap: number | undefined,
): (Move | undefined)[] {
  return throws.map((_, place) => dueAt(plan, throws, swap, place));
}

/** The places of the throws that did not keep to the tell. */
export function slipsIn(plan: Plan, throws: readonly Hands[], swap: number | undefined): number[] {
  return movesDue(plan, throws, swap).flatMap((due, place) =>
    due && due !== throws[place]?.rival ? place : [],
  );
}

/** The draws are the same in a call, where a slip is passed over, so that a call moves no later slip. */
export function regularMove(plan: Plan, past: readonly Hands[], {call, swap}: Course, random: Random): Move {
  const isSlip = between(random, 1, SLIP_ODDS) === 1 && call === undefined;
  const anyMove = drawMove(random, plan.rules);
  return (!isSlip && dueAt(plan, past, swap, past.length)) || anyMove;
}
