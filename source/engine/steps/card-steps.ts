import {afterStep, type Card, isFinished, newCard, roundsOf, type Step} from '../board/card.js';
import {roundFor} from '../board/code.js';
import type {Decision} from '../board/course.js';
import {dealBoard, drawKind} from '../board/dealer.js';
import type {Facts} from '../facts.js';
import {type Bet, type Game, gameAfter, gameOf, playRound, pointsOf} from '../games/games.js';
import {dateMeantBy} from '../input/codes.js';
import {currentCard, firstCard, practiceOn, waitingRoomCard} from '../records/card-attempts.js';
import {historyOf} from '../records/history.js';
import {lastRoomCard} from '../records/saved-cards.js';
import {type CardResult, cardResult, newCardResult} from '../results.js';
import {roomRandom, type State} from '../state.js';
import {announce, countDraw, goTo, menuFor, refuse} from './common.js';

// These steps open a card, play its rounds, add their points to the total and move the peg.

type WithCard = State & {readonly card: Card};

/** If no card is in play, this resumes the player's card in the room, or else deals them one. */
export function withCard(state: State, facts: Facts): WithCard {
  return {...state, card: state.card ?? waitingRoomCard(facts, state.name) ?? dealRoomCard(state, facts)};
}

/**
 * The room's boards have a stream of their own, so they leave a seed's rounds as they would be without a board. A
 * board is used up only by its first round, so it makes no difference how early a front end asks for it.
 */
function dealRoomCard({seed, matchSeed, drawn: {board = 0}, name}: State, {history, now}: Facts): Card {
  const random = roomRandom(seed, 'board', board);
  const kind = drawKind(random, lastRoomCard(historyOf(history, name), now)?.kind);
  return newCard(dealBoard(random, kind), `${matchSeed}-${board}`);
}

export function chooseGame(state: State, facts: Facts, game: Game): State {
  return goTo(withCard(state, facts), {kind: 'table', game, isFromGames: state.screen.kind === 'games'});
}

export function listGames(state: State, facts: Facts): State {
  return goTo(withCard(state, facts), state.card?.attempt ? {kind: 'games'} : menuFor(facts, state.name));
}

export function changeTable(state: State, steps: 1 | -1): State {
  const {screen} = state;
  return screen.kind === 'table' ? goTo(state, {...screen, game: gameAfter(screen.game, steps)}) : state;
}

/** A card with a code draws its rounds from the code, and the room's card from the session's seed. */
export function playBet(before: State, facts: Facts, bet: Bet): State {
  const state = withCard(before, facts);
  const {card, seed, drawn} = state;
  if (card.attempt) return takeStep(state, facts, roundFor(card.attempt.code, roundsOf(card), bet));
  const game = gameOf(bet);
  const counted = countDraw(card.steps.length === 0 ? countDraw(state, 'board') : state, game);
  return takeStep({...counted, card}, facts, playRound(game, bet, roomRandom(seed, game, drawn[game])));
}

export function decide(state: State, facts: Facts, decision: Decision): State {
  const {card} = state;
  return card?.miss ? takeStep({...state, card}, facts, decision) : refuse(state, {kind: 'no-miss'});
}

function takeStep(state: WithCard, facts: Facts, step: Step): State {
  const before = currentCard(facts, state.name, state.card);
  const isOvertaken = before.attempt?.isPractice !== state.card.attempt?.isPractice;
  const card = afterStep(before, step);
  const total = state.total + (typeof step === 'string' ? 0 : pointsOf(step));
  const told = isOvertaken ? announce(state, {type: 'overtaken'}) : state;
  const turn = card.turns[before.turns.length];
  const played = announce({...told, total, card}, {type: 'played', step, card, turn});
  return isFinished(card) ? finishCard(played, facts, card) : played;
}

function finishCard(state: State, facts: Facts, card: Card): State {
  const table = state.screen.kind === 'table' ? state.screen : undefined;
  const result = {...newCardResult(facts, state.name, card), table};
  return announce({...state, card: undefined, screen: result}, {type: 'finished', result});
}

/** Opens the player's first attempt at a code, or its result if that is finished. */
export function openCard(state: State, facts: Facts, code: string): State {
  const card = firstCard(facts, state.name, dateMeantBy(code, facts.today));
  if (!isFinished(card)) return beginCard(state, card);
  return announce(goTo(state, cardResult(facts, state.name, card)), {type: 'reopened'});
}

/** A waiting miss is shown at the table where it happened. */
function beginCard(state: State, card: Card): State {
  const game = card.miss?.round.kind ?? 'dice';
  return announce({...state, card, screen: {kind: 'table', game}}, {type: 'card-opened', card});
}

/** After a card with a code comes practice. In the room, the next board waits where the last one ended. */
export function playAnotherCard(state: State, facts: Facts, {card, table}: CardResult): State {
  if (card.attempt) return beginCard(state, practiceOn(card, facts));
  return goTo(withCard(state, facts), table ?? menuFor(facts, state.name));
}
