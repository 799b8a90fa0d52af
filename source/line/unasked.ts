import type {GameEvent, PlayerAction, State} from '../engine/state.js';

// Where the full screen waits for Enter or Esc, line mode goes on by itself.

const answer = (text: string): PlayerAction => ({type: 'answer', text});

/** Gives nothing where the player has to be asked. */
export function actionWithoutAsking({screen, events, destination}: State): PlayerAction | undefined {
  const has = (wanted: GameEvent['type']): boolean => events.some(({type}) => type === wanted);
  switch (screen.kind) {
    case 'stats':
    case 'page':
      return {type: 'back'};
    case 'table':
    case 'board':
      if (has('card-opened')) return {type: 'list-games'};
      if (screen.round) return {type: 'back'};
      return screen.game === 'coin' ? answer('flip') : undefined;
    case 'card-result':
    case 'duel-result':
      if (has('reopened')) return answer('practice');
      // A script that asked for one card or match is finished. If it went on to the menu, spare lines would be docked.
      if (destination.kind !== 'menu') return {type: 'quit'};
      return screen.kind === 'duel-result' && screen.duel.setup.to ? undefined : answer('menu');
    default:
      return undefined;
  }
}
