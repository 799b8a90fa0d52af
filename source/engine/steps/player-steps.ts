import type {NameRequest} from '../destinations.js';
import type {Facts} from '../facts.js';
import {DEFAULT_NAME, isSamePlayer, readName} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import type {PlayerCommand} from '../input/player-commands.js';
import {sum} from '../lists.js';
import {namesIn} from '../records/history.js';
import type {NameChange} from '../records/name-change.js';
import {newPlayer, type Player, type State} from '../state.js';
import {announce, goTo, menuFor, refuse} from './common.js';

export function askName(state: State, facts: Facts, request: NameRequest): State {
  const names = (request.kind === 'rename' ? [] : namesIn(facts.history, facts.now)).filter(
    (name) => request.kind !== 'friend' || !isSamePlayer(name, state.name),
  );
  const name = request.kind === 'first' ? (names[0] ?? DEFAULT_NAME) : state.name;
  return goTo({...state, name}, {kind: 'name', request, names});
}

export function greet(state: State, facts: Facts, name: string): State {
  return announce(
    {...state, name, screen: menuFor(facts, name)},
    {type: 'greeted', isReturning: facts.history.players.has(fold(name))},
  );
}

/** Lists this session's players, with the current one last. */
function playersIn({others, name, total, latest, shared}: State): Player[] {
  return [...others, {name, total, latest, shared}];
}

/** Makes another player the current one. Each player keeps their own total for the session. */
export function handOver(state: State, name: string): State {
  const everyone = playersIn(state);
  const next = everyone.find((player) => isSamePlayer(player.name, name));
  const others = everyone.filter((player) => player !== next);
  return {...state, ...(next ?? newPlayer(name)), others};
}

/** If the history cannot be read, this says so, because the missing player may well be in it. */
function refuseUnknown(state: State, {unreadable}: Facts, name: string): State {
  return unreadable
    ? announce(state, {type: 'warned', problem: unreadable})
    : refuse(state, {kind: 'no-player', name});
}

/** A plain rename is done at once. Joining two players, or removing one, is asked about first. */
export function proposeChange(state: State, facts: Facts, asked: NameChange): State {
  if (facts.unchangeable) return announce(state, {type: 'warned', problem: facts.unchangeable});
  const {players} = facts.history;
  const hiddenNames = (asked.kind === 'remove' && facts.hiddenNames) || [];
  const name =
    players.get(fold(asked.name))?.name ?? hiddenNames.find((each) => isSamePlayer(each, asked.name));
  if (!name) return refuseUnknown(state, facts, asked.name);
  const change = {...asked, name};
  if (change.kind === 'remove') return goTo(state, {kind: 'confirm', change});
  const other = isSamePlayer(change.name, change.to) ? undefined : players.get(fold(change.to));
  return other
    ? goTo(state, {kind: 'confirm', change: {...change, to: other.name}})
    : agreeToChange(state, facts, change);
}

export function obeyPlayerCommand(state: State, facts: Facts, {kind, name, to}: PlayerCommand): State {
  if (facts.unchangeable) return announce(state, {type: 'warned', problem: facts.unchangeable});
  if (name === '') return refuse(state, {kind: 'which-player'});
  if (kind === 'remove') return proposeChange(state, facts, {kind, name});
  if (!facts.history.players.has(fold(name))) return refuseUnknown(state, facts, name);
  const reading = readName(to ?? '');
  if (reading.kind === 'blank') return askName(state, facts, {kind, name});
  return reading.kind === 'name'
    ? proposeChange(state, facts, {kind, name, to: reading.name})
    : refuse(state, reading);
}

/** Lists this session's players as they are after the change, with the one who will be current last. */
function playersAfter(state: State, change: NameChange): Player[] {
  const names = change.kind === 'rename' ? [change.name, change.to] : [change.name];
  const isChanged = (player: Player): boolean => names.some((name) => isSamePlayer(name, player.name));
  const everyone = playersIn(state);
  const changed = everyone.filter(isChanged);
  return everyone.flatMap((player): Player[] => {
    if (!isChanged(player)) return [player];
    if (change.kind === 'remove' || player !== changed.at(-1)) return [];
    return [
      {
        name: change.to,
        total: sum(changed.map(({total}) => total)),
        latest: player.latest,
        shared: changed.flatMap(({shared}) => shared),
      },
    ];
  });
}

/** Asks the session to rewrite the history. This session's players change only if that succeeds. */
export function agreeToChange(state: State, facts: Facts, change: NameChange): State {
  return askName(announce(state, {type: 'change-agreed', change}), facts, {kind: 'next'});
}

/** Brings this session's players into line with the rewritten history. */
export function applyChange(state: State, facts: Facts, change: NameChange, kept: number): State {
  const players = playersAfter(state, change);
  const current = players.at(-1);
  const told = {
    ...announce(state, {type: 'name-changed', change, kept}),
    others: players.slice(0, -1),
  };
  return current
    ? askName({...told, ...current}, facts, {kind: 'next'})
    : askName({...told, ...newPlayer(DEFAULT_NAME)}, facts, {kind: 'first'});
}
