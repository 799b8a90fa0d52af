import type {Match} from './engine/duel.js';
import type {Deed} from './engine/entry.js';
import type {HistoryProblem, Lookup, LookupResult} from './engine/lookup.js';
import {REMEMBERED_ROUNDS} from './engine/mind.js';
import type {Hands} from './engine/moves.js';
import {DEFAULT_NAME, isSamePlayer} from './engine/names.js';
import {reduce} from './engine/reducer.js';
import {
  type Errand,
  type GameEvent,
  initialState,
  type PlayerAction,
  type Session,
  type State,
} from './engine/state.js';
import type {History} from './history/history.js';

export interface SessionOptions {
  readonly seed: string;
  readonly name?: string;
  readonly errand: Errand;
  readonly history: History;
  readonly now: () => Date;
}

/** Joins the pure reducer to the history and the clock. */
export function openSession({seed, name, errand, history, now}: SessionOptions): Session {
  const lastRun = history.lastRun();
  const {skipped} = lastRun;
  const warned = new Set<HistoryProblem['kind']>();
  let state = initialState(seed, lastRun.name ?? DEFAULT_NAME, errand);

  function send(action: PlayerAction): State {
    state = reduce(state, action);
    while (state.place.at === 'waiting') {
      state = reduce(state, {
        type: 'recall',
        result: recall(state.place.lookup, state.name, history, now()),
      });
    }
    const deeds = state.events.flatMap(deedsIn);
    for (const deed of deeds) history.append({name: state.name, ...deed}, now());
    if (deeds.length > 0) {
      if (skipped.damaged + skipped.newer > 0) warnOnce({kind: 'skipped', skipped});
      if (history.trouble) warnOnce(history.trouble);
    }
    return state;
  }

  function warnOnce(trouble: HistoryProblem): void {
    if (!warned.has(trouble.kind)) state = reduce(state, {type: 'warn', trouble});
    warned.add(trouble.kind);
  }

  if (name !== undefined) send({type: 'answer', text: name});
  return {
    get state(): State {
      return state;
    },
    send,
  };
}

function deedsIn(event: GameEvent): Deed[] {
  switch (event.type) {
    case 'greeted':
      return [{kind: 'visit'}];
    case 'played':
      return [{...event.round, card: event.mark}];
    case 'docked':
      return [event.docking];
    case 'thrown':
      return [event.thrown.round];
    default:
      return [];
  }
}

function recall(lookup: Lookup, name: string, history: History, now: Date): LookupResult {
  switch (lookup.about) {
    case 'player':
      return {about: 'player', isReturning: history.hasVisited(name)};
    case 'card': {
      const code = lookup.code ?? localDate(now);
      const entries = [...history.search(code)].filter(
        (entry) => 'card' in entry && entry.card?.code === code,
      );
      return {
        about: 'card',
        code,
        today: localDate(now),
        isSaved: history.isSaving,
        entries: entries.reverse(),
      };
    }
    case 'duels':
      return {...lookup, memories: recentDuelRounds(history, name, lookup.match)};
    case 'stats':
      return {about: 'stats', report: history.report(localDate(now))};
  }
}

function recentDuelRounds(history: History, name: string, {rules}: Match): Hands[] {
  const rounds: Hands[] = [];
  for (const entry of history.search(rules)) {
    if (entry.kind === 'duel' && entry.rules === rules && isSamePlayer(entry.name, name)) rounds.push(entry);
    if (rounds.length === REMEMBERED_ROUNDS) break;
  }
  return rounds.reverse();
}

export function localDate(now: Date): string {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}
