import {DEPTH, pastOf} from './contexts.js';
import {COUNT_SIGNALS, type Counts, count, noCounts, writeCountSignals} from './counts.js';
import {type NumberedHands, zeros} from './cycle.js';
import {ECHOES, type Echoes, listen, NO_ECHOES} from './echoes.js';

/**
 * A signal is a hint at the next move: one number for each move, adding up to zero, or all zeros if it has
 * nothing to go on. All the signals lie in one flat array, because each round reads them many times.
 */
export type Signals = readonly number[];

/** The Mind Reader's own moves are modelled too, to catch a player who is predicting them. */
const SIDES = ['player', 'opponent'] as const;

export const SIGNALS = SIDES.length * (COUNT_SIGNALS + ECHOES + DEPTH);

/** A longer echo gives a stronger signal, up to this length. */
const LOUDEST_ECHO = 20;

export interface Memory {
  readonly size: number;
  readonly rounds: number;
  /** The newest round comes first. */
  readonly recent: readonly NumberedHands[];
  readonly counts: Readonly<Record<keyof NumberedHands, Counts>>;
  readonly echoes: Echoes;
}

export function blankMemory(size: number): Memory {
  const counts = noCounts(size);
  return {size, rounds: 0, recent: [], counts: {player: counts, opponent: counts}, echoes: NO_ECHOES};
}

export function memorise({size, rounds, recent, counts, echoes}: Memory, hands: NumberedHands): Memory {
  const counted = (side: keyof NumberedHands): Counts =>
    count(counts[side], pastOf(side, recent, rounds, size), hands[side]);
  return {
    size,
    rounds: rounds + 1,
    recent: [hands, ...recent].slice(0, DEPTH),
    counts: {player: counted('player'), opponent: counted('opponent')},
    echoes: listen(echoes, hands),
  };
}

/** For each side, the signals are what the counts say, what followed each echo, and the last few moves themselves. */
export function signalsOf({size, rounds, recent, counts, echoes}: Memory): Signals {
  const signals = zeros(SIGNALS * size);
  let at = 0;
  const pointTo = (named: number | undefined, loudness: number): void => {
    for (let move = 0; named !== undefined && move < size; move++)
      signals[at + move] = loudness * ((move === named ? 1 : 0) - 1 / size);
    at += size;
  };
  for (const side of SIDES) {
    writeCountSignals(signals, at, counts[side], pastOf(side, recent, rounds, size));
    at += COUNT_SIGNALS * size;
    for (const {followedBy, length} of echoes.longest)
      pointTo(followedBy?.[side], Math.log1p(Math.min(length, LOUDEST_ECHO)));
    for (let ago = 0; ago < DEPTH; ago++) pointTo(recent[ago]?.[side], 2);
  }
  return signals;
}
