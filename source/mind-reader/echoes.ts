import type {NumberedHands} from './cycle.js';

// An echo is the longest earlier stretch of rounds that the latest rounds repeat. What came after it then is a hint
// at what comes next.

/**
 * Only the last `WINDOW` rounds are searched, for an echo of at most `LONGEST` rounds. That keeps the cost of a
 * round the same however long the duel is.
 */
const WINDOW = 1024;
const LONGEST = 100;

/**
 * Echoes are sought in the player's moves, in the opponent's, and in both together. Each round is written as a
 * letter, because strings are the quickest to search.
 */
const SPELLINGS: readonly ((hands: NumberedHands) => number)[] = [
  ({player}) => player,
  ({opponent}) => opponent,
  ({player, opponent}) => 16 * player + opponent,
];

export const ECHOES = SPELLINGS.length;

interface Echo {
  /** There is one letter for each round, newest first. */
  readonly letters: string;
  readonly length: number;
  readonly followedBy?: NumberedHands;
}

export interface Echoes {
  /** The newest round comes first. */
  readonly rounds: readonly NumberedHands[];
  readonly longest: readonly Echo[];
}

export const NO_ECHOES: Echoes = {rounds: [], longest: SPELLINGS.map(() => ({letters: '', length: 0}))};

export function listen(echoes: Echoes, hands: NumberedHands): Echoes {
  const rounds = [hands].concat(echoes.rounds.slice(0, WINDOW));
  const longest = SPELLINGS.map((spell, kind): Echo => {
    const before = echoes.longest[kind];
    const letters = String.fromCharCode(spell(hands)) + (before?.letters ?? '').slice(0, WINDOW);
    // An echo can be at most one round longer than it was, so the search starts there.
    for (let length = Math.min(LONGEST, (before?.length ?? 0) + 1); length > 0; length--) {
      const ago = letters.indexOf(letters.slice(0, length), 1);
      if (ago > 0) return {letters, length, followedBy: rounds[ago - 1]};
    }
    return {letters, length: 0};
  });
  return {rounds, longest};
}
