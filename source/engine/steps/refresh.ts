import {isPractice} from '../games/card.js';
import {withTodaysDate} from '../records/attempts.js';
import type {Facts} from '../records/history.js';
import {cardResult, duelResult, type Result} from '../results.js';
import type {State} from '../state.js';
import {dayOf} from '../stats/day.js';
import {reportOf} from '../stats/report.js';
import {goTo} from './common.js';
import {showLadder} from './duel-steps.js';
import {askName} from './player-steps.js';

/** Updates whatever on the screen depends on the history or the date. */
export function refresh(before: State, facts: Facts): State {
  const state = {...before, today: facts.today};
  const {screen, name} = state;
  if (screen.kind === 'name') return askName(state, facts, screen.request);
  if (screen.kind === 'menu') return goTo(state, {kind: 'menu', day: dayOf(facts, name)});
  if (screen.kind === 'card-result') return showResult(state, cardResult(facts, name, screen.card));
  if (screen.kind === 'duel-result')
    return showResult(state, duelResult(facts, name, screen.duel, screen.house));
  if (screen.kind === 'duel' && screen.duel.stranger)
    return goTo(state, {kind: 'duel', duel: withTodaysDate(screen.duel, facts.today)});
  if (screen.kind === 'ladder') return showLadder(state, facts, screen.rules);
  if (screen.kind === 'stats' && screen.report.today !== facts.today)
    return goTo(state, {kind: 'stats', report: reportOf(facts)});
  return state;
}

/**
 * A result replaces an earlier one that has the same key. Practice has a key of its own, so it never replaces
 * the attempt that counts. Only cards and Strangers have a key.
 */
function shareKey(result: Result): string | undefined {
  if (result.kind === 'card-result') return `card ${isPractice(result.card)} ${result.card.code}`;
  const {stranger} = result.duel;
  return stranger && `stranger ${isPractice(stranger)} ${stranger.code}`;
}

function showResult(state: State, result: Result): State {
  const key = shareKey(result);
  const shared = key ? [...state.shared.filter((other) => shareKey(other) !== key), result] : state.shared;
  return {...state, shared, screen: result};
}
