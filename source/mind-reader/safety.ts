import {bestReply, expectedPayoff, likeliest, type PerMove, perMove, stepFrom} from './cycle.js';

// A player who knows the algorithm could beat its best reply every time. So the Mind Reader has funds, which follow
// its winnings, and plays its best reply only as often as it can afford to lose. Otherwise it plays at random,
// which nobody can beat. The funds never go below zero, so in its first N rounds it can expect to lose at most
// STARTING_FUNDS + N × ALLOWANCE.

/** The starting funds are small, so that a memorised series of moves gains only about two throws in a short match. */
export const STARTING_FUNDS = 2;
const ALLOWANCE = 0.015;

/**
 * With funds below this, it risks only a part of each throw, so that it always has something left to win back
 * with.
 */
const COMFORT = 2.5;

/**
 * Gives the chance of making each move. It tries the best reply and a hedge, mixes each with as much random play
 * as the funds require, and takes the better.
 */
export function policyFor(forecast: PerMove, funds: number): PerMove {
  const size = forecast.length;
  const [reply, expected] = [bestReply(forecast), likeliest(forecast)];
  const limit = Math.min(1, funds / COMFORT);
  const outright = perMove(size, (move) => Number(move === reply));
  if (limit === 1) return outright;

  // The hedge sometimes plays the move that it expects from the player. That beats a player who is aiming at its
  // best reply, so it can earn more for the same risk.
  const hedge = Math.min(1 / 3, (1 - limit) / 2);
  const hedged = perMove(size, (move) =>
    move === stepFrom(expected, 1, size) ? 1 - hedge : hedge * Number(move === expected),
  );
  const backed = (plan: PerMove): PerMove => {
    const stake = Math.min(1, limit / Math.max(...perMove(size, (move) => expectedPayoff(move, plan))));
    return plan.map((share) => (1 - stake) / size + stake * share);
  };
  const worth = (policy: PerMove): number =>
    policy.reduce((total, share, move) => total + share * expectedPayoff(move, forecast), 0);
  const [one, other] = [backed(outright), backed(hedged)];
  return worth(other) > worth(one) ? other : one;
}

/** `earned` is what the policy earned on average, so luck of the draw plays no part. */
export function fundsAfter(funds: number, earned: number): number {
  return funds + earned + ALLOWANCE;
}
