// Moves here are places on a cycle of odd size: each beats the half of the others that come before it.

export interface Exchange {
  readonly player: number;
  readonly computer: number;
}

/** One number for each move, in cycle order. */
export type PerMove = readonly number[];

export function perMove(size: number, value: (move: number) => number): number[] {
  const values: number[] = [];
  for (let move = 0; move < size; move++) values.push(value(move));
  return values;
}

/** How many places `to` lies after `from`. The added `size` keeps `%` from going negative. */
export function stepsBetween(from: number, to: number, size: number): number {
  return (to - from + size) % size;
}

export function payoff(move: number, against: number, size: number): -1 | 0 | 1 {
  const steps = stepsBetween(against, move, size);
  if (steps === 0) return 0;
  return steps < size / 2 ? 1 : -1;
}

/** What `move` earns on average against someone who plays by these odds. */
export function expectedPayoff(move: number, odds: PerMove): number {
  return odds.reduce((sum, chance, against) => sum + chance * payoff(move, against, odds.length), 0);
}

export function likeliest(values: PerMove): number {
  return values.indexOf(Math.max(...values));
}

export function bestReply(odds: PerMove): number {
  return likeliest(perMove(odds.length, (move) => expectedPayoff(move, odds)));
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - top));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
