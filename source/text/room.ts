import {DOCKING} from '../engine/docking.js';
import {commandNamed} from '../engine/input/answers.js';
import type {State} from '../engine/state.js';
import {widthOf} from './layout/width.js';
import {shareText} from './results.js';
import {points} from './words.js';

export function greeting(name: string, isReturning: boolean): string {
  return `${isReturning ? 'Welcome back' : 'Welcome'}, ${name}.`;
}

/** Scripts read this line, so its wording cannot change. */
export function totalLine(total: number): string {
  return `Total: ${points(total)}`;
}

export function totalText(total: number): string {
  return `Your score is ${points(total)}.`;
}

export const WAY_TO_BOARDS = 'For a game of skill, try Boards at the menu.';
export const BRIEF_WAY_TO_BOARDS = 'For a game of skill, try Boards.';

export const DOCKING_WARNING = `Not on the menu: Enter will cost ${DOCKING.least} to ${DOCKING.most} points.`;

/** Scripts read this line, so its wording cannot change. */
export function dockingLine(text: string, docked: number): string {
  return `"${text}" is not on the menu: you lose ${points(docked)}`;
}

/**
 * These lines are left in the shell on quitting: each share text by itself, and then the final scores under a rule,
 * with the current player's last. Scripts read `Final score`, so its wording cannot change.
 */
export function farewell(state: State, inLetters: boolean, ruleOf: (width: number) => string): string[] {
  const players = [...state.others, state];
  const scores = players.map(({name, total}) => `Final score for ${name}: ${points(total)}`);
  const shares = players.flatMap(({name, shared}) =>
    shared.flatMap((result, index) => [
      '',
      ...(index === 0 ? [players.length > 1 ? `For ${name} to share:` : 'To share:'] : []),
      ...shareText(result, inLetters),
    ]),
  );
  const ruled = ruleOf(Math.max(...scores.map(widthOf)));
  return [...shares, '', 'Thanks for playing.', ...(ruled ? [ruled] : []), ...scores];
}

/** Only quit is a command at the first question. Any other becomes the player's name, which may surprise them. */
export function commandAsNameText(name: string): string | undefined {
  const word = commandNamed(name);
  return word && word !== 'quit'
    ? `"${name}" was taken as your name. Commands work from here on, and Players can rename you.`
    : undefined;
}

/** On the full screen, a first answer that is also a command gets a warning while it is still being typed. */
export function commandAsNameWarning(typed: string): string | undefined {
  const word = commandNamed(typed);
  return word && (word === 'quit' ? 'Enter quits.' : `Enter makes "${typed}" your name.`);
}
