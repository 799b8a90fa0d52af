import type {Duel} from '../duels/duel.js';
import type {Facts} from '../facts.js';
import {historyOf} from '../records/history.js';
import {cardResult, duelResult, type Result} from '../results.js';
import type {State} from '../state.js';
import {bestOnRung} from '../stats/ladder.js';
import {reportOf} from '../stats/report.js';
import {boardList} from './card-steps.js';
import {goTo, menuFor} from './common.js';
import {showLadder} from './duel-steps.js';
import {askName} from './player-steps.js';

/** Updates whatever on the screen depends on the history or the date. */
export function refresh(before: State, facts: Facts): State {
  const state = {...before, today: facts.today};
  const {screen, name} = state;
  if (screen.kind === 'name') return askName(state, facts, screen.request);
  if (screen.kind === 'menu') return goTo(state, menuFor(facts, name));
  if (screen.kind === 'board-list') return goTo(state, boardList(facts, name, screen.code));
  if (screen.kind === 'card-result')
    return showResult(state, cardResult(facts, name, screen.card, screen.review));
  if (screen.kind === 'duel-result')
    return showResult(state, duelResult(facts, name, screen.duel, screen.house));
  if (screen.kind === 'duel') return showDuel(state, facts, screen.duel);
  if (screen.kind === 'ladder') return showLadder(state, facts, screen.rules);
  if (screen.kind === 'stats' && screen.report.today !== facts.today)
    return goTo(state, {kind: 'stats', report: reportOf(facts)});
  return state;
}

function showDuel(state: State, facts: Facts, duel: Duel): State {
  const {setup} = duel;
  const best = setup.ladder && bestOnRung(historyOf(facts.history, state.name), setup);
  return best ? goTo(state, {kind: 'duel', duel, best}) : state;
}

/**
 * A result replaces an earlier one that has the same key. Practice has a key of its own, so it never replaces
 * the attempt that counts. A result with no share text has no key.
 */
function shareKey(result: Result): string | undefined {
  if (result.kind === 'card-result') {
    const {attempt} = result.card;
    return result.isShareable ? `card ${attempt.isPractice} ${attempt.code}` : undefined;
  }
  const {stranger} = result.duel;
  return stranger && `stranger ${stranger.isPractice} ${stranger.code}`;
}

function showResult(state: State, result: Result): State {
  const key = shareKey(result);
  const shared = key ? [...state.shared.filter((other) => shareKey(other) !== key), result] : state.shared;
  return {...state, shared, screen: result};
}
