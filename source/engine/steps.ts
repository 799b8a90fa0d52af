import {type Card, isFinished, isPractice, playSlot} from './cards/card.js';
import {type CardFacts, firstAttempt, practiceAttempt, reconcile} from './cards/saved-cards.js';
import {type Random, randomFor} from './chance/random.js';
import {type Duel, type Match, openDuel, throwHand} from './duels/duel.js';
import {type Bet, type Game, playRound} from './games/games.js';
import type {Hands, Move} from './games/moves.js';
import type {CardStep} from './queries.js';
import {addDocking, addRound, drawDocking} from './score.js';
import type {GameEvent, Screen, State} from './state.js';

// The steps that the reducer takes once it knows what an answer means.

export function goTo(state: State, screen: Screen): State {
  return {...state, screen};
}

export function announce(state: State, event: GameEvent): State {
  return {...state, events: [...state.events, event]};
}

export function roomRandom(seed: string, kind: Game | 'dock', index = 0): Random {
  return randomFor('seed', seed, kind, index);
}

function countDraw(state: State, kind: keyof State['drawn']): State {
  return {...state, drawn: {...state.drawn, [kind]: (state.drawn[kind] ?? 0) + 1}};
}

export function playBet(state: State, game: Game, bet: Bet): State {
  if (state.screen.kind === 'card') {
    const {card} = state.screen;
    // Another window may have played this round first.
    return isPractice(card)
      ? playCardBet(state, card, bet)
      : queryCard(state, card.code, {kind: 'play', card, bet});
  }
  const round = playRound(game, bet, roomRandom(state.seed, game, state.drawn[game]));
  const scored = {...countDraw(state, game), score: addRound(state.score, round)};
  return announce(goTo(scored, {kind: 'table', game, last: round}), {type: 'played', round});
}

export function dock(state: State, text: string): State {
  const docking = drawDocking(roomRandom(state.seed, 'dock', state.drawn.dock));
  const scored = {...countDraw(state, 'dock'), score: addDocking(state.score, docking)};
  return announce(scored, {type: 'docked', docking, text});
}

export function queryCard(state: State, code: string | undefined, step: CardStep): State {
  return goTo(state, {kind: 'waiting', query: {kind: 'card', code, step}});
}

export function continueCard(state: State, step: CardStep, facts: CardFacts): State {
  if (step.kind === 'play' || step.kind === 'finish') {
    const card = reconcile(step.card, facts, state.name);
    if (step.kind === 'finish') return finishCard(goTo(state, {kind: 'card', card, last: step.last}), card);
    const isOvertaken = card.attempt !== step.card.attempt;
    return playCardBet(isOvertaken ? announce(state, {type: 'overtaken'}) : state, card, step.bet);
  }
  const first = firstAttempt(facts, state.name);
  const card = step.kind === 'open' && !isFinished(first.slots) ? first : practiceAttempt(facts, state.name);
  return announce(goTo(state, {kind: 'card', card}), {type: 'card-opened', card});
}

function playCardBet(state: State, before: Card, bet: Bet): State {
  const {card, round, mark} = playSlot(before, bet);
  const scored = {...state, score: addRound(state.score, round, {isPractice: isPractice(card)})};
  const played = announce(goTo(scored, {kind: 'card', card, last: round}), {type: 'played', round, mark});
  return isFinished(card.slots) ? queryCard(played, card.code, {kind: 'finish', card, last: round}) : played;
}

function finishCard(state: State, card: Card): State {
  // Practice never displaces the attempt that counts.
  const cards = state.cards.some(({code}) => code === card.code) ? state.cards : [...state.cards, card];
  return announce({...state, cards}, {type: 'card-finished', card});
}

export function startDuel(state: State, match: Match, memories: readonly Hands[]): State {
  const duel = openDuel(match, memories, {seed: state.seed, index: state.drawn.duel ?? 0});
  return announce(goTo(state, {kind: 'duel', duel}), {type: 'duel-opened', duel});
}

export function playThrow(state: State, before: Duel, move: Move): State {
  const counted = countDraw(state, 'duel');
  const duel = throwHand(before, move, {seed: state.seed, index: counted.drawn.duel ?? 0});
  return announce(goTo(counted, {kind: 'duel', duel}), {type: 'thrown', duel, thrown: duel.last});
}
