import {beatenBy, type Hands, type Move, movesOf, outcomeOf, type RuleSet} from '../games/moves.js';
import {itemAt, sum} from '../lists.js';
import {type Duel, hasWon, openDuel, type Setup, type Throw, takeMove, toggleCall, winnerOf} from './duel.js';
import type {Opponent} from './opponents.js';
import {FOX_POOL, openingsOf, SLIP_ODDS} from './plan.js';
import {CALL, isCalling} from './progress.js';
import {hasTell} from './roster.js';
import {everyTell, moveDueBy, type Tell} from './tells.js';

// The house is the computer player whose number of throws is par. It knows only what a player is told, and uses no
// randomness.

export const SURE_ENOUGH = 0.9;

interface Candidate {
  readonly tell: Tell;
  readonly chance: number;
  /** The tell would be a Fox's first, so another would follow it. */
  readonly willSwap: boolean;
  /** The tell began with the throw at this index. */
  readonly since: number;
}

/** Every tell that the opponent may have, with its chance after the throws so far. */
export interface Belief {
  readonly rules: RuleSet;
  readonly candidates: readonly Candidate[];
  readonly throws: number;
  readonly last?: Hands;
}

function candidatesOf(
  rules: RuleSet,
  kind: Tell['kind'],
  share: number,
  willSwap: boolean,
  since = 0,
): Candidate[] {
  return everyTell(kind, rules).map(({tell, chance}) => ({tell, chance: chance * share, willSwap, since}));
}

export function firstBelief({rules, opponent}: Setup): Belief {
  if (!hasTell(opponent)) throw new RangeError(`The house cannot read ${opponent}, which has no tell`);
  const candidates = openingsOf(opponent).flatMap(({kind, chance, isFox}) =>
    candidatesOf(rules, kind, chance, isFox),
  );
  return {rules, candidates, throws: 0};
}

const totalChance = (candidates: readonly Candidate[]): number => sum(candidates.map(({chance}) => chance));

/**
 * Keeps the candidate tells that could make this move next, and multiplies each one's chance by how likely it is
 * to.
 */
function thoseThatPlay(
  {rules, candidates, throws, last}: Belief,
  move: Move,
  slipChance: number,
): Candidate[] {
  const anyMove = 1 / movesOf(rules).length;
  const left: Candidate[] = [];
  for (const {tell, chance, willSwap, since} of candidates) {
    const due = moveDueBy(tell, rules, last, throws - since);
    const likelihood = due ? slipChance * anyMove + (due === move ? 1 - slipChance : 0) : anyMove;
    if (likelihood > 0) left.push({tell, chance: chance * likelihood, willSwap, since});
  }
  return left;
}

/**
 * Updates the belief after a throw. `swap` is the number of throws after which a Fox swaps. Passing `seen`
 * pretends that the opponent made that move instead, which shows what the belief would be without a slip.
 */
export function beliefAfter(
  belief: Belief,
  thrown: Throw,
  swap: number | undefined,
  seen = thrown.opponent,
): Belief {
  const {rules} = belief;
  const throws = belief.throws + 1;
  let candidates = thoseThatPlay(belief, seen, thrown.call ? 0 : 1 / SLIP_ODDS);
  if (swap === throws) {
    const foxes = candidates.filter(({willSwap}) => willSwap);
    const seconds = FOX_POOL.flatMap((kind) => {
      const share = totalChance(foxes.filter(({tell}) => tell.kind !== kind)) / (FOX_POOL.length - 1);
      return share > 0 ? candidatesOf(rules, kind, share, false, throws) : [];
    });
    // Only a Fox escapes from a call, so an escape rules out every tell that does not swap.
    candidates = [
      ...(thrown.callOutcome === 'escaped' ? [] : candidates.filter(({willSwap}) => !willSwap)),
      ...seconds,
    ];
  }
  return {rules, candidates, throws, last: thrown};
}

