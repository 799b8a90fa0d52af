import {NUMBER_GUESS} from '../engine/games/number-guess.js';
import {readAnswer} from '../engine/input/answers.js';
import type {Answer} from '../engine/questions.js';
import type {Result} from '../engine/results.js';
import {type GameEvent, type PlayerAction, questionAt, type State} from '../engine/state.js';

// Where the full screen waits for Enter or Esc, line mode goes on by itself.

const answer = (text: string): PlayerAction => ({type: 'answer', text});

/** Gives nothing where the player has to be asked. `previous` is the action that led to this state. */
export function actionWithoutAsking(state: State, previous?: PlayerAction): PlayerAction | undefined {
  const {screen, card} = state;
  switch (screen.kind) {
    case 'stats':
    case 'page':
      return {type: 'back'};
    case 'menu':
      return card ? undefined : {type: 'list-games'};
    case 'table':
      if (hasEvent(state, 'card-opened')) return {type: 'list-games'};
      if (hasEvent(state, 'played') && previous?.type !== 'keep') return {type: 'back'};
      // Choosing a game keeps a waiting miss, so a script that knows only the three games still works.
      if (card?.miss) return {type: 'keep'};
      return screen.game === 'coin' ? answer('flip') : undefined;
    case 'card-result':
      // The game that was chosen after the last turn's miss is played on the room's next board.
      return previous?.type === 'keep' && !screen.card.attempt ? answer('next') : afterResult(state, screen);
    case 'duel-result':
      return afterResult(state, screen);
    default:
      return undefined;
  }
}

function afterResult(state: State, result: Result): PlayerAction | undefined {
  if (hasEvent(state, 'reopened')) return answer('practice');
  // A script that asked for one card or match is finished. If it went on to the menu, any spare lines would be docked.
  if (state.destination.kind !== 'menu') return {type: 'quit'};
  return result.kind === 'duel-result' && result.duel.setup.to ? undefined : {type: 'back'};
}

/** Number Guess was chosen after the last turn's miss on a card with a code, and is not going to be played. */
export function dropsGuess({screen}: State, previous?: PlayerAction): boolean {
  return (
    screen.kind === 'card-result' &&
    !!screen.card.attempt &&
    previous?.type === 'keep' &&
    screen.table?.game === 'dice'
  );
}

/** A script sends its guess even if the game was dropped, and at the menu that number would cost points. */
export function isSpareGuess(state: State, action: PlayerAction): boolean {
  return (
    action.type === 'answer' &&
    readAnswer<Answer>(action.text, questionAt(state)).kind === 'unknown' &&
    readAnswer(action.text, NUMBER_GUESS.question).kind === 'choice'
  );
}

function hasEvent({events}: State, wanted: GameEvent['type']): boolean {
  return events.some(({type}) => type === wanted);
}
