import {bestReply, expectedPayoff, likeliest, type PerMove, perMove, stepFrom} from './cycle.js';

// Anyone who knows the algorithm knows its best reply. So it backs that reply only with what it can afford,
// and plays uniformly with the rest, which nobody can beat. Its funds never go below zero, so in any
// N rounds from the start its expected loss is at most STARTING_FUNDS + N × ALLOWANCE.

/** Small, so that a memorised line is worth only about two throws of a short match. */
export const STARTING_FUNDS = 2;
const ALLOWANCE = 0.015;

/** With less than this it risks only that share of a throw, and so can still win its way back. */
const COMFORT = 2.5;

/** The better of two plans, each backed as far as it can be without risking more than the funds allow. */
export function policyFor(forecast: PerMove, funds: number): PerMove {
  const size = forecast.length;
  const [reply, expected] = [bestReply(forecast), likeliest(forecast)];
  const limit = Math.min(1, funds / COMFORT);
  const outright = perMove(size, (move) => Number(move === reply));
  if (limit === 1) return outright;

  // Sometimes matching the expected move catches whoever meant to beat the reply, which earns more for the risk.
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
