import {addDays} from '../dates.js';
import type {Destination} from '../destinations.js';
import {drawDocking} from '../docking.js';
import {ladderSetup} from '../duels/duel.js';
import {isRung} from '../duels/roster.js';
import type {Facts} from '../facts.js';
import {duelWith, readBoardOrder, readOrder} from '../orders.js';
import {isMisplaced, type MenuWord} from '../questions.js';
import {namesIn} from '../records/history.js';
import {roomRandom, type State} from '../state.js';
import {dayOf} from '../stats/day.js';
import {reportOf} from '../stats/report.js';
import {boardList, openCard} from './card-steps.js';
import {addToScore, announce, countDraw, goTo, menuFor, refuse} from './common.js';
import {arrangeDuel, meetStranger, showLadder, startDuel} from './duel-steps.js';
import {askName, obeyPlayerCommand} from './player-steps.js';
import {openTable} from './table-steps.js';

/** Rules and Quit are left out, because they are commands that work at every question. */
export function chooseAtMenu(state: State, facts: Facts, word: Exclude<MenuWord, 'rules' | 'quit'>): State {
  if (isMisplaced(word)) return refuse(state, {kind: 'misplaced', word});
  switch (word) {
    case 'boards':
      return goTo(state, boardList(facts, state.name));
    case 'ladder':
      return navigate(state, facts, {kind: 'ladder', rules: 'rps'});
    case 'stranger':
      return navigate(state, facts, {kind: 'stranger'});
    case 'duel':
      return arrangeDuel(state, facts, {});
    case 'daily':
      return navigate(state, facts, {kind: 'card'});
    case 'waiting':
      return dayOf(facts, state.name).waiting
        ? navigate(state, facts, {kind: 'card', code: addDays(facts.today, -1)})
        : refuse(state, {kind: 'nothing-waiting'});
    case 'players':
      return askName(state, facts, {kind: 'next'});
    case 'stats':
      return facts.unreadable
        ? announce(state, {type: 'warned', problem: facts.unreadable})
        : goTo(state, {kind: 'stats', report: reportOf(facts)});
    case 'rps':
    case 'rpsls':
    case 'random':
    case 'mind-reader':
    case 'friend':
      return navigate(state, facts, duelWith(word));
    default:
      return isRung(word)
        ? navigate(state, facts, {kind: 'ladder', rules: 'rps', opponent: word})
        : openTable(state, facts, word);
  }
}

/** Text that is no word of the menu may still be an order. Otherwise it costs points. */
export function takeOrder(state: State, facts: Facts, text: string): State {
  const order = readOrder(text, namesIn(facts.history, facts.now));
  if (!order) return dock(state, text);
  if (order.kind === 'unclear') return refuse(state, order.problem);
  return order.kind === 'go'
    ? navigate(state, facts, order.destination)
    : obeyPlayerCommand(state, facts, order.command);
}

/** Nothing docks at the list of boards. */
export function takeBoardOrder(state: State, facts: Facts, text: string): State {
  const order = readBoardOrder(text);
  return order.kind === 'go' ? navigate(state, facts, order.destination) : refuse(state, order.problem);
}

function dock(state: State, text: string): State {
  const docking = drawDocking(roomRandom(state.seed, 'dock', state.drawn.dock));
  return announce(addToScore(countDraw(state, 'dock'), docking), {type: 'docked', docking, text});
}

export function navigate(state: State, facts: Facts, destination: Destination): State {
  switch (destination.kind) {
    case 'menu':
      return goTo(state, menuFor(facts, state.name));
    case 'card':
      return openCard(state, facts, destination.code ?? facts.today);
    case 'stranger':
      return meetStranger(state, facts, destination.code ?? facts.today);
    case 'duel':
      return arrangeDuel(state, facts, destination.choices);
    case 'ladder': {
      const {rules, opponent} = destination;
      return opponent
        ? startDuel(state, facts, ladderSetup(rules, opponent))
        : showLadder(state, facts, rules);
    }
  }
}
