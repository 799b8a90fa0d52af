import {sum} from '../lists.js';

/** The chance of each whole number of points, indexed by the points. */
export type Distribution = readonly number[];

export function distributionOf(equallyLikelyPoints: readonly number[]): Distribution {
  const ways = Array.from({length: Math.max(...equallyLikelyPoints) + 1}, () => 0);
  for (const points of equallyLikelyPoints) ways[points] = (ways[points] ?? 0) + 1;
  return ways.map((count) => count / equallyLikelyPoints.length);
}

export function mean(distribution: Distribution): number {
  return sum(distribution.map((chance, points) => chance * points));
}

function variance(distribution: Distribution): number {
  const centre = mean(distribution);
  return sum(distribution.map((chance, points) => chance * (points - centre) ** 2));
}

export function chanceBelow(rounds: readonly Distribution[], bound: number): number {
  return sum(totalsBelow(rounds, bound));
}

/** The chance of each total below `bound` from independent rounds, by convolution. */
export function totalsBelow(rounds: readonly Distribution[], bound: number): number[] {
  let totals = Array.from({length: bound}, (_, points): number => (points === 0 ? 1 : 0));
  for (const round of rounds) {
    const next = totals.map(() => 0);
    round.forEach((chance, points) => {
      if (chance === 0) return;
      for (let total = points; total < bound; total++) {
        next[total] = (next[total] ?? 0) + chance * (totals[total - points] ?? 0);
      }
    });
    totals = next;
  }
  return totals;
}

/** A batch is a number of rounds that all have the same chances of points. */
export interface Batch {
  readonly distribution: Distribution;
  readonly times: number;
}

/**
 * The chance of a total at least as far from the mean as this one, on its side, by the saddlepoint
 * approximation. Unlike the normal curve it allows for skew, so it holds far into the tails.
 * Totals move in multiples of `step`.
 */
export function approximateTail(batches: readonly Batch[], total: number, step: number): number {
  const tiltedBy = (tilt: number): {log: number; mean: number; variance: number} => {
    const sums = {log: 0, mean: 0, variance: 0};
    for (const {distribution, times} of batches) {
      const weights = distribution.map((chance, points) => chance * Math.exp(tilt * points));
      const mass = sum(weights);
      const tilted = weights.map((weight) => weight / mass);
      sums.log += times * Math.log(mass);
      sums.mean += times * mean(tilted);
      sums.variance += times * variance(tilted);
    }
    return sums;
  };
  const side = total >= tiltedBy(0).mean ? 1 : -1;
  const edge = total - (side * step) / 2;

  // To tilt a distribution is to give higher or lower scores exponentially more weight. This is a binary search for
  // the tilt that moves the mean to `edge`.
  let tilt = 0;
  for (let reach = 2; reach > 1e-12; reach /= 2) tilt += tiltedBy(tilt).mean < edge ? reach : -reach;
  if (Math.abs(tilt) < 1e-5) return 1 / 2;
  const saddle = tiltedBy(tilt);
  const w = Math.sign(tilt) * Math.sqrt(2 * (tilt * edge - saddle.log));
  const u = (2 / step) * Math.sinh((tilt * step) / 2) * Math.sqrt(saddle.variance);
  return normalTail(side * (w + Math.log(u / w) / w));
}

/** The chance that a standard normal value exceeds `z`, from the power series of its integral. */
export function normalTail(z: number): number {
  if (Math.abs(z) > 8) return z > 0 ? 0 : 1;
  let series = 0;
  for (let term = z, odd = 3; Math.abs(term) > 1e-17; odd += 2) {
    series += term;
    term *= (z * z) / odd;
  }
  return Math.max(0, 0.5 - (series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI));
}

/** The chance that a chi-squared value exceeds `statistic`. This closed form needs an even `freedom`. */
export function chiSquaredTail(statistic: number, freedom: number): number {
  let tail = 0;
  for (let k = 1, term = Math.exp(-statistic / 2); k <= freedom / 2; k++) {
    tail += term;
    term *= statistic / 2 / k;
  }
  return tail;
}

/** The chance of at least `hits` in `tries`. Terms are kept as logarithms, which do not underflow. */
export function binomialTail(hits: number, tries: number, chance: number): number {
  let tail = 0;
  let logTerm = tries * Math.log(chance);
  for (let count = tries; count >= hits; count--) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((count / (tries - count + 1)) * ((1 - chance) / chance));
  }
  return Math.min(1, tail);
}
