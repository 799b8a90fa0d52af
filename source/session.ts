import {localDate} from './engine/dates.js';
import type {Destination} from './engine/destinations.js';
import type {Facts} from './engine/facts.js';
import {tidy} from './engine/input/plain-text.js';
import type {NameChange} from './engine/records/name-change.js';
import {reduce} from './engine/reducer.js';
import {activitiesIn} from './engine/saving.js';
import {type Action, initialState, type Session, type State} from './engine/state.js';
import {freshSeed} from './seed.js';
import {workInBackground} from './session/background.js';
import {steadyClock} from './session/clock.js';
import type {HistoryFile} from './storage/history-file.js';

const MATCH_SEED_BYTES = 5;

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
  let state = initialState(seeds, destination, name === undefined ? undefined : tidy(name));
  let hasRead = false;

  function act(action: Action): void {
    const {history, isSaving: isSaved, unread} = file;
    const facts: Facts = {history, today: localDate(now()), now: clock(), isSaved, unread};
    const known = state.events;
    state = reduce(state, action, facts);
    const events = state.events.filter((event) => !known.includes(event));

    const played = events.flatMap(activitiesIn).map((each) => ({name: state.name, at: facts.now, ...each}));
    file.save(played);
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

  /** Every action but quitting waits for the history to be read to its end. */
  function send(action: Action): State {
    if (action.type !== 'quit') {
      file.catchUp();
      if (!hasRead) act({type: 'open', name});
      hasRead = true;
    }
    act(action);
    if (state.screen.kind === 'exit') file.close();
    return state;
  }

  file.open();
  if (file.isQuickToRead) send({type: 'refresh'});
  return {
    get state(): State {
      return state;
    },
    get isSlowToRead(): boolean {
      return !hasRead && file.isSlowToRead;
    },
    send,
    watch: (onChange) =>
      workInBackground({
        readOn: () => file.readOn(),
        hasRead: () => hasRead,
        isNewDay: () => state.today !== localDate(now()),
        refresh() {
          send({type: 'refresh'});
          onChange();
        },
      }),
  };
}
