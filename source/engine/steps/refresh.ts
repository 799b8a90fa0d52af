import {isPractice} from '../games/card.js';
import type {Facts} from '../records/history.js';
import {cardEnding, duelEnding, type Ending} from '../results.js';
import type {State} from '../state.js';
import {dayOf} from '../stats/day.js';
import {goTo} from './common.js';
import {askName} from './player-steps.js';

/** Brings what the screen says of the history and the date up to date. */
export function refresh(state: State, facts: Facts): State {
  const {screen, name} = state;
  if (screen.kind === 'name') return askName(state, facts, screen.request);
  if (screen.kind === 'menu') return goTo(state, {kind: 'menu', day: dayOf(facts, name)});
  if (screen.kind === 'card-over') return showEnding(state, cardEnding(facts, name, screen.card));
  if (screen.kind === 'duel-over') return showEnding(state, duelEnding(facts, name, screen.duel));
  return state;
}

/** Practice never displaces the attempt that counts. Only cards and Strangers have anything to share. */
function shareKey(ending: Ending): string | undefined {
  if (ending.kind === 'card-over') return `card ${isPractice(ending.card)} ${ending.card.code}`;
  const {stranger} = ending.duel;
  return stranger && `stranger ${isPractice(stranger)} ${stranger.code}`;
}

function showEnding(state: State, ending: Ending): State {
  const key = shareKey(ending);
  const shared = key ? [...state.shared.filter((other) => shareKey(other) !== key), ending] : state.shared;
  return {...state, shared, screen: ending};
}
