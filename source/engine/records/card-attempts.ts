import {type Card, newCard} from '../board/card.js';
import {dealFor} from '../board/code.js';
import {notationOf, replay} from '../board/notation.js';
import {TURNS} from '../board/position.js';
import type {Facts} from '../facts.js';
import type {Attempt} from './attempt.js';
import {currentAttempt, newAttempt, resumedAttempt} from './current-attempt.js';
import {historyOf} from './history.js';
import {type CardSnapshot, lastRoomCard} from './saved-cards.js';

// Works out the state of a player's cards from the history.

function resumed(saved: CardSnapshot, attempt?: Attempt): Card {
  return replay(newCard(saved, saved.id, attempt), saved.notation);
}

export function waitingRoomCard({history, now}: Facts, player: string): Card | undefined {
  const roomCard = lastRoomCard(historyOf(history, player), now);
  return roomCard && roomCard.turns < TURNS ? resumed(roomCard) : undefined;
}

/** Gives the player's first attempt, whether it is new, half played or finished. */
export function firstCard(facts: Facts, player: string, code: string): Card {
  const saved = historyOf(facts.history, player).cards.get(code);
  if (saved) return resumed(saved.card, resumedAttempt(facts, saved));
  return newCard(dealFor(code), code, newAttempt(facts, code, false));
}

export function practiceOn(card: Card, facts: Facts): Card {
  return newCard(card, card.id, newAttempt(facts, card.id, true));
}

/** Checks the card on the screen against the history. */
export function currentCard(facts: Facts, player: string, card: Card): Card {
  const {attempt, steps} = card;
  if (!attempt) return card;
  const saved = historyOf(facts.history, player).cards.get(attempt.code);
  const isOvertaken = saved !== undefined && !notationOf(steps).startsWith(saved.card.notation);
  return {...card, attempt: currentAttempt(facts, attempt, saved, isOvertaken)};
}
