import type {Match} from './engine/duel.js';
import type {Deed} from './engine/entry.js';
import type {HistoryProblem, Lookup, LookupResult} from './engine/lookup.js';
import {REMEMBERED_ROUNDS} from './engine/mind.js';
import type {Hands} from './engine/moves.js';
import {DEFAULT_NAME, isSamePlayer} from './engine/names.js';
import {tidy} from './engine/plain-text.js';
import {reduce} from './engine/reducer.js';
import {
  type Errand,
  type GameEvent,
  initialState,
  type PlayerAction,
  type Session,
  type State,
} from './engine/state.js';
import {patternFor} from './history/format.js';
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
  const skipped = history.freshDamage();
  const warned = new Set<HistoryProblem['kind']>();
  let state = initialState(seed, (!tidy(name ?? '') && history.lastPlayer()) || DEFAULT_NAME, errand);
  let time = 0;

  /** Saves what came of each step before the next, so that a lookup sees it, or sees that saving failed. */
  function send(action: PlayerAction): State {
    state = reduce(state, action);
    let saved = save(state.events);
    while (state.place.at === 'waiting') {
      const before = state.events.length;
      state = reduce(state, {type: 'recall', result: recall(state.place.lookup, state.name, history, now())});
      saved += save(state.events.slice(before));
    }
    if (saved > 0) {
      if (skipped.damaged + skipped.newer > 0) warnOnce({kind: 'skipped', skipped});
      if (history.trouble) warnOnce(history.trouble);
    }
    return state;
  }

  function save(events: readonly GameEvent[]): number {
    const deeds = events.flatMap(deedsIn);
    // The history is ordered by time, so a clock that is set back must not reorder a run.
    time = Math.max(time, now().getTime());
    for (const deed of deeds) history.append({name: state.name, at: time, ...deed});
    return deeds.length;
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
      const entries = [...history.search(patternFor(code))].filter(
        (entry) => 'card' in entry && entry.card?.code === code,
      );
      return {
        ...lookup,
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
  for (const entry of history.search(patternFor(rules))) {
    if (entry.kind === 'duel' && entry.rules === rules && isSamePlayer(entry.name, name)) rounds.push(entry);
    if (rounds.length === REMEMBERED_ROUNDS) break;
  }
  return rounds.reverse();
}

export function localDate(now: Date): string {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}
