// In this folder a move is a number: its position on a cycle of three or five moves. It beats the one or two moves
// just before it. A round here is one throw of a duel, as in the library's `createMindReader`.

export interface NumberedHands {
  readonly player: number;
  readonly opponent: number;
}

/** This holds one number for each move, in the order of the cycle. */
export type PerMove = readonly number[];

export function perMove(size: number, value: (move: number) => number): number[] {
  const values: number[] = [];
  for (let move = 0; move < size; move++) values.push(value(move));
  return values;
}

const blanks = new Map<number, readonly number[]>();

/**
 * A plain array is much quicker to make than a typed one, and as quick to read if V8 stores it as doubles.
 * Filling it with -0, which V8 cannot store as an integer, makes sure of that.
 */
export function zeros(length: number): number[] {
  const blank = blanks.get(length) ?? perMove(length, () => -0);
  blanks.set(length, blank);
  return blank.slice();
}

/**
 * Counts the steps forward along the cycle from `from` to `to`. It avoids `%`, which is slow and keeps a
 * negative sign.
 */
export function stepsBetween(from: number, to: number, size: number): number {
  return to < from ? to - from + size : to - from;
}

export function stepFrom(from: number, steps: number, size: number): number {
  return from + steps < size ? from + steps : from + steps - size;
}

export function payoff(move: number, against: number, size: number): -1 | 0 | 1 {
  const steps = stepsBetween(against, move, size);
  if (steps === 0) return 0;
  return steps < size / 2 ? 1 : -1;
}

/** Gives what `move` earns on average against someone who plays by these odds. */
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
