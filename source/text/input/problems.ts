import {LONGEST_LINE} from '../../engine/input/answers.js';
import {LONGEST_CODE} from '../../engine/input/codes.js';
import {LONGEST_NAME} from '../../engine/input/names.js';
import {isSecret, type Question} from '../../engine/questions.js';
import type {InputProblem} from '../../engine/state.js';
import {truncate} from '../layout/width.js';
import {PLAYER_COMMANDS} from '../records/name-changes.js';
import {grouped, listed, nameOf} from '../words.js';
import {accepted} from './prompts.js';

function quoted(text: string): string {
  return `"${truncate(text, 16)}"`;
}

export function problemText(problem: InputProblem, question: Question): string {
  const choose = question.kind === 'flip' ? 'Press Enter to flip.' : `Choose ${accepted(question)}.`;
  // Between friends, a mistyped move is not quoted back, because that would give the move away.
  if (isSecret(question) && 'text' in problem) return `That was not one move. ${choose}`;
  switch (problem.kind) {
    case 'long-code':
      return `A code has at most ${LONGEST_CODE} characters.`;
    case 'no-name':
      return 'Nothing was entered. Type a name.';
    case 'which-player':
      return `Say which player. ${PLAYER_COMMANDS}`;
    case 'no-player':
      return `Nobody called ${truncate(problem.name, 2 * LONGEST_NAME)} has played here.`;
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

const WANTED: Partial<Record<Question['kind'], string>> = {
  game: 'a game',
  guess: 'a sum of two dice',
  move: 'a move here',
};
