import {type RatedMatch, throwsOverPar} from '../../engine/duels/par.js';
import {hasTell} from '../../engine/duels/roster.js';
import {counted} from '../words.js';

/** Gives the result to beat. Each match has a par of its own, so a win is told by how far it was from that. */
export function bestText(best: RatedMatch): string {
  const {opponent, isWon, wins, losses, throws, to} = best;
  if (!hasTell(opponent)) return `${isWon ? 'won' : 'lost'} ${wins}-${losses}`;
  if (!isWon) return `${wins} of ${to} wins`;
  const over = throwsOverPar(best);
  if (over === undefined) return counted(throws, 'throw');
  return over === 0 ? 'level with par' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} par`;
}
