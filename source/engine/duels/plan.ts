import {between, drawFrom, type Random} from '../chance/random.js';
import {drawMove, type Hands, type Move, type RuleSet} from '../games/moves.js';
import {itemAt} from '../lists.js';
import {isCalling, type Progress} from './progress.js';
import {isRegular, type OpponentName, type Regular, tellOf} from './roster.js';
import {drawTell, moveDueBy, type Tell, type TellKind} from './tells.js';

/** The tell or tells that one opponent has for one match. */
export interface Plan {
  readonly rules: RuleSet;
  /** The regular that it is, or that a Stranger plays like. */
  readonly playsLike: Regular;
  /** With the number of the throw, it seeds the generator that decides whether the opponent slips. */
  readonly path: readonly (string | number)[];
  readonly first: Tell;
  /** Only a Fox has a second tell, which it swaps to. */
  readonly second?: Tell;
}

/** One throw in this many is a slip: the opponent ignores its tell and plays at random. */
export const SLIP_ODDS = 10;

// A draw picks from these two lists by position. Adding to either, or reordering it, would change released
// Strangers and pars, so a new regular or a new kind of tell must stay out of them.
export const STRANGER_POOL = Object.freeze(['clock', 'parrot', 'gambler', 'fox'] as const);
export const FOX_POOL = Object.freeze(['favourite', 'loop', 'answer'] as const);

export function drawPlan(playsLike: Regular, rules: RuleSet, path: Plan['path'], random: Random): Plan {
  const kind = tellOf(playsLike);
  if (kind !== 'swaps') return {rules, playsLike, path, first: drawTell(kind, rules, random)};
  const first = between(random, 0, FOX_POOL.length - 1);
  const second = (first + between(random, 1, FOX_POOL.length - 1)) % FOX_POOL.length;
  return {
    rules,
    playsLike,
    path,
    first: drawTell(itemAt(FOX_POOL, first), rules, random),
    second: drawTell(itemAt(FOX_POOL, second), rules, random),
  };
}

/** Which regular a Stranger plays like. It is the first thing drawn for a Stranger, and its plan comes next. */
export function drawStrangersKind(random: Random): Regular {
  return drawFrom(random, STRANGER_POOL);
}

interface Opening {
  readonly kind: TellKind;
  readonly chance: number;
  readonly isFox: boolean;
}

/** The kinds of tell that a regular or a Stranger may begin a match with, as far as the player knows. */
export function openingsOf(opponent: OpponentName): Opening[] {
  if (!isRegular(opponent))
    return STRANGER_POOL.flatMap(openingsOf).map((each) => ({
      ...each,
      chance: each.chance / STRANGER_POOL.length,
    }));
  const tell = tellOf(opponent);
  return tell === 'swaps'
    ? FOX_POOL.map((kind) => ({kind, chance: 1 / FOX_POOL.length, isFox: true}))
    : [{kind: tell, chance: 1, isFox: false}];
}

function moveDueAt(
  {rules, first, second}: Plan,
  throws: readonly Hands[],
  swap: number | undefined,
  index: number,
): Move | undefined {
  const last = throws[index - 1];
  return second && swap !== undefined && index >= swap
    ? moveDueBy(second, rules, last, index - swap)
    : moveDueBy(first, rules, last, index);
}

/** For each throw, the move that the opponent would have made without a slip. */
export function movesDue(
  plan: Plan,
  throws: readonly Hands[],
  swap: number | undefined,
): (Move | undefined)[] {
  return throws.map((_, index) => moveDueAt(plan, throws, swap, index));
}

/** The indexes of the throws in which the opponent did not keep to its tell. */
export function slipsIn(plan: Plan, throws: readonly Hands[], swap: number | undefined): number[] {
  return movesDue(plan, throws, swap).flatMap((due, index) =>
    due && due !== throws[index]?.opponent ? index : [],
  );
}

/** A slip is drawn for every throw and merely ignored during a call, so calling never changes a later slip. */
export function plannedMove(
  plan: Plan,
  past: readonly Hands[],
  {call, swap}: Progress,
  random: Random,
): Move {
  const isSlip = between(random, 1, SLIP_ODDS) === 1 && !isCalling(call);
  const anyMove = drawMove(random, plan.rules);
  return (!isSlip && moveDueAt(plan, past, swap, past.length)) || anyMove;
}
