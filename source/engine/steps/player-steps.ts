import type {NameRequest} from '../destinations.js';
import {type Facts, namesIn} from '../history/history.js';
import {isSamePlayer} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import {newPlayer, type Player, type State} from '../state.js';
import {announce, goTo} from './common.js';

export function askName(state: State, facts: Facts, request: NameRequest): State {
  const names = namesIn(facts).filter((name) => request.kind !== 'friend' || !isSamePlayer(name, state.name));
  const name = (request.kind === 'first' && names[0]) || state.name;
  return goTo({...state, name}, {kind: 'name', request, names});
}

export function greet(state: State, {history}: Facts, name: string): State {
  return announce(
    {...state, name, screen: {kind: 'menu'}},
    {type: 'greeted', isReturning: history.players.has(fold(name))},
  );
}

/** Each keeps their own total for the run. */
export function handOver(state: State, name: string): State {
  const everyone: Player[] = [...state.others, {name: state.name, score: state.score, shared: state.shared}];
  const next = everyone.find((player) => isSamePlayer(player.name, name)) ?? newPlayer(name);
  return {...state, ...next, others: everyone.filter((player) => player !== next)};
}
