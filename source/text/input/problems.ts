import {MOVES} from '../../engine/games/moves.js';
import {LONGEST_LINE} from '../../engine/input/answers.js';
import {LONGEST_CODE} from '../../engine/input/codes.js';
import {LONGEST_NAME} from '../../engine/input/names.js';
import {isSecret, type MisplacedWord, type Question} from '../../engine/questions.js';
import type {InputProblem} from '../../engine/state.js';
import {truncate} from '../layout/width.js';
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
    case 'misplaced':
      return `${nameOf(problem.word)} ${whereUsed(problem.word)}.`;
    case 'no-name':
      return 'Nothing was entered. Type a name.';
    case 'which-player':
      return 'Say which player. Type rename OLD to NEW, or remove NAME.';
    case 'no-player':
      return `Nobody called ${truncate(problem.name, 2 * LONGEST_NAME)} has played here.`;
    case 'same-name':
      return 'Your friend needs a different name from yours.';
    case 'no-tell':
      return 'Only an opponent with a tell can be called.';
    case 'call-under-way':
      return 'A call stands once it has had a throw.';
    case 'no-miss':
      return 'No miss is waiting to be kept or retried.';
    case 'nothing-waiting':
      return "Yesterday's board is not waiting to be finished.";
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
  'board-list': 'a board',
  guess: 'a sum of two dice',
  move: 'a move here',
};

function whereUsed(word: MisplacedWord): string {
  if (MOVES.some((move) => move === word)) return 'is a move. Choose Modified RPSLS or a duel first';
  const places: Partial<Record<MisplacedWord, string>> = {
    flip: 'is for Coin Flips. Type 3 to flip',
    keep: 'answers a miss on a board',
    retry: 'answers a miss on a board',
    call: 'is for a match on the Ladder, or against the Stranger',
    trail: 'lists the throws of a duel, once you are in one',
    seal: 'is for a duel against the Mind Reader',
    yes: 'is for when you are asked if you are sure',
    no: 'is for when you are asked if you are sure',
  };
  return places[word] ?? 'is a choice at the end of a board or a match';
}
