import {sha256Hex} from '../chance/random.js';
import type {DuelChoices} from '../destinations.js';
import {type Duel, FIRST_TO, openDuel, type Setup, takeMove, throwsIn, winnerOf} from '../duels/duel.js';
import {newMind} from '../duels/mind.js';
import {type DrawKey, friendOpponent, type Opponent, regularOpponent} from '../duels/opponents.js';
import {duelEnding} from '../endings.js';
import type {Move, Seat} from '../games/moves.js';
import {currentDuel, firstStranger, practiceStranger} from '../history/attempts.js';
import {type Facts, historyOf} from '../history/history.js';
import {isSamePlayer} from '../input/names.js';
import type {State} from '../state.js';
import {announce, countDraw, goTo, refuse} from './common.js';
import {askName} from './player-steps.js';

/** Goes as far as the choices say, and asks for whatever they leave open. */
export function arrangeDuel(state: State, facts: Facts, choices: DuelChoices): State {
  const {rules, opponent, friend, to} = choices;
  if (!rules) return goTo(state, {kind: 'duel-rules', choices});
  if (!opponent) return goTo(state, {kind: 'opponent', choices});
  if (opponent !== 'friend') return startDuel(state, facts, {rules, opponent, to});
  if (friend && !isSamePlayer(friend, state.name))
    return startDuel(state, facts, {rules, opponent, friend, to: to ?? FIRST_TO.friend});
  return askName(friend ? refuse(state, {kind: 'same-name'}) : state, facts, {kind: 'friend', choices});
}

export function startDuel(state: State, facts: Facts, setup: Setup): State {
  const {rules, opponent} = setup;
  const seat = (rival: Opponent): State =>
    begin(state, openDuel(matchId(state), setup, rival, keyOf(state, 'duel')));
  switch (opponent) {
    case 'stranger':
      return meetStranger(state, facts, facts.today);
    case 'mind-reader':
      return seat({
        kind: 'mind-reader',
        mind: newMind(rules, historyOf(facts.history, state.name).memories[rules]),
      });
    case 'random':
      return seat({kind: 'random'});
    case 'friend':
      return seat(friendOpponent(rules));
    default:
      return seat(regularOpponent(opponent, rules, keyOf(state, 'match')));
  }
}

export function meetStranger(state: State, facts: Facts, code: string, wantsPractice = false): State {
  const duel = (wantsPractice ? practiceStranger : firstStranger)(facts, state.name, code, matchId(state));
  if (!winnerOf(duel)) return begin(state, duel);
  return announce(goTo(state, duelEnding(facts, state.name, duel)), {type: 'reopened'});
}

function keyOf({seed, drawn}: State, kind: 'duel' | 'match'): DrawKey {
  return {seed, index: drawn[kind] ?? 0};
}

function matchId({seed, drawn}: State): string {
  return sha256Hex(`match ${drawn.match ?? 0} ${seed}`).slice(0, 10);
}

function begin(state: State, duel: Duel): State {
  return announce(goTo(countDraw(state, 'match'), {kind: 'duel', duel}), {type: 'duel-opened', duel});
}

export function playMove(state: State, facts: Facts, inHand: Duel, seat: Seat, move: Move): State {
  const before = currentDuel(facts, state.name, inHand);
  const counted = countDraw(state, 'duel');
  const duel = takeMove(before, seat, move, keyOf(counted, 'duel'));
  const thrown = duel.throws.at(-1);
  if (!thrown || throwsIn(duel.tally) === throwsIn(before.tally)) return goTo(state, {kind: 'duel', duel});

  const isOvertaken = before.stranger?.attempt !== inHand.stranger?.attempt;
  const played = announce(isOvertaken ? announce(counted, {type: 'overtaken'}) : counted, {
    type: 'thrown',
    duel,
    thrown,
  });
  if (!winnerOf(duel)) return goTo(played, {kind: 'duel', duel});
  return announce(goTo(played, duelEnding(facts, state.name, duel)), {type: 'finished'});
}
