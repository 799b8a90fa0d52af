import {type Move, outcomeOf} from '../games/moves.js';
import {itemAt} from '../lists.js';
import type {Duel} from './duel.js';
import {winnerOf} from './duel.js';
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

// After a match, the house goes over the player's own throws, to say how sound their calls were and where they had
// bad luck.

/** A point in the match, with the chance that a call from there would be made with the best moves. */
export interface Moment {
  /** How many throws had been made. */
  readonly after: number;
  readonly chance: number;
}

export interface CallReview extends Moment {
  readonly callOutcome: CallOutcome;
  /** The best move, if the call was missed with another. */
  readonly better?: Move;
  /** The call was missed with the best move, and that move looked best only because of earlier slips. */
  readonly wasMisled: boolean;
}

export interface Review {
  readonly calls: readonly CallReview[];
  /** The first moment at which the house would have called, if the player did not. */
  readonly chanceMissed?: Moment;
  /** The throws, counted from 1, that would have been won if the opponent had not slipped. */
  readonly unlucky: readonly number[];
  /** The throw on which a slip lost the match, if the tell's own move would not have lost it. */
  readonly fatalSlip?: number;
}

export function reviewOf(duel: Duel, plan: Plan): Review {
  const {setup, throws, swap} = duel;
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
  const outcomes = throws.map((thrown, place) => ({
    real: outcomeOf(setup.rules, thrown),
    withoutSlip: outcomeOf(setup.rules, {...thrown, opponent: due[place] ?? thrown.opponent}),
  }));
  const last = outcomes.at(-1);
  return {
    calls,
    chanceMissed: firstSure < 0 ? undefined : momentAfter(firstSure),
    unlucky: outcomes.flatMap(({real, withoutSlip}, place) =>
      withoutSlip === 'win' && real !== 'win' ? place + 1 : [],
    ),
    fatalSlip: winnerOf(duel) === 'opponent' && last?.real !== last?.withoutSlip ? throws.length : undefined,
  };
}
