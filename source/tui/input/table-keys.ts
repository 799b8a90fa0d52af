import {KEY} from '../../terminal/keys.js';
import type {Answering} from '../hooks/use-answer.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {GameView} from '../hooks/use-game.js';

/** At a table, ← and → move the aim, and ↑ and ↓ change the game, so that every bet can be compared on the board. */
export function tableKeys({send}: GameView, {question, isTyping, moveBy, clear}: Answering): Binding[] {
  const isMiss = question.kind === 'miss';
  // At a miss, k begins the word keep.
  const letters = isTyping || isMiss ? [] : ['j', 'k'];
  const backwards: string[] = [KEY.left, KEY.up, KEY.shiftTab, 'k'];
  const stepsFor = (key: string): 1 | -1 => (backwards.includes(key) ? -1 : 1);
  const moveAim: Binding = {
    keys: [KEY.left, KEY.right],
    onPress: (key) => moveBy(stepsFor(key)),
    hint: {keys: '←→', does: isMiss ? 'pick' : 'aim'},
  };
  const changeTable: Binding = {
    keys: [KEY.up, KEY.down, KEY.tab, KEY.shiftTab, ...letters],
    onPress(key) {
      clear();
      send({type: 'change-table', steps: stepsFor(key)});
    },
    hint: isMiss ? undefined : {keys: '↑↓', does: 'game'},
  };
  // The Enter that played the round may still be down, and its first repeat looks just like a new press.
  const waitAndSee: Binding = {
    keys: (key, {mayBeHeld}) => isMiss && key === KEY.enter && mayBeHeld,
    onPress: (key, keyboard) => keyboard.waitAndSee(key),
  };
  return [waitAndSee, ...(isTyping || question.choices.length < 2 ? [] : [moveAim]), changeTable];
}
