import {type Duel, openDuel} from '../duels/duel.js';
import {fairDrawOf, STRANGER_SETUP} from '../duels/fair-draw.js';
import {housePlay} from '../duels/house-reader.js';
import {notationOf, replay} from '../duels/notation.js';
import {strangerOn} from '../duels/opponents.js';
import {difficultyOf} from '../duels/par.js';
import type {Facts} from '../facts.js';
import type {Attempt} from './attempt.js';
import {currentAttempt, newAttempt, resumedAttempt} from './current-attempt.js';
import {historyOf} from './history.js';

// Works out the state of a player's attempt at a Stranger from the history.

function openStranger(id: string, attempt: Attempt, draw = fairDrawOf(attempt.code)): Duel {
  const opponent = strangerOn(attempt.code, draw);
  const difficulty = difficultyOf(housePlay(STRANGER_SETUP, opponent).duel.throws.length);
  return {...openDuel(id, STRANGER_SETUP, opponent), stranger: {...attempt, draw, difficulty}};
}

export function practiceStranger(facts: Facts, code: string, id: string): Duel {
  return openStranger(id, newAttempt(facts, code, true));
}

/** Gives the player's first attempt, whether it is new, half played or finished. `id` is used if it is new. */
export function firstStranger(facts: Facts, player: string, code: string, id: string): Duel {
  const saved = historyOf(facts.history, player).strangers.get(code);
  if (!saved) return openStranger(id, newAttempt(facts, code, false));
  if (!saved.notation) return practiceStranger(facts, code, id);
  return replay(openStranger(saved.match, resumedAttempt(facts, saved), saved.draw), saved.notation);
}

/** Checks the duel on the screen against the history. */
export function currentDuel(facts: Facts, player: string, duel: Duel): Duel {
  const {id, stranger, throws} = duel;
  if (!stranger) return duel;
  const saved = historyOf(facts.history, player).strangers.get(stranger.code);
  const isOvertaken =
    saved !== undefined && (saved.match !== id || !notationOf(throws).startsWith(saved.notation ?? ''));
  const attempt = currentAttempt(facts, stranger, saved, isOvertaken);
  return {...duel, stranger: {...stranger, ...attempt}};
}
