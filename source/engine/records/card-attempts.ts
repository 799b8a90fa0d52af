import {afterRound, type CodedCard, dealFor, newCard, roundsOnCode} from '../board/card.js';
import {solve} from '../board/solver.js';
import type {Facts} from '../facts.js';
import {currentAttempt, newAttempt, resumedAttempt} from './current-attempt.js';
import {historyOf} from './history.js';

// Works out the state of a player's attempt at a card with a code from the history.

/** Gives the player's first attempt, whether it is new, half played or finished. */
export function firstCard(facts: Facts, player: string, code: string): CodedCard {
  const saved = historyOf(facts.history, player).cards.get(code);
  if (!saved) return {...newCard(dealFor(code)), attempt: newAttempt(facts, code, false)};
  const {board, bets} = saved;
  const deal = {board, exactPar: solve(board).expected};
  const start: CodedCard = {...newCard(deal), attempt: resumedAttempt(facts, saved)};
  return roundsOnCode(code, bets).reduce(afterRound, start);
}

export function practiceOn({board, exactPar, attempt}: CodedCard, facts: Facts): CodedCard {
  return {...newCard({board, exactPar}), attempt: newAttempt(facts, attempt.code, true)};
}

/** Checks the card on the screen against the history and the date. */
export function currentCard(facts: Facts, player: string, card: CodedCard): CodedCard {
  const {attempt, bets} = card;
  const saved = historyOf(facts.history, player).cards.get(attempt.code);
  const isOvertaken = saved?.bets.some((bet, index) => bet !== bets[index]) ?? false;
  return {...card, attempt: currentAttempt(facts, attempt, {saved, isOvertaken, isBegun: bets.length > 0})};
}
