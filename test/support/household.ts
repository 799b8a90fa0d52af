import {appendFileSync, readFileSync} from 'node:fs';
import {statsJson} from '../../source/cli/stats-json.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {scratchFile} from './program.js';
import {answer, NOW, newSession, reportFrom} from './session.js';

export const fixture = (name) => readFileSync(`test/fixtures/history-${name}.jsonl`, 'utf8');
export const linesOf = (records) => records.map((record) => `\n${JSON.stringify(record)}`).join('');

/** One machine's history file. Each game on it starts a minute after the last, which is quit first. */
export function household(contents = '') {
  const file = scratchFile('history.jsonl', contents);
  let [minutes, last] = [0, undefined];
  const home = {
    file,
    text: () => readFileSync(file, 'utf8'),
    /** Opens a game without quitting the last. */
    alsoOpen(name, minute = ++minutes) {
      const now = () => new Date(+NOW + minute * 60_000);
      return newSession({name, seed: undefined, history: new HistoryFile({file}), now});
    },
    open(name, minute = ++minutes) {
      last?.send({type: 'quit'});
      last = home.alsoOpen(name, minute);
      return last;
    },
    beat: (name, friend) =>
      answer(home.open(name), 'duel', '1', '3', friend, ...Array(5).fill(['paper', 'rock']).flat()),
    merge: (text) => appendFileSync(file, text),
    report: () => reportFrom(new HistoryFile({file})),
    stats: () => JSON.parse(statsJson(home.report())),
    rounds: () => Object.fromEntries(home.stats().players.map(({name, rounds}) => [name, rounds])),
  };
  return home;
}

/** Renames a player, or removes them if there is no new name, and agrees if asked. */
export function change(session, name, to) {
  const {screen} = session.send({
    type: 'change',
    change: to ? {kind: 'rename', name, to} : {kind: 'remove', name},
  });
  return screen.kind === 'confirm' ? answer(session, 'yes') : session.state;
}
