import {type RatedMatch, throwsOverPar} from '../../engine/duels/par.js';
import {againstPar} from '../par.js';
import {briefSummary} from '../stats/progress.js';

/** Gives the result to beat on a rung. Each match has a par of its own, so a win is told against that. */
export function bestText(best: RatedMatch): string {
  const over = throwsOverPar(best);
  return over === undefined ? briefSummary(best) : againstPar(-over);
}
