import {type Duel, goalsOf, type Setup, winnerOf} from './duel.js';
import {throwsIn} from './progress.js';

/** A summary holds the figures of a finished match, from one player's side. */
export interface MatchSummary extends Setup {
  /** The opponent's tell and slips were generated from this: a Stranger's code, or else the match's id. */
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

/**
 * A higher score ranks higher. Any win beats any loss. Wins go by fewer throws and then by more lives left, and
 * losses by throws won.
 */
export function rankingScore({isWon, throws, lives, wins}: MatchSummary): number {
  return isWon ? ANY_WIN - 100 * throws + lives : wins;
}
