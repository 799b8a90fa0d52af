import {KEY} from '../../terminal/keys.js';
import type {Answering} from '../hooks/use-answer.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {GameView} from '../hooks/use-game.js';

const BACKWARDS: readonly string[] = [KEY.left, KEY.up, KEY.shiftTab, 'k'];
const UP_AND_DOWN = [KEY.up, KEY.down, KEY.tab, KEY.shiftTab];

export function stepsFor(key: string): 1 | -1 {
  return BACKWARDS.includes(key) ? -1 : 1;
}

/** Gives the keys that turn to the next thing or the one before. Once there is text, j and k are letters. */
export function turningKeys({isTyping}: Answering): string[] {
  return [...UP_AND_DOWN, ...(isTyping ? [] : ['j', 'k'])];
}

/** At a table and on a board, ← and → pick the guess or move, and ↑ and ↓ change the game. */
export function gameKeys({send}: GameView, answering: Answering, picking: 'pick' | 'aim'): Binding[] {
  const {question, isTyping, moveBy, clear} = answering;
  const pick: Binding = {
    keys: [KEY.left, KEY.right],
    onPress: (key) => moveBy(stepsFor(key)),
    hint: {keys: '←→', does: picking},
  };
  const changeGame: Binding = {
    keys: turningKeys(answering),
    onPress(key) {
      clear();
      send({type: 'change-game', steps: stepsFor(key)});
    },
    hint: {keys: '↑↓', does: 'game'},
  };
  return [...(isTyping || question.choices.length < 2 ? [] : [pick]), changeGame];
}

/** Any arrow moves between Keep and Retry. The letter k is left alone, because it begins the word keep. */
export function missKeys({isTyping, moveBy}: Answering): Binding[] {
  // The Enter that played the round may still be down, and its first repeat looks just like a new press.
  const waitAndSee: Binding = {
    keys: (key, {mayBeHeld}) => key === KEY.enter && mayBeHeld,
    onPress: (key, keyboard) => keyboard.waitAndSee(key),
  };
  const pick: Binding = {
    keys: [...UP_AND_DOWN, ...(isTyping ? [] : [KEY.left, KEY.right])],
    onPress: () => moveBy(1),
    hint: {keys: '↑↓', does: 'pick'},
  };
  return [waitAndSee, pick];
}
