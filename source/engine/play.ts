import {type Card, isFinished, isPractice, playSlot} from './card.js';
import {type Duel, type Match, openDuel, throwHand} from './duel.js';
import type {CardStep} from './lookup.js';
import type {Hands, Move} from './moves.js';
import {type Random, randomFor} from './random.js';
import {type Bet, type Game, playRound} from './round.js';
import {type CardFacts, firstAttempt, practiceAttempt, reconcile} from './saved-cards.js';
import {addDocking, addRound, drawDocking} from './score.js';
import type {GameEvent, Place, State} from './state.js';

// The steps that the reducer takes once it knows what an answer means.

export function goTo(state: State, place: Place): State {
  return {...state, place};
}

export function announce(state: State, event: GameEvent): State {
  return {...state, events: [...state.events, event]};
}

export function roomRandom(seed: string, kind: Game | 'dock', index: number): Random {
  return randomFor('seed', seed, kind, index);
}

function countDraw(state: State, kind: keyof State['drawn']): State {
  return {...state, drawn: {...state.drawn, [kind]: state.drawn[kind] + 1}};
}

export function playBet(state: State, bet: Bet): State {
  if (state.place.at === 'card') {
    const {card} = state.place;
    // Another window may have played this round first.
    return isPractice(card)
      ? playCardBet(state, card, bet)
      : lookUpCard(state, card.code, {kind: 'play', card, bet});
  }
  const round = playRound(bet, roomRandom(state.seed, bet.kind, state.drawn[bet.kind]));
  const scored = {...countDraw(state, bet.kind), score: addRound(state.score, round)};
  return announce(goTo(scored, {at: 'table', game: bet.kind, last: round}), {type: 'played', round});
}

export function dock(state: State, text: string): State {
  const docking = drawDocking(roomRandom(state.seed, 'dock', state.drawn.dock));
  const scored = {...countDraw(state, 'dock'), score: addDocking(state.score, docking)};
  return announce(scored, {type: 'docked', docking, text});
}

export function lookUpCard(state: State, code: string | undefined, step: CardStep): State {
  return goTo(state, {at: 'waiting', lookup: {about: 'card', code, step}});
}

export function continueCard(state: State, step: CardStep, facts: CardFacts): State {
  if (step.kind === 'play' || step.kind === 'finish') {
    const card = reconcile(step.card, facts, state.name);
    if (step.kind === 'finish') return finishCard(goTo(state, {at: 'card', card, last: step.last}), card);
    const isOvertaken = card.attempt !== step.card.attempt;
    return playCardBet(isOvertaken ? announce(state, {type: 'overtaken'}) : state, card, step.bet);
  }
  const first = firstAttempt(facts, state.name);
  const card = step.kind === 'open' && !isFinished(first.slots) ? first : practiceAttempt(facts, state.name);
  return announce(goTo(state, {at: 'card', card}), {type: 'card-opened', card});
}

function playCardBet(state: State, before: Card, bet: Bet): State {
  const {card, round, mark} = playSlot(before, bet);
  const scored = {...state, score: addRound(state.score, round, {isPractice: isPractice(card)})};
  const played = announce(goTo(scored, {at: 'card', card, last: round}), {type: 'played', round, mark});
  return isFinished(card.slots) ? lookUpCard(played, card.code, {kind: 'finish', card, last: round}) : played;
}

function finishCard(state: State, card: Card): State {
  // Practice never displaces the attempt that counts.
  const cards = state.cards.some(({code}) => code === card.code) ? state.cards : [...state.cards, card];
  return announce({...state, cards}, {type: 'card-finished', card});
}

export function startDuel(state: State, match: Match, memories: readonly Hands[]): State {
  const duel = openDuel(match, memories, {seed: state.seed, index: state.drawn.duel});
  return announce(goTo(state, {at: 'duel', duel}), {type: 'duel-opened', duel});
}

export function playThrow(state: State, before: Duel, move: Move): State {
  const counted = countDraw(state, 'duel');
  const duel = throwHand(before, move, {seed: state.seed, index: counted.drawn.duel});
  return announce(goTo(counted, {at: 'duel', duel}), {type: 'thrown', duel, thrown: duel.last});
}
