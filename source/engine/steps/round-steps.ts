import {type Card, isFinished, isPractice, playSlot} from '../card.js';
import {type Random, randomFor} from '../chance/random.js';
import {cardEnding} from '../endings.js';
import {type Bet, type Game, playRound} from '../games/games.js';
import {currentCard, firstCard, practiceCard} from '../history/attempts.js';
import type {Facts} from '../history/history.js';
import {dateMeantBy} from '../input/codes.js';
import {addDocking, addRound, drawDocking} from '../score.js';
import type {State} from '../state.js';
import {announce, countDraw, goTo} from './common.js';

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

export function openCard(state: State, facts: Facts, code: string, wantsPractice = false): State {
  const card = (wantsPractice ? practiceCard : firstCard)(facts, state.name, code);
  if (isFinished(card.slots))
    return announce(goTo(state, cardEnding(facts, state.name, card)), {type: 'reopened'});
  return announce(goTo(state, {kind: 'card', card}), {
    type: 'card-opened',
    card,
    date: dateMeantBy(code, facts.today),
  });
}

export function playOnCard(state: State, facts: Facts, inHand: Card, bet: Bet): State {
  const {card, round, mark} = playSlot(currentCard(facts, state.name, inHand), bet);
  const scored = {...state, score: addRound(state.score, round, {isPractice: isPractice(card)})};
  const isOvertaken = card.attempt !== inHand.attempt;
  const played = announce(isOvertaken ? announce(scored, {type: 'overtaken'}) : scored, {
    type: 'played',
    round,
    mark,
  });
  if (!isFinished(card.slots)) return goTo(played, {kind: 'card', card});
  return announce(goTo(played, cardEnding(facts, state.name, card)), {type: 'finished'});
}
