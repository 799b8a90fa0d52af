import {localDate} from './engine/dates.js';
import type {Destination} from './engine/destinations.js';
import {ParCache} from './engine/duels/par.js';
import type {MatchSummary} from './engine/duels/summary.js';
import {tidy} from './engine/input/plain-text.js';
import {type NameChange, orderingTimeOf} from './engine/records/entry.js';
import type {Facts, HistoryProblem} from './engine/records/history.js';
import {reduce} from './engine/reducer.js';
import {activitiesIn} from './engine/saving.js';
import {type Action, initialState, type Session, type State} from './engine/state.js';
import {freshSeed} from './seed.js';
import type {HistoryFile} from './storage/history-file.js';

const MATCH_SEED_BYTES = 5;
const DATE_CHECK_MS = 1000;
/** A clock that goes back by more than this was wrong before, and has just been put right. */
const LONGEST_SETBACK_MS = 86_400_000;

export interface SessionOptions {
  /** Without a seed, the operating system supplies a random one. */
  readonly seed?: string;
  readonly name?: string;
  readonly destination: Destination;
  readonly file: HistoryFile;
  readonly now: () => Date;
}

/**
 * A session is one start of the program. It joins the pure reducer to the history and the clock, and saves what
 * the reducer's events call for.
 */
export function openSession({seed, name, destination, file, now}: SessionOptions): Session {
  const warned = new Set<HistoryProblem['kind']>();
  const seeds = {seed: seed ?? freshSeed(), matchSeed: seed ?? freshSeed(MATCH_SEED_BYTES)};
  let state = initialState(seeds, destination, name === undefined ? undefined : tidy(name));
  const pars = new ParCache();
  let hasRead = false;
  let time = 0;
  let readAt = 0;
  let onChange: (() => void) | undefined;
  let parTimer: NodeJS.Timeout | undefined;

  function facts(changesElsewhere: readonly NameChange[]): Facts {
    // The history is ordered by time, so a small correction of the clock must not reorder this session's entries.
    const clock = now().getTime();
    time = time - clock > LONGEST_SETBACK_MS ? clock : Math.max(time, clock);
    return {
      history: file.history,
      pars,
      today: localDate(now()),
      now: time,
      isSaved: file.isSaving,
      unread: file.unread,
      changesElsewhere,
    };
  }

  function act(action: Action, changesElsewhere: readonly NameChange[] = []): void {
    const known = state.events;
    state = reduce(state, action, facts(changesElsewhere));
    const events = state.events.filter((event) => !known.includes(event));
    const activities = events.flatMap(activitiesIn);
    if (activities.length === 0) return;
    for (const activity of activities) file.append({name: state.name, at: time, ...activity});
    // The visit is saved first, so that a card or match which opens next knows whether saving works.
    if (events.some(({type}) => type === 'greeted')) act({type: 'arrive'});

    const skipped = {kind: 'skipped', skipped: file.freshlySkipped} as const;
    const problems = [
      Object.values(skipped.skipped).some(Boolean) && skipped,
      file.unwritten ?? file.unread,
      file.misplaced,
    ].flatMap((problem) => (problem && !warned.has(problem.kind) ? problem : []));
    for (const {kind} of problems) warned.add(kind);
    // What was just saved may change a board or a streak, and a failure to save changes what counts.
    act({type: 'refresh', problems});
  }

  /**
   * Before any action but quitting, the history is read to its end. This is the only place where the player can
   * be kept waiting for it.
   */
  function send(action: Action): State {
    if (action.type === 'quit') {
      act(action);
      return state;
    }
    file.catchUp();
    // A change that was merged in from before this session applies only to earlier play, so it is not followed.
    const changes = file
      .takeChangesFromElsewhere()
      .filter((change) => hasRead && orderingTimeOf(change) >= readAt);
    if (!hasRead) {
      act({type: 'open', name});
      [hasRead, readAt] = [true, time];
    }
    act(action, changes);
    clearTimeout(parTimer);
    if (state.screen.kind === 'ladder')
      checkInBackground(state.screen.rungs.flatMap(({unchecked}) => unchecked));
    return state;
  }

  function refresh(): void {
    if (!onChange) return;
    send({type: 'refresh'});
    onChange();
  }

  /**
   * While the Ladder's list is open, this works out par for the wins that have none yet. It takes one at a time, so
   * that keys are answered in between.
   */
  function checkInBackground(wins: MatchSummary[]): void {
    const win = wins.pop();
    if (!win) return;
    parTimer = setTimeout(() => {
      pars.parOf(win);
      if (wins.length > 0) checkInBackground(wins);
      else refresh();
    }).unref();
  }

  function watch(listener: () => void): () => void {
    onChange = listener;
    function readBetweenKeys(): void {
      if (hasRead) return;
      if (file.readOn()) refresh();
      else turn = setImmediate(readBetweenKeys);
    }
    // This checks the date every second, because a timer set for midnight would be late after a laptop has slept.
    function mindTheDate(): void {
      if (hasRead && state.today !== localDate(now())) refresh();
      timer = setTimeout(mindTheDate, DATE_CHECK_MS).unref();
    }
    let turn = setImmediate(readBetweenKeys);
    let timer = setTimeout(mindTheDate, DATE_CHECK_MS).unref();
    return () => {
      onChange = undefined;
      clearImmediate(turn);
      clearTimeout(timer);
    };
  }

  if (file.isQuickToRead) send({type: 'refresh'});
  return {
    get state(): State {
      return state;
    },
    get isSlowToRead(): boolean {
      return !hasRead && file.isSlowToRead;
    },
    send,
    watch,
  };
}
