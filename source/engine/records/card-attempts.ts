import {type Card, newCard} from '../board/card.js';
import {dealFor} from '../board/code.js';
import {notationOf, replay} from '../board/notation.js';
import type {Facts} from '../facts.js';
import {currentAttempt, newAttempt, resumedAttempt} from './current-attempt.js';
import {historyOf} from './history.js';

// Works out the state of a player's cards from the history.

/** Gives the player's first attempt, whether it is new, half played or finished. */
export function firstCard(facts: Facts, player: string, code: string): Card {
  const saved = historyOf(facts.history, player).cards.get(code);
  if (saved) return replay(newCard(saved.card, resumedAttempt(facts, saved)), saved.card.notation);
  return newCard(dealFor(code), newAttempt(facts, code, false));
}

export function practiceOn(card: Card, facts: Facts): Card {
  return newCard(card, newAttempt(facts, card.attempt.code, true));
}

/** Checks the card on the screen against the history. */
export function currentCard(facts: Facts, player: string, card: Card): Card {
  const {attempt, steps} = card;
  const saved = historyOf(facts.history, player).cards.get(attempt.code);
  const isOvertaken = saved !== undefined && !notationOf(steps).startsWith(saved.card.notation);
  return {...card, attempt: currentAttempt(facts, attempt, saved, isOvertaken)};
}
