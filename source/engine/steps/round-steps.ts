import {afterRound, type Card, type CodedCard, hasCode, isFinished, roundOnCode} from '../board/card.js';
import {betterCard} from '../board/review.js';
import {drawDocking} from '../docking.js';
import type {Facts} from '../facts.js';
import {
  type Bet,
  type Game,
  gameAfter,
  gameOf,
  playRound,
  pointsOf,
  type Round,
  rulesOf,
} from '../games/games.js';
import {dateMeantBy} from '../input/codes.js';
import {currentCard, firstCard} from '../records/card-attempts.js';
import {cardResult, newCardResult} from '../results.js';
import {codedCardOn, roomCard, roomRandom, type State} from '../state.js';
import {announce, countDraw, goTo} from './common.js';

// These steps play a round, add its points to the total and move the peg.

/** A game with nothing to choose is played at once. */
export function chooseGame(state: State, facts: Facts, game: Game): State {
  const {question, bestBet} = rulesOf(game);
  if (question.choices.length === 1) return playBet(state, facts, bestBet);
  return goTo(state, {kind: 'table', game, card: codedCardOn(state.screen)});
}

export function changeTable(state: State, steps: 1 | -1): State {
  const {screen} = state;
  if (screen.kind !== 'table') return state;
  return goTo(state, {kind: 'table', game: gameAfter(screen.game, steps), card: screen.card});
}

/** The room's card and a card with a code differ only in where the round is drawn from. */
export function playBet(state: State, facts: Facts, bet: Bet): State {
  const onScreen = codedCardOn(state.screen);
  if (!onScreen) {
    const game = gameOf(bet);
    const round = playRound(game, bet, roomRandom(state.seed, game, state.drawn[game]));
    return playOn(countDraw(state, game), facts, state.card, round);
  }
  const card = currentCard(facts, state.name, onScreen);
  const isOvertaken = card.attempt.isPractice !== onScreen.attempt.isPractice;
  const round = roundOnCode(card.attempt.code, card.bets, bet);
  return playOn(isOvertaken ? announce(state, {type: 'overtaken'}) : state, facts, card, round);
}

function playOn(state: State, facts: Facts, before: Card, round: Round): State {
  const card = afterRound(before, round);
  const scored = {...state, total: state.total + pointsOf(round), card: hasCode(card) ? state.card : card};
  const played = announce(scored, {type: 'played', round, card, turn: card.turns[before.turns.length]});
  if (isFinished(card)) return finishCard(played, facts, card);
  return goTo(played, {kind: 'table', game: round.kind, last: round, card: hasCode(card) ? card : undefined});
}

function finishCard(state: State, facts: Facts, card: Card): State {
  const result = newCardResult(facts, state.name, card);
  const bestOfVisit = card.attempt?.isPractice
    ? state.bestOfVisit
    : betterCard(state.bestOfVisit, result.review);
  const finished = announce({...state, bestOfVisit, screen: result}, {type: 'finished', result});
  return hasCode(card) ? finished : dealRoomCard(finished);
}

export function dealRoomCard(state: State): State {
  return {...countDraw(state, 'board'), card: roomCard(state.seed, state.drawn.board)};
}

export function dock(state: State, text: string): State {
  const docking = drawDocking(roomRandom(state.seed, 'dock', state.drawn.dock));
  const docked = {...countDraw(state, 'dock'), total: state.total - docking.points};
  return announce(docked, {type: 'docked', docking, text});
}

/** Opens the player's first attempt at a code, or its result if that is finished. */
export function openCard(state: State, facts: Facts, code: string): State {
  const card = firstCard(facts, state.name, dateMeantBy(code, facts.today));
  if (!isFinished(card)) return beginCard(state, card);
  return announce(goTo(state, cardResult(facts, state.name, card)), {type: 'reopened'});
}

export function beginCard(state: State, card: CodedCard): State {
  return announce(goTo(state, {kind: 'card', card}), {type: 'card-opened', card});
}
