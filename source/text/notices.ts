import type {HistoryProblem, Skipped} from '../engine/history/history.js';
import {LONGEST_LINE} from '../engine/input/answers.js';
import {LONGEST_CODE} from '../engine/input/codes.js';
import {LONGEST_NAME} from '../engine/input/names.js';
import {printable} from '../engine/input/plain-text.js';
import {isSecret, type Question} from '../engine/questions.js';
import type {InputProblem, State} from '../engine/state.js';
import {shareText} from './endings.js';
import {accepted} from './prompts.js';
import {truncate} from './width.js';
import {counted, grouped, listed, nameOf, points} from './words.js';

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

function quoted(text: string): string {
  return `"${truncate(text, 16)}"`;
}

export function problemText(problem: InputProblem, question: Question): string {
  const choose = question.kind === 'flip' ? 'Press Enter to flip.' : `Choose ${accepted(question)}.`;
  // A slip of the finger would give the move away.
  if (isSecret(question) && 'text' in problem) return `That was not one move. ${choose}`;
  switch (problem.kind) {
    case 'long-code':
      return `A code has at most ${LONGEST_CODE} characters.`;
    case 'no-name':
      return 'Nothing was entered. Type a name.';
    case 'no-player':
      return `Nobody called ${problem.name} has played here.`;
    case 'same-name':
      return 'Your friend needs a different name from yours.';
    case 'no-tell':
      return 'Only an opponent with a tell can be called.';
    case 'call-under-way':
      return 'A call stands once it has had a throw.';
    case 'blank':
      return `Nothing was entered. ${choose}`;
    case 'long-line':
      return `That line is too long: the limit is ${grouped(LONGEST_LINE)} characters.`;
    case 'garbled':
      return 'That line is not UTF-8. Save the input as UTF-8, or as UTF-16 with a byte-order mark.';
    case 'long-name':
      return `That name has ${grouped(problem.length)} characters; the most is ${LONGEST_NAME}.`;
    case 'ambiguous':
      return `${quoted(problem.text)} could be ${listed(problem.candidates.map(nameOf), 'or')}. Type a little more.`;
    case 'unknown':
      return `${quoted(problem.text)} is not ${WANTED[question.kind] ?? 'a choice here'}. ${choose}`;
  }
}

const WANTED: Partial<Record<Question['kind'], string>> = {guess: 'a sum of two dice', move: 'a move here'};

export const READING = 'Reading the history...';

export function skippedText({damaged, newer, misencoded}: Skipped): string | undefined {
  const kinds = [
    ...(damaged > 0 ? [counted(damaged, 'damaged line')] : []),
    ...(newer > 0 ? [`${counted(newer, 'record')} from a newer version`] : []),
    ...(misencoded > 0 ? [`${counted(misencoded, 'line')} not saved as UTF-8`] : []),
  ];
  return kinds.length === 0 ? undefined : `History: skipped ${listed(kinds, 'and')}, left in place.`;
}

export function historyProblemText(problem: HistoryProblem): string {
  if (problem.kind === 'skipped') return skippedText(problem.skipped) ?? '';
  const file = printable(problem.file);
  switch (problem.kind) {
    case 'unwritable':
      return `Warning: cannot save (${problem.cause}), but play goes on. History file: ${file}`;
    case 'unreadable':
      return `Cannot read the history (${printable(problem.cause)}): ${file}`;
    case 'oversized':
      return `The history is too large to read (limit ${problem.limit / 2 ** 20} MiB). Play and saving go on. To start afresh, move ${file}`;
  }
}
