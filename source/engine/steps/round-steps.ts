import {type Random, randomFor} from '../chance/random.js';
import {type Card, isFinished, playSlot} from '../games/card.js';
import {type Bet, type Game, gameAfter, playRound, type Round} from '../games/games.js';
import {targetAfterTurn} from '../games/target.js';
import {dateMeantBy} from '../input/codes.js';
import {currentCard, firstCard, practiceCard} from '../records/attempts.js';
import type {Facts} from '../records/history.js';
import {cardResult} from '../results.js';
import {addCardRound, addToScore, type Docking, drawDocking, withBullseye} from '../score.js';
import type {State} from '../state.js';
import {announce, countDraw, goTo} from './common.js';

// These steps play a round, at a table or on a card, and add its points to the player's score.

export function roomRandom(seed: string, kind: Game | 'dock', index = 0): Random {
  return randomFor('seed', seed, kind, index);
}

export function playAtTable(state: State, game: Game, bet: Bet): State {
  const round = playRound(game, bet, roomRandom(state.seed, game, state.drawn[game]));
  const atTable = goTo(countDraw(state, game), {kind: 'table', game, last: round});
  return scoreTurn(announce(atTable, {type: 'played', round}), round);
}

export function dock(state: State, text: string): State {
  const docking = drawDocking(roomRandom(state.seed, 'dock', state.drawn.dock));
  return scoreTurn(announce(countDraw(state, 'dock'), {type: 'docked', docking, text}), docking);
}

/** Adds a turn's points, and announces what that did to the target. */
function scoreTurn(state: State, played: Round | Docking): State {
  const score = addToScore(state.score, played);
  const {target, overshoot, bullseye} = targetAfterTurn(score.target, score.total);
  let scored: State = {...state, score: {...(bullseye ? withBullseye(score, bullseye) : score), target}};
  if (overshoot) scored = announce(scored, {type: 'overshot', overshoot});
  return bullseye ? announce(scored, {type: 'bullseye', bullseye}) : scored;
}

export function goToNextTable(state: State): State {
  const {screen} = state;
  return screen.kind === 'table' ? goTo(state, {kind: 'table', game: gameAfter(screen.game)}) : state;
}

export function openCard(state: State, facts: Facts, code: string, wantsPractice = false): State {
  const card = (wantsPractice ? practiceCard : firstCard)(facts, state.name, code);
  if (isFinished(card.slots))
    return announce(goTo(state, cardResult(facts, state.name, card)), {type: 'reopened'});
  return announce(goTo(state, {kind: 'card', card}), {
    type: 'card-opened',
    card,
    date: dateMeantBy(code, facts.today),
  });
}

export function playOnCard(state: State, facts: Facts, onScreen: Card, bet: Bet): State {
  const {card, round, mark} = playSlot(currentCard(facts, state.name, onScreen), bet);
  const scored = {...state, score: addCardRound(state.score, round)};
  const isOvertaken = card.attempt !== onScreen.attempt;
  const played = announce(isOvertaken ? announce(scored, {type: 'overtaken'}) : scored, {
    type: 'played',
    round,
    mark,
  });
  if (!isFinished(card.slots)) return goTo(played, {kind: 'card', card});
  return announce(goTo(played, cardResult(facts, state.name, card)), {type: 'finished'});
}
