import {beatenBy, type Hands, type Move, movesOf, outcomeOf, type RuleSet} from '../games/moves.js';
import {itemAt, sum} from '../lists.js';
import {type Duel, hasWon, openDuel, type Setup, type Throw, takeMove, toggleCall} from './duel.js';
import type {Opponent} from './opponents.js';
import {CALL} from './progress.js';
import {dueBy, everyTell, FOX_KINDS, kindsOf, SLIP_ODDS, type Tell} from './tells.js';

// The player that sets par. It knows only what a player is told, and uses no randomness.

export const SURE_ENOUGH = 0.9;

interface Suspect {
  readonly tell: Tell;
  readonly chance: number;
  /** It would be a Fox's first tell. */
  readonly willSwap: boolean;
  /** The place of its first throw. */
  readonly since: number;
}

/** Every tell that the opponent may have, with its chance after the throws so far. */
export interface Belief {
  readonly rules: RuleSet;
  readonly suspects: readonly Suspect[];
  readonly throws: number;
  readonly last?: Hands;
}

function suspectsOf(
  rules: RuleSet,
  kind: Tell['kind'],
  share: number,
  willSwap: boolean,
  since = 0,
): Suspect[] {
  return everyTell(kind, rules).map(({tell, chance}) => ({tell, chance: chance * share, willSwap, since}));
}

export function firstBelief({rules, opponent}: Setup): Belief {
  const suspects = kindsOf(opponent).flatMap(({kind, chance, isFox}) =>
    suspectsOf(rules, kind, chance, isFox),
  );
  return {rules, suspects, throws: 0};
}

const massOf = (suspects: readonly Suspect[]): number => sum(suspects.map(({chance}) => chance));

/** The suspects that could make this move next, each weighed by its chance of doing so. */
function thoseThatPlay({rules, suspects, throws, last}: Belief, move: Move, slipChance: number): Suspect[] {
  const anyMove = 1 / movesOf(rules).length;
  const left: Suspect[] = [];
  for (const {tell, chance, willSwap, since} of suspects) {
    const due = dueBy(tell, rules, last, throws - since);
    const likelihood = due ? slipChance * anyMove + (due === move ? 1 - slipChance : 0) : anyMove;
    if (likelihood > 0) left.push({tell, chance: chance * likelihood, willSwap, since});
  }
  return left;
}

/** `swap` is the course's. `seen` stands in for the rival's move as evidence, to ask what a slip changed. */
export function beliefAfter(
  belief: Belief,
  thrown: Throw,
  swap: number | undefined,
  seen = thrown.rival,
): Belief {
  const {rules} = belief;
  const throws = belief.throws + 1;
  let suspects = thoseThatPlay(belief, seen, thrown.call ? 0 : 1 / SLIP_ODDS);
  if (swap === throws) {
    const foxes = suspects.filter(({willSwap}) => willSwap);
    const seconds = FOX_KINDS.flatMap((kind) => {
      const share = massOf(foxes.filter(({tell}) => tell.kind !== kind)) / (FOX_KINDS.length - 1);
      return share > 0 ? suspectsOf(rules, kind, share, false, throws) : [];
    });
    // Only a Fox wriggles out of a call.
    suspects = [
      ...(thrown.verdict === 'wriggled' ? [] : suspects.filter(({willSwap}) => !willSwap)),
      ...seconds,
    ];
  }
  return {rules, suspects, throws, last: thrown};
}

/** The chance of each move that the opponent may make next, slips aside. */
function oddsOf({rules, suspects, throws, last}: Belief): Record<Move, number> {
  const odds = {rock: 0, paper: 0, scissors: 0, lizard: 0, spock: 0, any: 0};
  for (const {tell, chance, since} of suspects)
    odds[dueBy(tell, rules, last, throws - since) ?? 'any'] += chance;
  const total = massOf(suspects);
  for (const move of movesOf(rules)) odds[move] = (odds[move] + odds.any / movesOf(rules).length) / total;
  return odds;
}

/** For each move, the chance that it and the best moves after it win the next `count` throws of a call. */
export function callChances(belief: Belief, count: number = CALL.throws): Map<Move, number> {
  const {rules} = belief;
  const odds = oddsOf(belief);
  const chanceThrough = (last: Hands): number => {
    if (count === 1 || odds[last.rival] === 0) return odds[last.rival];
    const suspects = thoseThatPlay(belief, last.rival, 0);
    return odds[last.rival] * sureness({rules, suspects, throws: belief.throws + 1, last}, count - 1);
  };
  return new Map(
    movesOf(rules).map((player) => [
      player,
      sum(beatenBy(rules, player).map((rival) => chanceThrough({player, rival}))),
    ]),
  );
}

/** Whether all of a call is this likely. Asking about one throw is far quicker, and mostly settles it. */
export function isSureOf(belief: Belief, count: number, enough = SURE_ENOUGH): boolean {
  return isSure(sureness(belief, 1), enough) && isSure(sureness(belief, count), enough);
}

export function sureness(belief: Belief, count: number = CALL.throws): number {
  return Math.max(...callChances(belief, count).values());
}

/** Sums of the same chances can differ in their last digits. */
const HAIR = 1e-9;

/** All that are as good as the best, in the picker's order. */
export function bestOf(worths: ReadonlyMap<Move, number>): Move[] {
  const most = Math.max(...worths.values());
  return [...worths].filter(([, worth]) => worth > most - HAIR).map(([move]) => move);
}

export function isSure(chance: number, enough = SURE_ENOUGH): boolean {
  return chance > enough - HAIR;
}

/** A loss costs a fifth of the lives, and a win earns a tenth of the match. */
const WORTH = {win: 1, tie: 0, loss: -2};

function worthsOutsideCall(belief: Belief): Map<Move, number> {
  const {rules} = belief;
  const [moves, odds] = [movesOf(rules), oddsOf(belief)];
  const worthOf = (player: Move): number =>
    sum(moves.map((rival) => odds[rival] * WORTH[outcomeOf(rules, {player, rival})]));
  return new Map(moves.map((move) => [move, worthOf(move)]));
}

/** The duel after each of its throws, until it has won. It plays on when its lives are gone. */
export function* houseMatch(setup: Setup, opponent: Opponent, enough = SURE_ENOUGH): Generator<Duel> {
  let duel = openDuel('', setup, opponent);
  let belief = firstBelief(setup);
  while (!hasWon(duel)) {
    if (duel.call === undefined && isSureOf(belief, CALL.throws, enough)) duel = toggleCall(duel);
    const [move = 'rock'] = bestOf(
      duel.call === undefined ? worthsOutsideCall(belief) : callChances(belief, CALL.throws - duel.call),
    );
    duel = takeMove(duel, 'player', move);
    belief = beliefAfter(belief, itemAt(duel.throws, belief.throws), duel.swap);
    yield duel;
  }
}
