import type {NameRequest} from '../destinations.js';
import {DEFAULT_NAME, isSamePlayer} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import type {NameChange} from '../records/entry.js';
import {type Facts, namesIn} from '../records/history.js';
import {joinScores} from '../score.js';
import {newPlayer, type Player, type State} from '../state.js';
import {announce, goTo, refuse} from './common.js';

export function askName(state: State, facts: Facts, request: NameRequest): State {
  const names = (request.kind === 'rename' ? [] : namesIn(facts)).filter(
    (name) => request.kind !== 'friend' || !isSamePlayer(name, state.name),
  );
  const name = request.kind === 'first' ? (names[0] ?? DEFAULT_NAME) : state.name;
  return goTo({...state, name}, {kind: 'name', request, names});
}

export function greet(state: State, {history}: Facts, name: string): State {
  return announce(
    {...state, name, screen: {kind: 'menu'}},
    {type: 'greeted', isReturning: history.players.has(fold(name))},
  );
}

/** Lists this session's players. The one who has the keyboard comes last. */
function playersIn({others, name, score, shared}: State): Player[] {
  return [...others, {name, score, shared}];
}

/** Gives the keyboard to another player. Each player keeps their own score for the session. */
export function handOver(state: State, name: string): State {
  const everyone = playersIn(state);
  const next = everyone.find((player) => isSamePlayer(player.name, name)) ?? newPlayer(name);
  return {...state, ...next, others: everyone.filter((player) => player !== next)};
}

/** A plain rename is done at once. Joining two players, or removing one, is asked about first. */
export function proposeChange(state: State, facts: Facts, change: NameChange): State {
  const {players} = facts.history;
  if (!players.has(fold(change.name))) return refuse(state, {kind: 'no-player', name: change.name});
  if (change.kind === 'remove') return goTo(state, {kind: 'confirm', change});
  const other = isSamePlayer(change.name, change.to) ? undefined : players.get(fold(change.to));
  return other
    ? goTo(state, {kind: 'confirm', change: {...change, to: other.name}})
    : changeName(state, facts, change);
}

/** Applies the change to this session's players. The history changes when the session saves the event. */
export function changeName(state: State, facts: Facts, change: NameChange): State {
  const names = change.kind === 'rename' ? [change.name, change.to] : [change.name];
  const isChanged = (player: Player): boolean => names.some((name) => isSamePlayer(name, player.name));
  const everyone = playersIn(state);
  const changed = everyone.filter(isChanged);
  const after = everyone.flatMap((player): Player[] => {
    if (!isChanged(player)) return [player];
    if (change.kind === 'remove' || player !== changed.at(-1)) return [];
    return [
      {
        name: change.to,
        score: changed.map(({score}) => score).reduce(joinScores),
        shared: changed.flatMap(({shared}) => shared),
      },
    ];
  });
  const current = after.pop();
  const next = {...state, ...(current ?? newPlayer(DEFAULT_NAME)), others: after};
  return askName(announce(next, {type: 'name-changed', change}), facts, {kind: current ? 'next' : 'first'});
}
