import {isFinished} from '../../engine/board/card.js';
import {isLostOnLeaving} from '../../engine/duels/duel.js';
import {isSecret, type Question} from '../../engine/questions.js';
import {endsInDossier, isAboutPlayers, type State} from '../../engine/state.js';
import {KEY} from '../../terminal/keys.js';
import type {Answering} from '../hooks/use-answer.js';
import {isList} from '../hooks/use-answer.js';
import {type Binding, escapeTo, QUIT, QUIT_QUIETLY, rulesKey, toWidget} from '../hooks/use-bindings.js';
import type {GameView} from '../hooks/use-game.js';
import {editingKeys, textOf} from './draft.js';
import {freshResultGuard, heldKeyGuard, strayCharacterGuard} from './guards.js';

const ENTER_DOES: Partial<Record<Question['kind'], string>> = {
  guess: 'roll',
  move: 'throw',
  flip: 'flip',
  ladder: 'play',
  'board-list': 'open',
};

const AIMING_KEYS = [KEY.left, KEY.right, KEY.up, KEY.down, KEY.tab, KEY.shiftTab];

/**
 * Every question takes the same keys: arrows and Enter, or typing and Enter. The screen's `own` keys come before
 * those.
 */
export function questionKeys(game: GameView, answering: Answering, own: readonly Binding[]): Binding[] {
  const {reveal, isResultFresh, skip, send, showMessage} = game;
  const {question, isTyping} = answering;
  const finish: Binding['onPress'] = (key, keyboard) => {
    skip();
    // An arrow that was meant for the next turn must not hurry past a card's last round.
    const isLastRound = reveal?.move && isFinished(reveal.move.card) && reveal.framesToSettle > 0;
    const onlyFinishing: readonly string[] = [KEY.enter, ' ', ...(isLastRound ? AIMING_KEYS : [])];
    if (!onlyFinishing.includes(key)) keyboard.putBack(key);
  };
  const enter = {keys: 'Enter', does: reveal ? 'skip' : (ENTER_DOES[question.kind] ?? 'choose')};
  const bindings: Binding[] = [
    heldKeyGuard(game, answering),
    ...(reveal ? [{keys: () => true, onPress: finish}] : []),
    freshResultGuard(game, answering),
    ...own,
    ...(['table', 'board', 'board-list'].includes(game.state.screen.kind) ? [] : arrowKeys(answering)),
    {keys: [KEY.enter], onPress: toWidget, hint: isSecret(question) || isResultFresh ? undefined : enter},
    ...(isTyping ? [] : [rulesKey(() => send({type: 'rules'}))]),
    ...exitKeys(game, answering),
    strayCharacterGuard(game, answering),
    ...editingKeys(answering.draft, answering.setDraft),
  ];
  // A message about a key lasts until the next key.
  return bindings.map((binding) => ({
    ...binding,
    onPress(key, keyboard) {
      showMessage(undefined);
      binding.onPress(key, keyboard);
    },
  }));
}

function warningOnLeaving({screen}: State): string | undefined {
  if (screen.kind === 'duel' && isLostOnLeaving(screen.duel)) return 'Esc again gives this match up.';
  return screen.kind === 'board' && screen.card.attempt.isPractice && screen.card.turns.length > 0
    ? 'Esc again gives this practice up.'
    : undefined;
}

function whereEscapeLeads({screen, isFromList}: State): string {
  if (endsInDossier(screen)) return 'end';
  return isAboutPlayers(screen) || ('card' in screen && isFromList) ? 'back' : 'menu';
}

/** Esc clears the field, or else goes back. If going back would throw a match away, Esc must be pressed twice. */
export function exitKeys(
  {state, keyMessage, showMessage}: GameView,
  {draft, isTyping, clear, leave}: Answering,
): Binding[] {
  const {screen} = state;
  if (isTyping) return [QUIT_QUIETLY, escapeTo('clear', clear)];
  if (screen.kind === 'menu' || (screen.kind === 'name' && screen.request.kind === 'first')) return [QUIT];
  const warning = warningOnLeaving(state);
  function onEscape(): void {
    clear();
    // The player cannot see hidden typing disappear, so they are told that it has been cleared.
    if (textOf(draft) !== '') showMessage({text: 'Cleared.', tone: 'quiet'});
    else if (warning && keyMessage?.text !== warning) showMessage({text: warning, tone: 'bad'});
    else leave();
  }
  return [QUIT_QUIETLY, escapeTo(whereEscapeLeads(state), onEscape)];
}

/** Once there is text, j and k are letters, and ← and → belong to the caret. */
function arrowKeys({question, isTyping, moveBy}: Answering): Binding[] {
  if (question.choices.length < 2 || isSecret(question)) return [];
  const isVertical = isList(question);
  const back: string[] = [KEY.up, ...(isTyping ? [] : ['k', ...(isVertical ? [] : [KEY.left])])];
  const forward = [KEY.down, ...(isTyping ? [] : ['j', ...(isVertical ? [] : [KEY.right])])];
  const onPress: Binding['onPress'] = (key, keyboard) => {
    if (isVertical) keyboard.passOn(back.includes(key) ? KEY.up : KEY.down);
    else moveBy(back.includes(key) ? -1 : 1);
  };
  const hint = {keys: isVertical || isTyping ? '↑↓' : '←→', does: 'pick'};
  return [{keys: [...back, ...forward], onPress, hint}];
}
