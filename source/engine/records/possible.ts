import {FIRST_TO, goalsOf} from '../duels/duel.js';
import {CALL} from '../duels/progress.js';
import {isRung, traitsOf} from '../duels/roster.js';
import {isWholeRun} from '../games/coin-flips.js';
import {CYCLES, outcomeOf} from '../games/moves.js';
import {isSamePlayer} from '../input/names.js';
import type {Entry, MatchThrow} from './entry.js';

/**
 * Says whether the rules allow this entry, taken by itself. saved-matches.ts checks a match's throws against
 * each other.
 */
export function isPossible(entry: Entry): boolean {
  if (entry.kind === 'coin') return isWholeRun(entry.flips);
  if (entry.kind !== 'duel' && entry.kind !== 'match') return true;
  const hasMoves =
    CYCLES[entry.rules].includes(entry.hands.player) && CYCLES[entry.rules].includes(entry.hands.opponent);
  return hasMoves && (entry.kind === 'duel' || (isPossibleSetup(entry) && isPossibleEnd(entry)));
}

function isPossibleSetup({
  name,
  rules,
  opponent,
  friend,
  stranger,
  ladder,
  to,
  call,
  lives,
}: Entry & MatchThrow): boolean {
  const {kind, hasTell} = traitsOf(opponent);
  if ((kind === 'friend') !== (friend !== undefined) || (friend && isSamePlayer(friend, name))) return false;
  if ((kind === 'stranger') !== (stranger !== undefined) || (stranger && rules !== 'rps')) return false;
  if (!hasTell && (call !== undefined || lives !== undefined)) return false;
  return ladder ? to === FIRST_TO.ladder && (hasTell || isRung(opponent)) : !hasTell;
}

/** A throw that claims to be the last must really end the match, and for one side only. */
function isPossibleEnd(thrown: MatchThrow): boolean {
  const {final, call} = thrown;
  const goals = goalsOf(thrown);
  if (!final || !goals) return thrown.lives === undefined;
  const [wins, losses] = final;
  const {lives = goals.opponent - losses} = thrown;
  if (wins + losses > thrown.throw || wins > goals.player || lives > goals.opponent - losses) return false;
  const outcome = outcomeOf(thrown.rules, thrown.hands);
  if (outcome === 'win')
    return lives > 0 && (wins === goals.player || (call === CALL.throws && wins >= call));
  return lives === 0 && wins < goals.player && (outcome === 'loss' || call !== undefined);
}
