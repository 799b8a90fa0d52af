import type {State} from '../engine/state.js';
import {shareText} from './results.js';
import {points} from './words.js';

export function greeting(name: string, isReturning: boolean): string {
  return `${isReturning ? 'Welcome back' : 'Welcome'}, ${name}.`;
}

/** A fixed line: scripts read it. */
export function totalLine(total: number): string {
  return `Total: ${points(total)}`;
}

/** A fixed line: scripts read it. */
export function dockingLine(text: string, docked: number): string {
  return `"${text}" is not on the menu: you lose ${points(docked)}`;
}

/** What is left in the shell, the current player's last. `Final score` is a fixed line: scripts read it. */
export function farewell(state: State): string[] {
  return [...state.others, state].flatMap(({name, score, shared}) => [
    ...shared.flatMap(shareText),
    `Final score for ${name}: ${points(score.total)}`,
  ]);
}
