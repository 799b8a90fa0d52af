import {type Duel, goalsOf, type Setup, winnerOf} from './duel.js';
import {houseMatch} from './house-reader.js';
import {regularIn, strangerOn} from './opponents.js';
import {throwsIn} from './progress.js';

/** A finished match, as one of its players saw it. */
export interface MatchResult extends Setup {
  /** What its opponent was drawn from: a Stranger's code, or else the match's id. */
  readonly source: string;
  readonly wins: number;
  readonly losses: number;
  readonly throws: number;
  readonly lives: number;
  readonly isWon: boolean;
}

export function livesLeft({setup, livesLost}: Pick<Duel, 'setup' | 'livesLost'>): number {
  return Math.max(0, (goalsOf(setup)?.rival ?? 0) - livesLost);
}

export function resultOf(duel: Duel): MatchResult {
  const {id, setup, tally, stranger} = duel;
  return {
    ...setup,
    source: stranger?.code ?? id,
    wins: tally.win,
    losses: tally.loss,
    throws: throwsIn(tally),
    lives: livesLeft(duel),
    isWon: winnerOf(duel) === 'player',
  };
}

/** Par never changes, and the menu asks for a week of them after every round. */
const pars = new Map<string, number>();

/** The throws that the house reader needs against the same opponent, if it has a tell that can be drawn again. */
export function parOf(result: Pick<MatchResult, keyof Setup | 'source'>): number | undefined {
  const {rules, opponent, source} = result;
  const key = `${rules} ${opponent} ${source}`;
  if (!pars.has(key)) {
    const rival = opponent === 'stranger' ? strangerOn(source) : regularIn(source, result);
    if (rival) pars.set(key, [...houseMatch(result, rival)].length);
  }
  return pars.get(key);
}

/** Only a win has one. Fewer is better. */
export function throwsOverPar(result: MatchResult): number | undefined {
  const par = result.isWon ? parOf(result) : undefined;
  return par && result.throws - par;
}

export function isStarred(result: MatchResult | undefined): boolean {
  return result !== undefined && (throwsOverPar(result) ?? 1) <= 0;
}

const ANY_WIN = 1_000_000;

/** Against one opponent a win is above a loss, then fewer throws, then more lives. Losses go by throws won. */
export function meritOf({isWon, throws, lives, wins}: MatchResult): number {
  return isWon ? ANY_WIN - 100 * throws + lives : wins;
}
