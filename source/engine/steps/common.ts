import type {Query} from '../queries.js';
import type {Ending, GameEvent, InputProblem, Screen, State} from '../state.js';
import {validityOf} from '../stats/standings.js';

// The files of this folder hold the steps that the reducer takes once it knows what an answer means.

export function goTo(state: State, screen: Screen): State {
  return {...state, screen};
}

export function announce(state: State, event: GameEvent): State {
  return {...state, events: [...state.events, event]};
}

export function refuse(state: State, problem: InputProblem): State {
  return announce(state, {type: 'refused', problem});
}

export function waitFor(state: State, query: Query): State {
  return goTo(state, {kind: 'waiting', query});
}

export function countDraw(state: State, kind: keyof State['drawn']): State {
  return {...state, drawn: {...state.drawn, [kind]: (state.drawn[kind] ?? 0) + 1}};
}

/** Practice never displaces the attempt that counts. Only cards and Strangers have anything to share. */
function shareKey(ending: Ending): string | undefined {
  if (ending.kind === 'card-over') return `card ${validityOf(ending.card)} ${ending.card.code}`;
  const {stranger} = ending.duel;
  return stranger && `stranger ${validityOf(stranger)} ${stranger.date}`;
}

export function showEnding(state: State, ending: Ending, type: 'finished' | 'reopened'): State {
  const key = shareKey(ending);
  const shared = key ? [...state.shared.filter((other) => shareKey(other) !== key), ending] : state.shared;
  return announce({...state, shared, screen: ending}, {type, ending});
}
