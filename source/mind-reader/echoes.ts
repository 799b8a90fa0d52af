import type {Exchange} from './cycle.js';

// Finds the longest earlier stretch that the latest rounds repeat, and asks what came next then.

/** The window is always scanned whole, so a round costs the same however many came before. */
const WINDOW = 1024;

/** A round is a byte: the player's move in the low half and the computer's in the high. */
const UNPLAYED = 0xff;
const MASKS = {player: 0x0f, computer: 0xf0, both: 0xff};

interface Echo {
  /** For each lag, how many of the latest rounds have matched the round that far before them. */
  readonly runs: Uint8Array;
  readonly length: number;
  readonly followedBy: Exchange;
}

export interface Echoes {
  /** Newest first. */
  readonly rounds: Uint8Array;
  /** Of the player's moves, of the computer's, and of both. */
  readonly longest: readonly Echo[];
}

export function noEchoes(): Echoes {
  const silence = {runs: new Uint8Array(WINDOW), length: 0, followedBy: {player: 0, computer: 0}};
  return {rounds: new Uint8Array(WINDOW).fill(UNPLAYED), longest: Object.values(MASKS).map(() => silence)};
}

export function listen(echoes: Echoes, {player, computer}: Exchange): Echoes {
  const latest = player | (computer << 4);
  const earlier = echoes.rounds;
  const rounds = earlier.slice().copyWithin(1, 0).fill(latest, 0, 1);
  const longest = Object.values(MASKS).map((mask, kind) => {
    const runs = echoes.longest[kind]?.runs.slice() ?? new Uint8Array(WINDOW);
    let [length, best] = [0, 0];
    for (let lag = 0; lag < WINDOW; lag++) {
      // Multiplied and not branched on, since the processor would often guess wrong.
      const isMatch = Number(((earlier[lag] ?? 0) & mask) === (latest & mask));
      const run = Math.min(255, (runs[lag] ?? 0) + 1) * isMatch;
      runs[lag] = run;
      if (run > length) [length, best] = [run, lag];
    }
    const next = rounds[best] ?? 0;
    return {runs, length, followedBy: {player: next & MASKS.player, computer: next >> 4}};
  });
  return {rounds, longest};
}
