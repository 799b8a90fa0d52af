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
import {itemAt, range} from '../lists.js';

// The regulars of the Ladder. Each day's Stranger rests on the order of the draws here: it can never change.

export const REGULARS = ['mule', 'clock', 'parrot', 'gambler', 'fox'] as const;
export type Regular = (typeof REGULARS)[number];

/** One throw in this many is played at random. */
export const SLIP_ODDS = 10;
export const FOX_SWAPS_AT = 5;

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

type Draw = (rules: RuleSet, random: Random) => Tell;

const anySteps = (rules: RuleSet, random: Random): number => between(random, 0, CYCLES[rules].length - 1);

const drawFavourite: Draw = (rules, random) => ({kind: 'favourite', move: drawMove(random, rules)});

const drawAnswer: Draw = (rules, random) => ({kind: 'answer', steps: anySteps(rules, random)});

const drawLoop: Draw = (rules, random) => {
  const moves = range(1, between(random, 3, 4)).map(() => drawMove(random, rules));
  const isShorter = moves.every((move, index) => move === moves[(index + 2) % moves.length]);
  return isShorter ? drawLoop(rules, random) : {kind: 'loop', moves};
};

const drawStep: Draw = (rules, random) => {
  const [win, loss, tie] = [anySteps(rules, random), anySteps(rules, random), anySteps(rules, random)];
  const isBlind = win === tie && loss === tie;
  // With three moves the outcome gives away the player's move, so these steps would be a Parrot's answer.
  const isAnswer = rules === 'rps' && (win + 1) % 3 === tie && (tie + 1) % 3 === loss;
  return isBlind || isAnswer ? drawStep(rules, random) : {kind: 'step', steps: {win, loss, tie}};
};

export function drawPlan(regular: Regular, rules: RuleSet, random: Random): Plan {
  if (regular !== 'fox') {
    const draw = {mule: drawFavourite, clock: drawLoop, parrot: drawAnswer, gambler: drawStep}[regular];
    return {rules, first: draw(rules, random)};
  }
  const draws = [drawFavourite, drawLoop, drawAnswer];
  const first = between(random, 0, 2);
  const second = (first + between(random, 1, 2)) % 3;
  return {rules, first: itemAt(draws, first)(rules, random), second: itemAt(draws, second)(rules, random)};
}

export function drawStranger(random: Random): Plan {
  return drawPlan(
    itemAt<Regular>(['clock', 'parrot', 'gambler', 'fox'], between(random, 0, 3)),
    'rps',
    random,
  );
}

/** How many throws were made under the first tell, once it has been swapped. */
export function swapPoint({rules, second}: Plan, past: readonly Hands[]): number | undefined {
  if (!second) return undefined;
  const wins = past.flatMap((hands, index) => (outcomeOf(rules, hands) === 'win' ? [index + 1] : []));
  return wins[FOX_SWAPS_AT - 1];
}

/** What the tell calls for after these throws, unless it has nothing to go on. */
function moveDue(plan: Plan, past: readonly Hands[]): Move | undefined {
  const {rules} = plan;
  const swap = swapPoint(plan, past);
  const tell = (swap !== undefined && plan.second) || plan.first;
  const last = past.at(-1);
  switch (tell.kind) {
    case 'favourite':
      return tell.move;
    case 'loop':
      return tell.moves[(past.length - (swap ?? 0)) % tell.moves.length];
    case 'answer':
      return last && stepOn(rules, last.player, tell.steps);
    case 'step':
      return last && stepOn(rules, last.rival, tell.steps[outcomeOf(rules, swapped(last))]);
  }
}

export function regularMove(plan: Plan, past: readonly Hands[], random: Random): Move {
  const isSlip = between(random, 1, SLIP_ODDS) === 1;
  const anyMove = drawMove(random, plan.rules);
  return (!isSlip && moveDue(plan, past)) || anyMove;
}

/** For each throw, whether it kept to the tell. A throw with nothing to go on did neither. */
export function keptToTell(plan: Plan, throws: readonly Hands[]): (boolean | undefined)[] {
  return throws.map(({rival}, index) => {
    const due = moveDue(plan, throws.slice(0, index));
    return due && due === rival;
  });
}
