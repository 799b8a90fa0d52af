import {activityOf} from './engine/duels/saved-matches.js';
import type {Activity, Entry} from './engine/entry.js';
import {tidy} from './engine/input/plain-text.js';
import type {Destination, HistoryProblem, Query} from './engine/queries.js';
import {reduce} from './engine/reducer.js';
import {
  type Action,
  type GameEvent,
  initialState,
  type PlayerAction,
  type Screen,
  type Session,
  type State,
} from './engine/state.js';
import {dateOf} from './engine/stats/day.js';
import type {History} from './history/history.js';
import {dayPattern, entriesFor} from './history/searches.js';

export interface SessionOptions {
  readonly seed: string;
  readonly name?: string;
  readonly destination: Destination;
  readonly history: History;
  readonly now: () => Date;
}

/** Joins the pure reducer to the history and the clock. This is where a round is saved. */
export function openSession({seed, name, destination, history, now}: SessionOptions): Session {
  const skipped = history.freshDamage();
  const warned = new Set<HistoryProblem['kind']>();
  const request = {kind: 'first'} as const;
  const opening: Screen = tidy(name ?? '')
    ? {kind: 'name', request, names: []}
    : {kind: 'waiting', query: {kind: 'names', request}};
  let state = initialState(seed, destination, opening);
  let time = 0;
  let loading: Promise<void> | undefined;

  function send(action: PlayerAction): State {
    state = reduce(state, action);

    if (settle() > 0) {
      if (skipped.damaged + skipped.newer > 0) warnOnce({kind: 'skipped', skipped});
      if (history.problem) warnOnce(history.problem);
    }
    if (state.screen.kind === 'menu' && state.day?.date !== localDate(now())) bringDay();
    else loading = undefined;
    return state;
  }

  /** The menu does not wait for a long history. A search that an action has overtaken is dropped. */
  function bringDay(): void {
    const today = localDate(now());
    const deliver = (newestFirst: Iterable<Entry>): void => {
      state = reduce(state, {
        type: 'day',
        facts: {today, entries: [...newestFirst].reverse(), isSaved: history.isSaving},
      });
      loading = undefined;
    };
    if (history.isLong) {
      const search: Promise<void> = history.searchInBackground(dayPattern(today)).then((entries) => {
        if (loading === search) deliver(entries);
      });
      loading = search;
    } else {
      deliver(history.search(dayPattern(today)));
    }
  }

  /** Answers the reducer's queries. Each step is saved first, so that the next sees it, or sees that it failed. */
  function settle(): number {
    let saved = save(state.events);
    while (state.screen.kind === 'waiting') {
      const seen = state.events.length;
      state = reduce(state, replyTo(state.screen.query));
      saved += save(state.events.slice(seen));
    }
    return saved;
  }

  function replyTo(query: Query): Action {
    const today = localDate(now());
    if (query.kind === 'stats') return {type: 'reported', report: history.report(today)};
    const entries = entriesFor(history, query, {player: state.name, today, time: now().getTime()});
    return {type: 'loaded', facts: {today, entries, isSaved: history.isSaving}};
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

  settle();
  if (name !== undefined) send({type: 'answer', text: name});
  return {
    get state(): State {
      return state;
    },
    get loading(): Promise<void> | undefined {
      return loading;
    },
    send,
  };
}

function activitiesIn(event: GameEvent): (Activity & {name?: string})[] {
  switch (event.type) {
    case 'greeted':
      return [{kind: 'visit'}];
    // A friend has been here too. The player's own visit comes last, since a blank name means the last one used.
    case 'duel-opened':
      return event.duel.setup.friend ? [{kind: 'visit', name: event.duel.setup.friend}, {kind: 'visit'}] : [];
    case 'played':
      return [{...event.round, card: event.mark}];
    case 'docked':
      return [event.docking];
    case 'thrown':
      return [activityOf(event.duel, event.thrown)];
    default:
      return [];
  }
}

export function localDate(now: Date): string {
  return dateOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
}
