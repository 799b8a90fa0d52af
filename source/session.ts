import type {Match} from './engine/duels/duel.js';
import {REMEMBERED_ROUNDS} from './engine/duels/mind.js';
import type {Activity} from './engine/entry.js';
import type {Hands} from './engine/games/moves.js';
import {DEFAULT_NAME, isSamePlayer} from './engine/input/names.js';
import {tidy} from './engine/input/plain-text.js';
import type {HistoryProblem, Query, QueryResult} from './engine/queries.js';
import {reduce} from './engine/reducer.js';
import {
  type Destination,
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
  readonly destination: Destination;
  readonly history: History;
  readonly now: () => Date;
}

/** Joins the pure reducer to the history and the clock. */
export function openSession({seed, name, destination, history, now}: SessionOptions): Session {
  const skipped = history.freshDamage();
  const warned = new Set<HistoryProblem['kind']>();
  let state = initialState(seed, (!tidy(name ?? '') && history.lastPlayer()) || DEFAULT_NAME, destination);
  let time = 0;

  /** Saves what came of each step before the next, so that a query sees it, or sees that saving failed. */
  function send(action: PlayerAction): State {
    state = reduce(state, action);
    let saved = save(state.events);
    while (state.screen.kind === 'waiting') {
      const before = state.events.length;
      state = reduce(state, {type: 'loaded', result: load(state.screen.query, state.name, history, now())});
      saved += save(state.events.slice(before));
    }
    if (saved > 0) {
      if (skipped.damaged + skipped.newer > 0) warnOnce({kind: 'skipped', skipped});
      if (history.problem) warnOnce(history.problem);
    }
    return state;
  }

  function save(events: readonly GameEvent[]): number {
    const activities = events.flatMap(activitiesIn);
    // The history is ordered by time, so a clock that is set back must not reorder a run.
    time = Math.max(time, now().getTime());
    for (const activity of activities) history.append({name: state.name, at: time, ...activity});
    return activities.length;
  }

  function warnOnce(problem: HistoryProblem): void {
    if (!warned.has(problem.kind)) state = reduce(state, {type: 'warn', problem});
    warned.add(problem.kind);
  }

  if (name !== undefined) send({type: 'answer', text: name});
  return {
    get state(): State {
      return state;
    },
    send,
  };
}

function activitiesIn(event: GameEvent): Activity[] {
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

function load(query: Query, name: string, history: History, now: Date): QueryResult {
  switch (query.kind) {
    case 'player':
      return {kind: 'player', isReturning: history.hasVisited(name)};
    case 'card': {
      const code = query.code ?? localDate(now);
      const entries = [...history.search(patternFor(code))].filter(
        (entry) => 'card' in entry && entry.card?.code === code,
      );
      return {
        ...query,
        code,
        today: localDate(now),
        isSaved: history.isSaving,
        entries: entries.reverse(),
      };
    }
    case 'duels':
      return {...query, memories: recentDuelRounds(history, name, query.match)};
    case 'stats':
      return {kind: 'stats', report: history.report(localDate(now))};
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
