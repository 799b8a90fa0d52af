import {type Card, isFinished, isPractice, playSlot} from '../cards/card.js';
import {firstAttempt, practiceAttempt, reconcileCard} from '../cards/saved-cards.js';
import {type Random, randomFor} from '../chance/random.js';
import type {Facts} from '../entry.js';
import {type Bet, type Game, playRound} from '../games/games.js';
import {addDocking, addRound, drawDocking} from '../score.js';
import type {State} from '../state.js';
import {announce, countDraw, goTo, showEnding, waitFor} from './common.js';

// Where a round is scored, at a table or on a card.

export function roomRandom(seed: string, kind: Game | 'dock', index = 0): Random {
  return randomFor('seed', seed, kind, index);
}

export function playAtTable(state: State, game: Game, bet: Bet): State {
  const round = playRound(game, bet, roomRandom(state.seed, game, state.drawn[game]));
  const scored = {...countDraw(state, game), score: addRound(state.score, round)};
  return announce(goTo(scored, {kind: 'table', game, last: round}), {type: 'played', round});
}

export function dock(state: State, text: string): State {
  const docking = drawDocking(roomRandom(state.seed, 'dock', state.drawn.dock));
  const scored = {...countDraw(state, 'dock'), score: addDocking(state.score, docking)};
  return announce(scored, {type: 'docked', docking, text});
}

export function openCard(state: State, facts: Facts, code: string, wantsPractice: boolean): State {
  const card = (wantsPractice ? practiceAttempt : firstAttempt)(facts, code, state.name);
  if (isFinished(card.slots)) return showEnding(state, {kind: 'card-over', card}, 'reopened');
  return announce({...state, day: undefined, screen: {kind: 'card', card}}, {type: 'card-opened', card});
}

/** A round that counts waits to hear whether another window has played it. */
export function betOnCard(state: State, card: Card, bet: Bet): State {
  return isPractice(card) ? playOnCard(state, card, bet) : waitFor(state, {kind: 'card-round', card, bet});
}

export function confirmBet(state: State, facts: Facts, held: Card, bet: Bet): State {
  const card = reconcileCard(held, facts, state.name);
  return playOnCard(isPractice(card) ? announce(state, {type: 'overtaken'}) : state, card, bet);
}

function playOnCard(state: State, before: Card, bet: Bet): State {
  const {card, round, mark} = playSlot(before, bet);
  const scored = {...state, score: addRound(state.score, round, {isPractice: isPractice(card)})};
  const played = announce(scored, {type: 'played', round, mark});
  return isFinished(card.slots)
    ? waitFor(played, {kind: 'card-result', card})
    : goTo(played, {kind: 'card', card});
}

export function finishCard(state: State, facts: Facts, card: Card): State {
  return showEnding(state, {kind: 'card-over', card: reconcileCard(card, facts, state.name)}, 'finished');
}
