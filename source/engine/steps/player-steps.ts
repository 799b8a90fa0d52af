import {betterCard, type CardSummary} from '../board/review.js';
import type {NameRequest} from '../destinations.js';
import {DEFAULT_NAME, isSamePlayer, readName} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import type {PlayerCommand} from '../input/player-commands.js';
import {sum} from '../lists.js';
import type {NameChange} from '../records/entry.js';
import {type Facts, namesIn} from '../records/history.js';
import {newPlayer, type Player, type State} from '../state.js';
import {announce, goTo, refuse} from './common.js';
import {dealRoomCard} from './round-steps.js';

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

/** Lists this session's players, with the current one last. */
function playersIn({others, name, total, card, bestOfVisit, shared}: State): Player[] {
  return [...others, {name, total, card, bestOfVisit, shared}];
}

/** Makes another player the current one. Each player keeps their own total and card for the session. */
export function handOver(state: State, name: string): State {
  const everyone = playersIn(state);
  const next = everyone.find((player) => isSamePlayer(player.name, name));
  const others = everyone.filter((player) => player !== next);
  return next ? {...state, ...next, others} : seatNewPlayer({...state, others}, name);
}

function seatNewPlayer(state: State, name: string): State {
  return dealRoomCard({...state, ...newPlayer(name, state.card)});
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

export function obeyPlayerCommand(state: State, facts: Facts, {kind, name, to}: PlayerCommand): State {
  if (name === '') return refuse(state, {kind: 'which-player'});
  if (!facts.history.players.has(fold(name))) return refuse(state, {kind: 'no-player', name});
  if (kind === 'remove') return proposeChange(state, facts, {kind, name});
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
        card: player.card,
        bestOfVisit: changed
          .flatMap(({bestOfVisit}) => bestOfVisit ?? [])
          .reduce<CardSummary | undefined>(betterCard, undefined),
        shared: changed.flatMap(({shared}) => shared),
      },
    ];
  });
}

function withPlayers(state: State, players: readonly Player[]): State {
  const [current, others] = [players.at(-1), players.slice(0, -1)];
  return current ? {...state, ...current, others} : seatNewPlayer({...state, others}, DEFAULT_NAME);
}

function askWhoPlays(state: State, facts: Facts, players: readonly Player[]): State {
  return askName(withPlayers(state, players), facts, {kind: players.length > 0 ? 'next' : 'first'});
}

/** Applies the change to this session's players. The history changes when the session saves the event. */
export function changeName(state: State, facts: Facts, change: NameChange): State {
  return askWhoPlays(announce(state, {type: 'name-changed', change}), facts, playersAfter(state, change));
}

/** Follows a rename or removal that was made in another window, if it touches anyone who is playing in this one. */
export function followChange(state: State, facts: Facts, change: NameChange): State {
  const {screen} = state;
  const isChanged = (name: string | undefined): boolean =>
    name !== undefined && isSamePlayer(name, change.name);
  const playing = screen.kind === 'page' ? screen.from : screen;
  const friend = 'duel' in playing ? playing.duel.setup.friend : undefined;
  const isGreeted = screen.kind !== 'name' || screen.request.kind !== 'first';
  if (!isGreeted || ![friend, ...playersIn(state).map(({name}) => name)].some(isChanged)) return state;

  const told = announce(state, {type: 'name-changed-elsewhere', change});
  const players = playersAfter(state, change);
  const atMenu: State = {...told, screen: {kind: 'menu'}, destination: {kind: 'menu'}};
  if (change.kind === 'remove' && isChanged(state.name)) return askWhoPlays(atMenu, facts, players);
  const followed = withPlayers(told, players);
  if (!('duel' in playing) || friend === undefined) return followed;

  // A match between friends cannot go on if one was removed, or if the two are now the same player.
  const friendNow = isChanged(friend) ? change.kind === 'rename' && change.to : friend;
  if (!friendNow || isSamePlayer(friendNow, followed.name)) return withPlayers(atMenu, players);
  const renamed = {...playing, duel: {...playing.duel, setup: {...playing.duel.setup, friend: friendNow}}};
  return goTo(followed, screen.kind === 'page' ? {...screen, from: renamed} : renamed);
}
