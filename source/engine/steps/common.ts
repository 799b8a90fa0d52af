import type {Facts} from '../facts.js';
import {type Scoring, scoreAfter} from '../score.js';
import type {GameEvent, InputProblem, Screen, State} from '../state.js';
import {dayOf} from '../stats/day.js';

// The files of this folder hold the steps that the reducer takes once it knows what an answer means.

export function goTo(state: State, screen: Screen): State {
  return {...state, screen};
}

export function menuFor(facts: Facts, name: string): Screen {
  return {kind: 'menu', day: dayOf(facts, name)};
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

export function addToScore(state: State, scoring: Scoring): State {
  return {...state, ...scoreAfter(state, scoring)};
}
