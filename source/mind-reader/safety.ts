import {type PerMove, perMove} from './cycle.js';

// Anyone who knows the algorithm knows its best reply. So it backs that reply only with what it can afford,
// and plays uniformly with the rest, which nobody can beat. Its funds never go below zero, so in any
// N rounds from the start its expected loss is at most STARTING_FUNDS + N × ALLOWANCE.

/** Small, so that a memorised line is worth only about two throws of a short match. */
export const STARTING_FUNDS = 2;
const ALLOWANCE = 0.015;

/** With less than this it stakes in proportion, and so can still win its way back. */
const COMFORT = 1.5;

export function policyFor(reply: number, funds: number, size: number): PerMove {
  const stake = Math.min(1, funds / COMFORT);
  return perMove(size, (move) => (1 - stake) / size + (move === reply ? stake : 0));
}

/** `earned` is what the policy earned on average, so luck of the draw plays no part. */
export function fundsAfter(funds: number, earned: number): number {
  return funds + earned + ALLOWANCE;
}
