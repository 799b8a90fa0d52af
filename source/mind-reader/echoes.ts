import type {NumberedHands} from './cycle.js';

// Finds the longest earlier stretch that the latest rounds repeat, and asks what came next then.

/** In rounds. Both are bounded, so a round costs no more for the many that came before. */
const WINDOW = 1024;
const LONGEST = 100;

/** The player's moves, the opponent's, and both. As letters, since strings have the quickest search. */
const SPELLINGS: readonly ((hands: NumberedHands) => number)[] = [
  ({player}) => player,
  ({opponent}) => opponent,
  ({player, opponent}) => 16 * player + opponent,
];

export const ECHOES = SPELLINGS.length;

interface Echo {
  /** A letter for each round, newest first. */
  readonly letters: string;
  readonly length: number;
  readonly followedBy?: NumberedHands;
}

export interface Echoes {
  /** Newest first. */
  readonly rounds: readonly NumberedHands[];
  readonly longest: readonly Echo[];
}

export const NO_ECHOES: Echoes = {rounds: [], longest: SPELLINGS.map(() => ({letters: '', length: 0}))};

export function listen(echoes: Echoes, hands: NumberedHands): Echoes {
  const rounds = [hands].concat(echoes.rounds.slice(0, WINDOW));
  const longest = SPELLINGS.map((spell, kind): Echo => {
    const before = echoes.longest[kind];
    const letters = String.fromCharCode(spell(hands)) + (before?.letters ?? '').slice(0, WINDOW);
    // An echo can only have grown by the one round.
    for (let length = Math.min(LONGEST, (before?.length ?? 0) + 1); length > 0; length--) {
      const ago = letters.indexOf(letters.slice(0, length), 1);
      if (ago > 0) return {letters, length, followedBy: rounds[ago - 1]};
    }
    return {letters, length: 0};
  });
  return {rounds, longest};
}
