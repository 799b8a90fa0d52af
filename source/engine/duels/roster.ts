// Everyone who can take the second seat in a duel. Other files ask about an opponent's traits, and not its name.

export const REGULARS = ['mule', 'clock', 'parrot', 'gambler', 'fox'] as const;
export type Regular = (typeof REGULARS)[number];

export const RUNGS = [...REGULARS, 'mind-reader'] as const;
export type Rung = (typeof RUNGS)[number];

export type OpponentName = 'random' | 'friend' | 'stranger' | Rung;

export interface Traits {
  readonly kind: 'random' | 'mind-reader' | 'friend' | 'regular' | 'stranger';
  /** It can be called, it has a par, and the player has five lives against it. */
  readonly hasTell?: true;
  /** The player is told from the start that it swaps its tell halfway. */
  readonly isKnownToSwap?: true;
  /** The player has no tell to solve, so their throws against it show their own habits to the Mind Reader. */
  readonly showsHabits?: true;
}

const REGULAR: Traits = {kind: 'regular', hasTell: true};

const ROSTER: Readonly<Record<OpponentName, Traits>> = {
  random: {kind: 'random', showsHabits: true},
  'mind-reader': {kind: 'mind-reader', showsHabits: true},
  friend: {kind: 'friend'},
  mule: REGULAR,
  clock: REGULAR,
  parrot: REGULAR,
  gambler: REGULAR,
  fox: {...REGULAR, isKnownToSwap: true},
  stranger: {kind: 'stranger', hasTell: true},
};

export function traitsOf(opponent: OpponentName): Traits {
  return ROSTER[opponent];
}

export function isRegular(opponent: OpponentName): opponent is Regular {
  return traitsOf(opponent).kind === 'regular';
}

export function hasTell(opponent: OpponentName): opponent is Regular | 'stranger' {
  return traitsOf(opponent).hasTell === true;
}

export function isRung(opponent: string): opponent is Rung {
  return RUNGS.some((rung) => rung === opponent);
}
