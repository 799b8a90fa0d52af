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

export function variance(distribution: Distribution): number {
  const centre = mean(distribution);
  return sum(distribution.map((chance, points) => chance * (points - centre) ** 2));
}

/** The chance that independent rounds add up to less than `bound`, by convolution. */
export function chanceBelow(rounds: readonly Distribution[], bound: number): number {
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
  return sum(totals);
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
