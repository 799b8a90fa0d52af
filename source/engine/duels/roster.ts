import type {TellKind} from './tells.js';

// Everyone who can take the second seat in a duel. Other files ask about an opponent's traits, and not its name.

export interface Traits {
  /** It is on the Ladder, where the rungs stand in the roster's order. */
  readonly isRung?: true;
  /** It keeps to a tell of this kind. With `swaps`, it draws two kinds, and changes over halfway. */
  readonly tell?: TellKind | 'swaps';
  /** It plays like one of the regulars, which a code picks, and does not say which. */
  readonly isDisguised?: true;
  /** It predicts the player, and so seals each move to prove that it cannot peek. */
  readonly learns?: true;
  /** Someone at the keyboard chooses its moves. */
  readonly isPerson?: true;
  /** The player has no tell to solve, so their throws against it show their own habits. */
  readonly showsHabits?: true;
}

const ROSTER = {
  random: {showsHabits: true},
  friend: {isPerson: true},
  stranger: {isDisguised: true},
  mule: {isRung: true, tell: 'favourite'},
  clock: {isRung: true, tell: 'loop'},
  parrot: {isRung: true, tell: 'answer'},
  gambler: {isRung: true, tell: 'step'},
  fox: {isRung: true, tell: 'swaps'},
  'mind-reader': {isRung: true, learns: true, showsHabits: true},
} as const satisfies Record<string, Traits>;

export type OpponentName = keyof typeof ROSTER;

/** The names of the opponents that have this trait. */
type With<Trait extends keyof Traits> = {
  [Name in OpponentName]: Trait extends keyof (typeof ROSTER)[Name] ? Name : never;
}[OpponentName];

export type Rung = With<'isRung'>;
/** A regular is an opponent whose kind of tell is told. */
export type Regular = With<'tell'>;

function namesWith<Trait extends keyof Traits>(trait: Trait): With<Trait>[] {
  return Object.entries(ROSTER).flatMap(([name, traits]) => (trait in traits ? (name as With<Trait>) : []));
}

export const RUNGS: readonly Rung[] = namesWith('isRung');
export const REGULARS: readonly Regular[] = namesWith('tell');

export function traitsOf(opponent: OpponentName): Traits {
  return ROSTER[opponent];
}

export function tellOf(regular: Regular): TellKind | 'swaps' {
  return ROSTER[regular].tell;
}

export function isRegular(opponent: OpponentName): opponent is Regular {
  return traitsOf(opponent).tell !== undefined;
}

/** An opponent with a tell can be called and has a par, and the player has five lives against it. */
export function hasTell(opponent: OpponentName): opponent is Regular | With<'isDisguised'> {
  return isRegular(opponent) || traitsOf(opponent).isDisguised === true;
}

/** The player is told from the start that it swaps its tell halfway. */
export function isKnownToSwap(opponent: OpponentName): boolean {
  return traitsOf(opponent).tell === 'swaps';
}

export function isRung(word: string): word is Rung {
  return RUNGS.some((rung) => rung === word);
}
