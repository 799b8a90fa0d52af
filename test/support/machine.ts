import {appendFileSync, readFileSync} from 'node:fs';
import {expect} from 'vitest';
import {statsJson} from '../../source/cli/stats-json.js';
import {localDate} from '../../source/engine/dates.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {scratchFile} from './program.js';
import {answer, NOW, newSession, playBest, playCard, playOut, reportFrom} from './session.js';

/** One history file, and one clock that the test sets to a time in December 2026. */
export function machine(contents = '') {
  const file = scratchFile('history.jsonl', contents);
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
        seed: undefined,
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
    card(code = 'today', name = 'Ada', turns = 9, bets = undefined) {
      const session = home.open(name);
      answer(session, `board ${code}`);
      playCard(session, bets, turns);
      return session;
    },
    /** Finishes a board with every choice the best, which wins gold. */
    gold(code, name = 'Ada') {
      const session = home.open(name);
      answer(session, `board ${code}`);
      playBest(session);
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
