import type {Facts} from '../facts.js';
import {type Bet, type Game, gameOf, playRound, type Round} from '../games/games.js';
import {historyOf} from '../records/history.js';
import {roomRandom, type State} from '../state.js';
import {addToScore, announce, countDraw, goTo} from './common.js';

// At a table, one of the three games is played for points and nothing else.

/** Three games of luck soon pall, so after this many rounds a newcomer is shown the way to Boards. */
const ROUNDS_BEFORE_BOARDS = 4;

export function openTable(state: State, {history}: Facts, game: Game, round?: Round): State {
  const rounds = state.latest.filter(({kind}) => kind !== 'dock').length;
  const isNewToBoards = historyOf(history, state.name).boardNumbers.size === 0;
  return goTo(state, {
    kind: 'table',
    game,
    round,
    suggestsBoards: isNewToBoards && rounds >= ROUNDS_BEFORE_BOARDS,
  });
}

export function playAtTable(state: State, facts: Facts, bet: Bet): State {
  const game = gameOf(bet);
  const round = playRound(game, bet, roomRandom(state.seed, game, state.drawn[game]));
  const played = announce(addToScore(countDraw(state, game), round), {type: 'played', round});
  return openTable(played, facts, game, round);
}
