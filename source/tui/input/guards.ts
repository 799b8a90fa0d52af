import {movesOf} from '../../engine/games/moves.js';
import {readAnswer} from '../../engine/input/answers.js';
import type {Answer} from '../../engine/questions.js';
import type {State} from '../../engine/state.js';
import {isText, KEY} from '../../terminal/keys.js';
import type {Answering} from '../hooks/use-answer.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {GameView} from '../hooks/use-game.js';
import {textOf} from './draft.js';

// A guard ignores a key that would cost the player something that they never meant, and says why it was ignored.

function countsOnce({screen}: State): boolean {
  if (screen.kind === 'duel') return screen.duel.setup.to !== undefined;
  return ['board', 'card-result', 'duel-result', 'confirm'].includes(screen.kind);
}

/**
 * On a board and in a match, the repeats of a held key play nothing. Typed text is
 * not guarded, so that 11 can be guessed.
 */
export function heldKeyGuard({state, showMessage}: GameView, {isTyping}: Answering): Binding {
  const plays = (key: string): boolean =>
    key === KEY.enter || (state.screen.kind === 'duel' && !isTyping && /^\d$/.test(key));
  return {
    keys: (key, {isRepeat}) => isRepeat && countsOnce(state) && plays(key),
    onPress: () => showMessage({text: 'Let go of the key, then press it again.', tone: 'quiet'}),
  };
}

/**
 * A player may still be throwing when a match ends. For a moment Enter is ignored, so that it neither leaves the
 * result nor takes `r` for Rematch.
 */
export function freshResultGuard(
  {isResultFresh, showMessage}: GameView,
  {reading, clear}: Answering,
): Binding {
  return {
    keys: (key) => isResultFresh && key === KEY.enter && reading.kind !== 'command',
    onPress() {
      clear();
      showMessage({text: 'The game has ended. Press Enter again to choose.', tone: 'quiet'});
    },
  };
}

/**
 * Keeps a character that begins no answer out of the field. Once there, it would make the next digit count as text
 * and not as a throw. This is easy to do on an AZERTY keyboard, which has `&` where others have 1.
 */
export function strayCharacterGuard(
  {state: {screen}, showMessage}: GameView,
  {draft, question, keepOut}: Answering,
): Binding {
  const canBegin = (text: string): boolean =>
    ['choice', 'command', 'ambiguous'].includes(readAnswer<Answer>(text.trim().charAt(0), question).kind);
  const count = screen.kind === 'duel' && movesOf(screen.duel.setup.rules).length;
  const friendKeys = screen.kind === 'duel' && screen.duel.setup.friend ? ` or ${count === 3 ? 8 : 6}-0` : '';
  return {
    keys: (key) => 'duel' in screen && textOf(draft) === '' && isText(key) && !canBegin(key),
    onPress(key) {
      keepOut(key);
      showMessage({
        text: count
          ? `Throw with 1-${count}${friendKeys}, with Shift if your keyboard needs it.`
          : 'The match has ended. Choose with ←→ and Enter.',
        tone: 'quiet',
      });
    },
  };
}
