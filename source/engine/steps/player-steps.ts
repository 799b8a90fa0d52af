import type {Facts} from '../entry.js';
import {isSamePlayer} from '../input/names.js';
import type {NameRequest} from '../queries.js';
import {newPlayer, type Player, type State} from '../state.js';
import {announce, goTo, waitFor} from './common.js';

const MOST_LISTED = 6;

/** Lists those who have played here lately, the latest first. */
export function askName(state: State, {entries}: Facts, request: NameRequest): State {
  const names: string[] = [];
  for (const {name} of entries.toReversed()) {
    const isBarred = request.kind === 'friend' && isSamePlayer(name, state.name);
    if (!isBarred && names.length < MOST_LISTED && !names.some((other) => isSamePlayer(other, name)))
      names.push(name);
  }
  const name = (request.kind === 'first' && names[0]) || state.name;
  return goTo({...state, name}, {kind: 'name', request, names});
}

export function arrive(state: State, name: string): State {
  return waitFor({...state, name, day: undefined}, {kind: 'arrival'});
}

/** Each keeps their own total for the run. */
export function handOver(state: State, name: string): State {
  const everyone: Player[] = [...state.others, {name: state.name, score: state.score, shared: state.shared}];
  const next = everyone.find((player) => isSamePlayer(player.name, name)) ?? newPlayer(name);
  return arrive({...state, ...next, others: everyone.filter((player) => player !== next)}, next.name);
}

export function greet(state: State, {entries}: Facts): State {
  return announce(state, {
    type: 'greeted',
    isReturning: entries.some(({name}) => isSamePlayer(name, state.name)),
  });
}
