import {isSecret, type Question} from '../../engine/questions.js';
import {endsInDossier} from '../../engine/state.js';
import {KEY} from '../../terminal/keys.js';
import type {Answering} from '../hooks/use-answer.js';
import {type Binding, escapeTo, QUIT, rulesKey, toWidget} from '../hooks/use-bindings.js';
import type {GameView} from '../hooks/use-game.js';
import {editingKeys} from './draft.js';

const ENTER_DOES: Partial<Record<Question['kind'], string>> = {
  guess: 'roll',
  move: 'throw',
  flip: 'flip',
  ladder: 'play',
};
const LISTS: readonly Question['kind'][] = ['menu', 'duel-rules', 'opponent', 'ladder'];

/** One grammar for every question: arrows and Enter, or type and Enter. */
export function questionKeys(
  {state, reveal, skip, send}: GameView,
  answering: Answering,
  own: readonly Binding[],
): Binding[] {
  const {question, isTyping, clear} = answering;
  const leave = (): void => {
    clear();
    send({type: 'back'});
  };
  const finish: Binding['run'] = (key, keyboard) => {
    skip();
    if (key !== KEY.enter && key !== ' ') keyboard.putBack(key);
  };
  const enter = {keys: 'Enter', does: reveal ? 'skip' : (ENTER_DOES[question.kind] ?? 'choose')};
  const menuExits = isTyping ? [escapeTo('clear', clear), QUIT] : [QUIT];
  return [
    ...(reveal ? [{keys: () => true, run: finish}] : []),
    ...own,
    ...arrowKeys(answering),
    {keys: [KEY.enter], run: toWidget, hint: isSecret(question) ? undefined : enter},
    ...(isTyping ? [] : [rulesKey(() => send({type: 'rules'}))]),
    ...(question.kind === 'menu'
      ? menuExits
      : [QUIT, escapeTo(endsInDossier(state.screen) ? 'end' : 'menu', leave)]),
    ...editingKeys(answering.draft, answering.setDraft),
  ];
}

/** Once there is text, j and k are letters, and ← and → belong to the caret. */
function arrowKeys({question, isTyping, moveBy}: Answering): Binding[] {
  if (question.choices.length < 2 || isSecret(question)) return [];
  const isList = LISTS.includes(question.kind);
  const back: string[] = [KEY.up, ...(isTyping ? [] : ['k', ...(isList ? [] : [KEY.left])])];
  const forward = [KEY.down, ...(isTyping ? [] : ['j', ...(isList ? [] : [KEY.right])])];
  const run: Binding['run'] = (key, keyboard) => {
    if (isList) keyboard.passOn(back.includes(key) ? KEY.up : KEY.down);
    else moveBy(back.includes(key) ? -1 : 1);
  };
  const hint = {keys: isList || isTyping ? '↑↓' : '←→', does: isTyping ? 'pick' : 'or type'};
  return [{keys: [...back, ...forward], run, hint}];
}
