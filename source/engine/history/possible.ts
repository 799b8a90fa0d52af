import {isDate} from '../dates.js';
import {FIRST_TO, goalsOf} from '../duels/duel.js';
import {REGULARS} from '../duels/tells.js';
import {isWholeRun} from '../games/coin-flips.js';
import {CYCLES, outcomeOf} from '../games/moves.js';
import {isSamePlayer} from '../input/names.js';
import type {Entry, MatchThrow} from './entry.js';

/** Whether the rules allow the entry, taken by itself. saved-matches.ts holds a match's throws against each other. */
export function isPossible(entry: Entry): boolean {
  if ('card' in entry && entry.card?.daily && !isDate(entry.card.code)) return false;
  if (entry.kind === 'coin') return isWholeRun(entry.flips);
  if (entry.kind !== 'duel' && entry.kind !== 'match') return true;
  const hasMoves = CYCLES[entry.rules].includes(entry.player) && CYCLES[entry.rules].includes(entry.rival);
  return hasMoves && (entry.kind === 'duel' || (isPossibleSetup(entry) && isPossibleEnd(entry)));
}

function isPossibleSetup({name, rules, opponent, friend, stranger, ladder, to}: Entry & MatchThrow): boolean {
  if ((opponent === 'friend') !== (friend !== undefined) || (friend && isSamePlayer(friend, name)))
    return false;
  if ((opponent === 'stranger') !== (stranger !== undefined) || (stranger && rules !== 'rps')) return false;
  const hasTell = opponent === 'stranger' || REGULARS.some((regular) => regular === opponent);
  return ladder ? to === FIRST_TO.ladder && (hasTell || opponent === 'mind-reader') : !hasTell;
}

/** The last throw takes its winner, and nobody else, to their goal. */
function isPossibleEnd(thrown: MatchThrow): boolean {
  const goals = goalsOf(thrown);
  if (!thrown.final || !goals) return true;
  const [wins, losses] = thrown.final;
  const outcome = outcomeOf(thrown.rules, thrown);
  if (wins + losses > thrown.throw) return false;
  if (outcome === 'win') return wins === goals.player && losses < goals.rival;
  return outcome === 'loss' && losses === goals.rival && wins < goals.player;
}
