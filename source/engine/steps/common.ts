import type {GameEvent, InputProblem, Screen, State} from '../state.js';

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

export function countDraw(state: State, kind: keyof State['drawn']): State {
  return {...state, drawn: {...state.drawn, [kind]: (state.drawn[kind] ?? 0) + 1}};
}
