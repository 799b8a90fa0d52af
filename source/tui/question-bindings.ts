import type {Question} from '../engine/questions.js';
import {type Binding, escapeTo, optional, QUIT, rulesKey} from './bindings.js';
import {EMPTY_DRAFT} from './draft.js';
import type {Answering} from './use-answer.js';
import type {GameView} from './use-game.js';

/** Keys, and not text, while the field is empty. */
export const RESERVED = ['j', 'k', '?'];

const ENTER_DOES: Partial<Record<Question['topic'], string>> = {guess: 'roll', move: 'throw', flip: 'flip'};
const LISTS: readonly Question['topic'][] = ['menu', 'duel-rules', 'opponent'];

/** One grammar for every question: arrows and Enter, or type and Enter. */
export function questionBindings(game: GameView, answering: Answering): Binding[] {
  const {topic} = game.liveQuestion;
  const {isTyping} = answering;
  const clear = (): void => answering.setDraft(EMPTY_DRAFT);
  const leave = (): void => {
    clear();
    game.send({type: 'back'});
  };
  const menuExits = isTyping ? [escapeTo('clear', clear), QUIT] : [QUIT];
  return [
    ...moveBindings(game.liveQuestion, answering),
    {hint: {keys: 'Enter', does: game.rolling ? 'skip' : (ENTER_DOES[topic] ?? 'choose'), isObvious: true}},
    ...(isTyping ? [] : [rulesKey(() => game.send({type: 'rules'}))]),
    ...(topic === 'menu' ? menuExits : [escapeTo('menu', leave), optional(QUIT)]),
  ];
}

function moveBindings({topic, choices}: Question, {isTyping, moveBy}: Answering): Binding[] {
  const [back, forward] = [(): void => moveBy(-1), (): void => moveBy(1)];
  if (choices.length < 2) return [];
  // Once there is text, ← and → belong to the caret.
  if (isTyping) {
    return [
      {hint: {keys: '↑↓', does: 'pick', isObvious: true}, when: (_, key) => key.upArrow, run: back},
      {when: (_, key) => key.downArrow, run: forward},
    ];
  }
  // A list moves itself.
  if (LISTS.includes(topic)) return [{hint: {keys: '↑↓', does: 'or type', isObvious: true}}];
  return [
    {hint: {keys: '←→', does: 'or type', isObvious: true}},
    {when: (input, key) => key.leftArrow || key.upArrow || input === 'k', run: back},
    {when: (input, key) => key.rightArrow || key.downArrow || input === 'j', run: forward},
  ];
}
