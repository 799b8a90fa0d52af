import {type Duel, goalsOf, type Setup, winnerOf} from './duel.js';
import {throwsIn} from './progress.js';

/** A finished match, as one of its players saw it. */
export interface MatchSummary extends Setup {
  /** What its opponent was drawn from: a Stranger's code, or else the match's id. */
  readonly source: string;
  readonly wins: number;
  readonly losses: number;
  readonly throws: number;
  readonly lives: number;
  readonly isWon: boolean;
}

export function livesLeft({setup, livesLost}: Pick<Duel, 'setup' | 'livesLost'>): number {
  return Math.max(0, (goalsOf(setup)?.opponent ?? 0) - livesLost);
}

export function summaryOf(duel: Duel): MatchSummary {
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

const ANY_WIN = 1_000_000;

/** Against one opponent a win is above a loss, then fewer throws, then more lives. Losses go by throws won. */
export function rankingScore({isWon, throws, lives, wins}: MatchSummary): number {
  return isWon ? ANY_WIN - 100 * throws + lives : wins;
}
