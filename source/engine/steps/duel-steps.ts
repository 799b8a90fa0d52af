import {sha256Hex} from '../chance/random.js';
import {
  type Duel,
  type DuelRules,
  FIRST_TO,
  ladderSetup,
  openDuel,
  type Rung,
  type Setup,
  takeMove,
  throwsIn,
  winnerOf,
} from '../duels/duel.js';
import {newMind} from '../duels/mind.js';
import {type DrawKey, friendOpponent, type Opponent, regularOpponent} from '../duels/opponents.js';
import {isMemory, matchResults} from '../duels/saved-matches.js';
import {firstStranger, practiceStranger, reconcileStranger} from '../duels/stranger.js';
import type {Facts} from '../entry.js';
import type {Move, Seat} from '../games/moves.js';
import {isSamePlayer} from '../input/names.js';
import type {DuelChoices} from '../queries.js';
import type {State} from '../state.js';
import {announce, countDraw, goTo, refuse, showEnding, waitFor} from './common.js';

/** Goes as far as the choices say, and asks for whatever they leave open. */
export function arrangeDuel(state: State, choices: DuelChoices): State {
  const {rules, opponent, friend, to} = choices;
  if (!rules) return goTo(state, {kind: 'duel-rules', choices});
  if (!opponent) return goTo(state, {kind: 'opponent', choices});
  if (opponent !== 'friend') return startDuel(state, {rules, opponent, to});
  if (friend && !isSamePlayer(friend, state.name))
    return startDuel(state, {rules, opponent, friend, to: to ?? FIRST_TO.friend});
  return waitFor(friend ? refuse(state, {kind: 'same-name'}) : state, {
    kind: 'names',
    request: {kind: 'friend', choices},
  });
}

export function challenge(state: State, rules: DuelRules, opponent: Rung | 'stranger'): State {
  return startDuel(state, ladderSetup(rules, opponent));
}

export function startDuel(state: State, setup: Setup): State {
  const {rules, opponent} = setup;
  switch (opponent) {
    case 'stranger':
      return waitFor(state, {kind: 'stranger'});
    case 'mind-reader':
      return waitFor(state, {kind: 'memories', setup});
    case 'random':
      return seat(state, setup, {kind: 'random'});
    case 'friend':
      return seat(state, setup, friendOpponent(rules));
    default:
      return seat(state, setup, regularOpponent(opponent, rules, keyOf(state, 'match')));
  }
}

export function seatMindReader(state: State, {entries}: Facts, setup: Setup): State {
  const memories = entries.filter((entry) => isMemory(entry, state.name, setup.rules));
  return seat(state, setup, {kind: 'mind-reader', mind: newMind(setup.rules, memories)});
}

export function seatStranger(state: State, facts: Facts, practiceOf: string | undefined): State {
  const duel = practiceOf
    ? practiceStranger({...facts, today: practiceOf}, state.name, matchId(state))
    : firstStranger(facts, state.name, matchId(state));
  if (winnerOf(duel))
    return showEnding(state, {kind: 'duel-over', duel, results: matchResults(facts.entries)}, 'reopened');
  return begin(state, duel);
}

function keyOf({seed, drawn}: State, kind: 'duel' | 'match'): DrawKey {
  return {seed, index: drawn[kind] ?? 0};
}

function matchId({seed, drawn}: State): string {
  return sha256Hex(`match ${drawn.match ?? 0} ${seed}`).slice(0, 10);
}

function seat(state: State, setup: Setup, opponent: Opponent): State {
  return begin(state, openDuel(matchId(state), setup, opponent, keyOf(state, 'duel')));
}

function begin(state: State, duel: Duel): State {
  const day = duel.setup.ladder ? undefined : state.day;
  return announce(
    {...countDraw(state, 'match'), day, screen: {kind: 'duel', duel}},
    {type: 'duel-opened', duel},
  );
}

/** A throw that counts waits to hear whether another window has played it. */
export function offerMove(state: State, duel: Duel, seat: Seat, move: Move): State {
  return duel.stranger?.attempt === 1
    ? waitFor(state, {kind: 'stranger-throw', duel, move})
    : playMove(state, duel, seat, move);
}

export function confirmMove(state: State, facts: Facts, held: Duel, move: Move): State {
  const duel = reconcileStranger(held, facts, state.name);
  return playMove(
    duel.stranger?.attempt === 1 ? state : announce(state, {type: 'overtaken'}),
    duel,
    'player',
    move,
  );
}

function playMove(state: State, before: Duel, seat: Seat, move: Move): State {
  const counted = countDraw(state, 'duel');
  const duel = takeMove(before, seat, move, keyOf(counted, 'duel'));
  const thrown = duel.throws.at(-1);
  if (!thrown || throwsIn(duel.tally) === throwsIn(before.tally)) return goTo(state, {kind: 'duel', duel});
  const played = announce(counted, {type: 'thrown', duel, thrown});
  return winnerOf(duel) ? waitFor(played, {kind: 'match-result', duel}) : goTo(played, {kind: 'duel', duel});
}

export function finishMatch(state: State, facts: Facts, duel: Duel): State {
  const results = matchResults(facts.entries);
  return showEnding(
    state,
    {kind: 'duel-over', duel: reconcileStranger(duel, facts, state.name), results},
    'finished',
  );
}