/** Gives the chance of each move that the opponent may make next, if it does not slip. */
function oddsOf({rules, candidates, throws, last}: Belief): Record<Move, number> {
  const odds = {rock: 0, paper: 0, scissors: 0, lizard: 0, spock: 0, any: 0};
  for (const {tell, chance, since} of candidates)
    odds[moveDueBy(tell, rules, last, throws - since) ?? 'any'] += chance;
  const total = totalChance(candidates);
  for (const move of movesOf(rules)) odds[move] = (odds[move] + odds.any / movesOf(rules).length) / total;
  return odds;
}

/** For each move, the chance that it and the best moves after it win the next `count` throws of a call. */
export function callChances(belief: Belief, count: number = CALL.throws): Map<Move, number> {
  const {rules} = belief;
  const odds = oddsOf(belief);
  const chanceThrough = (last: Hands): number => {
    if (count === 1 || odds[last.opponent] === 0) return odds[last.opponent];
    const candidates = thoseThatPlay(belief, last.opponent, 0);
    return odds[last.opponent] * sureness({rules, candidates, throws: belief.throws + 1, last}, count - 1);
  };
  return new Map(
    movesOf(rules).map((player) => [
      player,
      sum(beatenBy(rules, player).map((opponent) => chanceThrough({player, opponent}))),
    ]),
  );
}

/**
 * Says whether `count` throws in a row are likely enough to be won. One throw is checked first, because that is
 * much quicker and usually gives a no.
 */
export function isSureOf(belief: Belief, count: number, enough = SURE_ENOUGH): boolean {
  return isSure(sureness(belief, 1), enough) && isSure(sureness(belief, count), enough);
}

export function sureness(belief: Belief, count: number = CALL.throws): number {
  return Math.max(...callChances(belief, count).values());
}

/** Adding the same chances in another order can change their last digits, so differences this small are ignored. */
const ROUNDING_ERROR = 1e-9;

/** Gives every move that ties for best, in the order Rock, Paper, Scissors, Lizard, Spock. */
export function bestOf(worths: ReadonlyMap<Move, number>): Move[] {
  const most = Math.max(...worths.values());
  return [...worths].filter(([, worth]) => worth > most - ROUNDING_ERROR).map(([move]) => move);
}

export function isSure(chance: number, enough = SURE_ENOUGH): boolean {
  return chance > enough - ROUNDING_ERROR;
}

/**
 * A loss counts double, because it costs one of five lives while a win is one of ten. Changing this would change
 * par.
 */
const WORTH = {win: 1, tie: 0, loss: -2};

function worthsOutsideCall(belief: Belief): Map<Move, number> {
  const {rules} = belief;
  const [moves, odds] = [movesOf(rules), oddsOf(belief)];
  const worthOf = (player: Move): number =>
    sum(moves.map((opponent) => odds[opponent] * WORTH[outcomeOf(rules, {player, opponent})]));
  return new Map(moves.map((move) => [move, worthOf(move)]));
}

/**
 * Plays a match as the house, and yields the duel after each throw. The house plays on until it wins, even with
 * no lives left.
 */
export function* houseMatch(setup: Setup, opponent: Opponent, enough = SURE_ENOUGH): Generator<Duel> {
  let duel = openDuel('', setup, opponent);
  let belief = firstBelief(setup);
  while (!hasWon(duel)) {
    if (!isCalling(duel.call) && isSureOf(belief, CALL.throws, enough)) duel = toggleCall(duel);
    const [move = 'rock'] = bestOf(
      isCalling(duel.call) ? callChances(belief, CALL.throws - duel.call.won) : worthsOutsideCall(belief),
    );
    duel = takeMove(duel, 'player', move);
    belief = beliefAfter(belief, itemAt(duel.throws, belief.throws), duel.swap);
    yield duel;
  }
}

/** How the house played one opponent. The number of its throws is par. */
export interface HousePlay {
  readonly duel: Duel;
  /** If five lives were not enough, they ran out on this throw, counted from 1. */
  readonly outOfLivesAt?: number;
}

export function housePlay(setup: Setup, opponent: Opponent): HousePlay {
  const duels = [...houseMatch(setup, opponent)];
  return {
    duel: itemAt(duels, duels.length - 1),
    outOfLivesAt: duels.find((duel) => winnerOf(duel) === 'opponent')?.throws.length,
  };
}
