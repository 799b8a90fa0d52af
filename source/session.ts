import {localDate} from './engine/dates.js';
import type {Destination} from './engine/destinations.js';
import type {Facts} from './engine/facts.js';
import type {NameChange} from './engine/records/name-change.js';
import {initialState, reduce} from './engine/reducer.js';
import {activitiesIn} from './engine/saving.js';
import type {Action, PlayerAction, Session, State} from './engine/state.js';
import {freshSeed} from './seed.js';
import {steadyClock} from './session/clock.js';
import type {HistoryFile} from './storage/history-file.js';

const MATCH_SEED_BYTES = 5;
const DATE_CHECK_MS = 1000;

export interface SessionOptions {
  /** Without a seed, the operating system supplies a random one. */
  readonly seed?: string;
  readonly name?: string;
  readonly destination: Destination;
  readonly file: HistoryFile;
  readonly now: () => Date;
}

/**
 * A session is one start of the program. It joins the pure reducer to the history and the clock, and does what the
 * reducer's events ask for.
 */
export function openSession({seed, name, destination, file, now}: SessionOptions): Session {
  const seeds = {seed: seed ?? freshSeed(), matchSeed: seed ?? freshSeed(MATCH_SEED_BYTES)};
  const clock = steadyClock(now);
  file.open();
  let state = initialState(seeds, destination, currentFacts());
  if (name !== undefined) act({type: 'name', name});

  function currentFacts(): Facts {
    const {history, isSaving, unreadable, unchangeable, hiddenNames} = file;
    return {history, today: localDate(now()), now: clock(), isSaving, unreadable, unchangeable, hiddenNames};
  }

  /** One action can lead to others. The state gathers the events of them all, for the front end to show. */
  function act(action: Action): void {
    const facts = currentFacts();
    const {events, ...next} = reduce(state, action, facts);
    state = {...next, events: [...state.events, ...events]};

    const played = events.flatMap(activitiesIn).map((each) => ({name: state.name, at: facts.now, ...each}));
    if (played.length > 0) file.save(played);
    for (const event of events) {
      if (event.type === 'change-agreed') changePlayer(event.change);
      // The visit is saved first, so that a card or match which opens next knows whether saving works.
      if (event.type === 'greeted') act({type: 'arrive'});
    }
    // What was just saved may change a rank or a streak, and a failure to save changes what counts.
    if (played.length > 0) act({type: 'refresh', problems: file.takeProblems()});
  }

  function changePlayer(change: NameChange): void {
    const outcome = file.change(change);
    act('kept' in outcome ? {type: 'changed', change, ...outcome} : {type: 'refresh', problems: [outcome]});
  }

  function send(action: PlayerAction): State {
    file.catchUp();
    state = {...state, events: []};
    act(action);
    if (state.screen.kind === 'exit') file.close();
    return state;
  }

  /** The date is checked every second, because a timer set for midnight would be late after a laptop has slept. */
  function watch(onChange: () => void): () => void {
    let timer = setTimeout(mindTheDate, DATE_CHECK_MS).unref();
    function mindTheDate(): void {
      timer = setTimeout(mindTheDate, DATE_CHECK_MS).unref();
      if (state.today === localDate(now())) return;
      file.catchUp();
      act({type: 'refresh'});
      onChange();
    }
    return () => clearTimeout(timer);
  }

  return {
    get state(): State {
      return state;
    },
    send,
    watch,
  };
}
