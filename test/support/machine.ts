import {appendFileSync, readFileSync} from 'node:fs';
import {expect, onTestFinished} from 'vitest';
import {statsJson} from '../../source/cli/stats-json.js';
import {localDate} from '../../source/engine/dates.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {scratchFile} from './program.js';
import {answer, NOW, newSession, playCard, playOut, reportFrom} from './session.js';

/** Each test counts its own machines, so its seeds do not depend on which tests ran before it. */
let machines = 0;

/** One history file, and one clock that the test sets to a time in December 2026. */
export function machine(contents = '') {
  const file = scratchFile('history.jsonl', contents);
  const number = ++machines;
  onTestFinished(() => {
    machines = 0;
  });
  let runs = 0;
  const home = {
    file,
    now: NOW,
    on(day, hour = 12, minute = 0) {
      home.now = new Date(2026, 11, day, hour, minute);
      return home;
    },
    open: (name = 'Ada', options = {}) =>
      newSession({
        name,
        seed: `${number} ${++runs}`,
        history: new HistoryFile({file, ...options}),
        now: () => home.now,
      }),
    stranger(name, outcomes, count) {
      const session = home.open(name);
      answer(session, 'stranger');
      return playOut(session, outcomes, count);
    },
    text: () => readFileSync(file, 'utf8'),
    copy: () => machine(readFileSync(file)),
    merge: (other) => appendFileSync(file, readFileSync(other.file)),
    card(code = 'today', name = 'Ada', turns = 9) {
      const session = home.open(name);
      answer(session, `card ${code}`);
      playCard(session, undefined, turns);
      return session;
    },
    stats: () =>
      JSON.parse(statsJson(reportFrom(new HistoryFile({file}), localDate(home.now)), 'Ada')).players[0],
    /** The menu and the stats have to agree. */
    streak() {
      expect(home.open().state.screen.day.streak).toBe(home.stats().streak);
      return home.stats().streak;
    },
  };
  return home;
}
