import {type Move, outcomeOf} from '../games/moves.js';
import {itemAt} from '../lists.js';
import type {Duel} from './duel.js';
import {
  type Belief,
  beliefAfter,
  bestOf,
  callChances,
  firstBelief,
  isSureOf,
  sureness,
} from './house-reader.js';
import {movesDue, type Plan} from './plan.js';
import {CALL, type CallOutcome} from './progress.js';

// What the player's own trail had to tell them, as the house reader would have read it.

/** A point in the match, and the chance of making a call from there with the best moves. */
export interface Moment {
  /** In throws. */
  readonly after: number;
  readonly chance: number;
}

export interface CallReview extends Moment {
  readonly callOutcome: CallOutcome;
  /** If it was missed by a move that the trail spoke against: the move that it spoke for. */
  readonly better?: Move;
  /** If it was missed by the best move, which only slips had made look best. */
  readonly wasMisled: boolean;
}

export interface Review {
  readonly calls: readonly CallReview[];
  /** The first time that a call was sure enough, if the player let that pass. */
  readonly chanceMissed?: Moment;
  /** The numbers of the throws that would have been won, but for a slip. */
  readonly unlucky: readonly number[];
}

export function reviewOf({setup, throws, swap}: Duel, plan: Plan): Review {
  const due = movesDue(plan, throws, swap);
  const beliefsBy = (evidence: readonly (Move | undefined)[]): Belief[] => {
    const beliefs = [firstBelief(setup)];
    for (const [place, thrown] of throws.entries())
      beliefs.push(beliefAfter(itemAt(beliefs, place), thrown, swap, evidence[place]));
    return beliefs;
  };
  const [beliefs, withoutSlips] = [beliefsBy([]), beliefsBy(due)];

  /** A call is three throws long, unless the match has fewer left. */
  const lengthAfter = (count: number): number => {
    const wins = throws.slice(0, count).filter((each) => outcomeOf(setup.rules, each) === 'win').length;
    return Math.min(CALL.throws, (setup.to ?? 0) - wins);
  };
  const momentAfter = (after: number): Moment => ({
    after,
    chance: sureness(itemAt(beliefs, after), lengthAfter(after)),
  });

  const calls = throws.flatMap(({call = 0, callOutcome, player}, place): CallReview[] => {
    if (!callOutcome) return [];
    const after = place + 1 - call;
    const bestBy = (views: Belief[]): Move[] =>
      bestOf(callChances(itemAt(views, place), lengthAfter(after) + 1 - call));
    const best = callOutcome === 'missed' ? bestBy(beliefs) : [player];
    const better = best.includes(player) ? undefined : best[0];
    const wasMisled = callOutcome === 'missed' && !better && !bestBy(withoutSlips).includes(player);
    return [{...momentAfter(after), callOutcome, better, wasMisled}];
  });
  const firstSure = beliefs
    .slice(0, calls[0]?.after ?? throws.length)
    .findIndex((belief, after) => isSureOf(belief, lengthAfter(after)));
  return {
    calls,
    chanceMissed: firstSure < 0 ? undefined : momentAfter(firstSure),
    unlucky: throws.flatMap((thrown, place) => {
      const wouldWin = outcomeOf(setup.rules, {...thrown, opponent: due[place] ?? thrown.opponent}) === 'win';
      return wouldWin && outcomeOf(setup.rules, thrown) !== 'win' ? place + 1 : [];
    }),
  };
}
