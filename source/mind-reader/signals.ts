import {DEPTH, pastOf} from './contexts.js';
import {COUNT_SIGNALS, type Counts, count, noCounts, writeCountSignals} from './counts.js';
import type {Exchange} from './cycle.js';
import {type Echoes, listen, noEchoes} from './echoes.js';

/**
 * Hints at the next move, one after another. Each is a number for every move, adding up to zero,
 * and all zeros when it has nothing to go on. One flat array, since a round reads it many times over.
 */
export type Signals = Float64Array;

/** The computer's own moves are modelled too, to catch a player who is predicting them. */
const SIDES = ['player', 'computer'] as const;

/** An echo speaks louder the longer it is, up to this length. */
const LOUDEST_ECHO = 20;

export interface Memory {
  readonly size: number;
  readonly rounds: number;
  /** Newest first. */
  readonly recent: readonly Exchange[];
  readonly counts: Readonly<Record<keyof Exchange, Counts>>;
  readonly echoes: Echoes;
}

export function blankMemory(size: number): Memory {
  const counts = noCounts(size);
  return {size, rounds: 0, recent: [], counts: {player: counts, computer: counts}, echoes: noEchoes()};
}

export function memorise({size, rounds, recent, counts, echoes}: Memory, exchange: Exchange): Memory {
  const counted = (side: keyof Exchange): Counts =>
    count(counts[side], pastOf(side, recent, rounds, size), exchange[side]);
  return {
    size,
    rounds: rounds + 1,
    recent: [exchange, ...recent].slice(0, DEPTH),
    counts: {player: counted('player'), computer: counted('computer')},
    echoes: listen(echoes, exchange),
  };
}

/** For each side: what the counts say, what followed each echo, and the last few moves themselves. */
export function signalsOf({size, rounds, recent, counts, echoes}: Memory): Signals {
  const signals = new Float64Array(SIDES.length * (COUNT_SIGNALS + echoes.longest.length + DEPTH) * size);
  let at = 0;
  const pointTo = (named: number | undefined, loudness: number): void => {
    if (named !== undefined) {
      signals.fill(-loudness / size, at, at + size);
      signals[at + named] = loudness - loudness / size;
    }
    at += size;
  };
  for (const side of SIDES) {
    writeCountSignals(signals.subarray(at), counts[side], pastOf(side, recent, rounds, size));
    at += COUNT_SIGNALS * size;
    for (const {followedBy, length} of echoes.longest)
      pointTo(followedBy[side], Math.log1p(Math.min(length, LOUDEST_ECHO)));
    for (let ago = 0; ago < DEPTH; ago++) pointTo(recent[ago]?.[side], 2);
  }
  return signals;
}
