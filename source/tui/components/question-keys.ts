import type {Question} from '../../engine/questions.js';
import {KEY} from '../../terminal/keys.js';
import type {Answering} from '../hooks/use-answer.js';
import {type Binding, escapeTo, optional, QUIT, rulesKey, toWidget} from '../hooks/use-bindings.js';
import type {GameView} from '../hooks/use-game.js';
import {editingKeys} from './draft.js';

const ENTER_DOES: Partial<Record<Question['kind'], string>> = {guess: 'roll', move: 'throw', flip: 'flip'};
const LISTS: readonly Question['kind'][] = ['menu', 'duel-rules', 'opponent'];

/** One grammar for every question: arrows and Enter, or type and Enter. */
export function questionKeys({reveal, skip, send}: GameView, answering: Answering): Binding[] {
  const {question, isTyping, clear} = answering;
  const leave = (): void => {
    clear();
    send({type: 'back'});
  };
  const menuExits = isTyping ? [escapeTo('clear', clear), QUIT] : [QUIT];
  const finish: Binding['run'] = (key, keyboard) => {
    skip();
    if (key !== KEY.enter && key !== ' ') keyboard.putBack(key);
  };
  return [
    ...(reveal ? [{keys: () => true, run: finish}] : []),
    ...arrowKeys(answering),
    {
      keys: [KEY.enter],
      run: toWidget,
      hint: {keys: 'Enter', does: reveal ? 'skip' : (ENTER_DOES[question.kind] ?? 'choose'), isObvious: true},
    },
    ...(isTyping ? [] : [rulesKey(() => send({type: 'rules'}))]),
    ...(question.kind === 'menu' ? menuExits : [escapeTo('menu', leave), optional(QUIT)]),
    ...editingKeys(answering.draft, answering.setDraft),
  ];
}

/** Once there is text, j and k are letters, and ← and → belong to the caret. */
function arrowKeys({question, isTyping, moveBy}: Answering): Binding[] {
  if (question.choices.length < 2) return [];
  const isList = LISTS.includes(question.kind);
  const back: string[] = [KEY.up, ...(isTyping ? [] : ['k', ...(isList ? [] : [KEY.left])])];
  const forward = [KEY.down, ...(isTyping ? [] : ['j', ...(isList ? [] : [KEY.right])])];
  const run: Binding['run'] = (key, keyboard) => {
    if (isList) keyboard.passOn(back.includes(key) ? KEY.up : KEY.down);
    else moveBy(back.includes(key) ? -1 : 1);
  };
  const hint = {keys: isList || isTyping ? '↑↓' : '←→', does: isTyping ? 'pick' : 'or type', isObvious: true};
  return [{keys: [...back, ...forward], run, hint}];
}
