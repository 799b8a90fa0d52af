import {afterStep, type Card, isFinished, roundsOf, type Step} from '../board/card.js';
import {roundFor} from '../board/code.js';
import type {Decision} from '../board/course.js';
import type {Facts} from '../facts.js';
import type {Bet, Game} from '../games/games.js';
import {dateMeantBy} from '../input/codes.js';
import {currentCard, firstCard} from '../records/card-attempts.js';
import {historyOf} from '../records/history.js';
import {cardResult} from '../results.js';
import type {AtCard, Screen, State} from '../state.js';
import {nextBoard} from '../stats/boards.js';
import {addToScore, announce, goTo, refuse} from './common.js';

// These steps open a card, play its rounds and move the peg.

/** The list opens on the board that the player has come from, if they began it, and otherwise on their next. */
export function boardList({history}: Facts, name: string, code?: string): Screen {
  const saved = historyOf(history, name);
  return {kind: 'board-list', saved, code: code && saved.cards.has(code) ? code : String(nextBoard(saved))};
}

/** Opens the player's first attempt at a code, or its result if that is finished. */
export function openCard(before: State, facts: Facts, code: string): State {
  const {kind} = before.screen;
  const state = {...before, isFromList: kind === 'card-result' ? before.isFromList : kind === 'board-list'};
  const card = firstCard(facts, state.name, dateMeantBy(code, facts.today));
  if (!isFinished(card)) return beginCard(state, card);
  return announce(goTo(state, cardResult(facts, state.name, card)), {type: 'reopened'});
}

/** A waiting miss is shown again as it fell. */
export function beginCard(state: State, card: Card): State {
  const round = card.miss?.round;
  const opened = goTo(state, {kind: 'board', card, game: round?.kind ?? 'dice', round});
  return announce(opened, {type: 'card-opened', card});
}

/** Choosing a game from the list keeps a waiting miss first, so a script that knows only the three games still works. */
export function chooseGame(state: State, facts: Facts, screen: AtCard, game: Game): State {
  const kept = screen.card.miss ? takeStep(state, facts, screen, 'keep') : state;
  return kept.screen.kind === 'games'
    ? goTo(kept, {kind: 'board', card: kept.screen.card, game, isFromGames: true})
    : announce(kept, {type: 'game-dropped', game});
}

export function playOnBoard(state: State, facts: Facts, screen: AtCard, bet: Bet): State {
  const {card} = screen;
  return takeStep(state, facts, screen, roundFor(card.attempt.code, roundsOf(card), bet));
}

export function decide(state: State, facts: Facts, screen: AtCard, decision: Decision): State {
  return screen.card.miss ? takeStep(state, facts, screen, decision) : refuse(state, {kind: 'no-miss'});
}

function takeStep(state: State, facts: Facts, screen: AtCard, step: Step): State {
  const before = currentCard(facts, state.name, screen.card);
  const isOvertaken = before.attempt.isPractice !== screen.card.attempt.isPractice;
  const card = afterStep(before, step);
  const turn = card.turns[before.turns.length];
  const scored = typeof step === 'string' ? state : addToScore(state, step);
  const told = isOvertaken ? announce(scored, {type: 'overtaken'}) : scored;
  const stepped = announce(told, {type: 'stepped', step, card, turn});
  if (isFinished(card)) {
    const result = cardResult(facts, state.name, card);
    return announce(goTo(stepped, result), {type: 'finished', result});
  }
  const round = (card.miss ?? turn)?.round;
  return goTo(stepped, screen.kind === 'board' ? {...screen, card, round} : {...screen, card});
}
