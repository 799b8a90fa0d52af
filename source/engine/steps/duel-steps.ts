import type {DuelChoices} from '../destinations.js';
import {
  type Duel,
  type DuelRules,
  FIRST_TO,
  openDuel,
  type Setup,
  takeMove,
  toggleCall,
  winnerOf,
} from '../duels/duel.js';
import {type DrawKey, matchId, newOpponent} from '../duels/opponents.js';
import {throwsIn} from '../duels/progress.js';
import {traitsOf} from '../duels/roster.js';
import type {Facts} from '../facts.js';
import type {Move, Seat} from '../games/moves.js';
import {dateMeantBy} from '../input/codes.js';
import {isSamePlayer} from '../input/names.js';
import {historyOf} from '../records/history.js';
import {currentDuel, firstStranger, practiceStranger} from '../records/stranger-attempts.js';
import {duelResult} from '../results.js';
import type {State} from '../state.js';
import {rungSummaries} from '../stats/ladder.js';
import {announce, countDraw, goTo, refuse} from './common.js';
import {askName} from './player-steps.js';

/** Starts the duel if everything about it has been chosen, and otherwise asks for the next thing that is missing. */
export function arrangeDuel(state: State, facts: Facts, choices: DuelChoices): State {
  const {rules, opponent, friend, to} = choices;
  if (!rules) return goTo(state, {kind: 'duel-rules', choices});
  if (!opponent) return goTo(state, {kind: 'opponent', choices});
  if (!traitsOf(opponent).isPerson) return startDuel(state, facts, {rules, opponent, to});
  if (friend && !isSamePlayer(friend, state.name))
    return startDuel(state, facts, {rules, opponent, friend, to: to ?? FIRST_TO.friend});
  return askName(friend ? refuse(state, {kind: 'same-name'}) : state, facts, {kind: 'friend', choices});
}

export function startDuel(state: State, facts: Facts, setup: Setup): State {
  if (traitsOf(setup.opponent).isDisguised) return meetStranger(state, facts, facts.today);
  const id = nextMatchId(state);
  const opponent = newOpponent(id, setup, historyOf(facts.history, state.name).memories[setup.rules]);
  return begin(state, openDuel(id, setup, opponent, keyOf(state)));
}

export function meetStranger(state: State, facts: Facts, code: string, wantsPractice = false): State {
  const [meant, id] = [dateMeantBy(code, facts.today), nextMatchId(state)];
  const duel = wantsPractice
    ? practiceStranger(facts, meant, id)
    : firstStranger(facts, state.name, meant, id);
  if (!winnerOf(duel)) return begin(state, duel);
  return announce(goTo(state, duelResult(facts, state.name, duel)), {type: 'reopened'});
}

function keyOf({seed, drawn}: State): DrawKey {
  return {seed, index: drawn.duel ?? 0};
}

function nextMatchId({matchSeed, drawn}: State): string {
  return matchId({seed: matchSeed, index: drawn.match ?? 0});
}

function begin(state: State, duel: Duel): State {
  return announce(goTo(countDraw(state, 'match'), {kind: 'duel', duel}), {type: 'duel-opened', duel});
}

export function call(state: State): State {
  const {screen} = state;
  if (screen.kind !== 'duel') return state;
  if (!screen.duel.opponent.plan) return refuse(state, {kind: 'no-tell'});
  if (screen.duel.call.kind === 'under-way') return refuse(state, {kind: 'call-under-way'});
  const duel = toggleCall(screen.duel);
  return announce(goTo(state, {kind: 'duel', duel}), {type: 'called', duel});
}

export function playMove(state: State, facts: Facts, onScreen: Duel, seat: Seat, move: Move): State {
  const before = currentDuel(facts, state.name, onScreen);
  const counted = countDraw(state, 'duel');
  const duel = takeMove(before, seat, move, keyOf(counted));
  const thrown = duel.throws.at(-1);
  if (!thrown || throwsIn(duel.tally) === throwsIn(before.tally)) return goTo(state, {kind: 'duel', duel});

  const isOvertaken = before.stranger?.isPractice !== onScreen.stranger?.isPractice;
  const played = announce(isOvertaken ? announce(counted, {type: 'overtaken'}) : counted, {
    type: 'thrown',
    duel,
    thrown,
  });
  if (!winnerOf(duel)) return goTo(played, {kind: 'duel', duel});
  const result = duelResult(facts, state.name, duel);
  return announce(goTo(played, result), {type: 'finished', result});
}

export function showLadder(state: State, {history}: Facts, rules: DuelRules): State {
  return goTo(state, {
    kind: 'ladder',
    rules,
    rungs: rungSummaries(historyOf(history, state.name), rules),
  });
}
