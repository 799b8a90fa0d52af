import {appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {madeUpHistory} from '../../scripts/made-up-history.js';
import {statsJson} from '../../source/cli/stats-json.js';
import {randomFor} from '../../source/engine/chance/random.js';
import {totalsOf} from '../../source/engine/stats/totals.js';
import {LONGEST_RECORD} from '../../source/storage/find-records.js';
import {encode} from '../../source/storage/format.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {tilesText} from '../../source/text/layout/tiles.js';
import {historyProblemText} from '../../source/text/records/problems.js';
import {reportTiles} from '../../source/text/stats/report.js';
import {change, fixture, household, linesOf} from '../support/household.js';
import {historyIn, scratchFile, scratchFolder} from '../support/program.js';
import {answer, NOW, newSession, playCard, playOut, reportFrom} from '../support/session.js';

const VERSION_1 = fixture('v1');
const historyOf = (contents) => new HistoryFile({file: scratchFile('history.jsonl', contents)});

const DICE = {v: 4, name: 'Ada', kind: 'dice', guess: 7, dice: [3, 4]};

describe('a history that people have handled', () => {
  /** Long enough to span many blocks, with a card and a duel by José at its end. */
  function played() {
    const file = scratchFile('history.jsonl', fixture('5fd7e03') + madeUpHistory(500).join(''));
    const session = newSession({
      name: 'José Š',
      history: new HistoryFile({file}),
      destination: {kind: 'card', code: 'café'},
    });
    playCard(session);
    answer(session, 'back', 'duel', 'rps', 'random', 'rock', 'paper', 'back', '3', 'flip', 'flip');
    answer(session, 'back', 'stranger');
    playOut(session, 'lt');
    return readFileSync(file, 'utf8');
  }

  function allThatIsKnown(contents) {
    const history = new HistoryFile({file: scratchFile('history.jsonl', contents), isReadOnly: true});
    const report = reportFrom(history);
    const stats = [statsJson(report), tilesText(reportTiles(report, undefined), {width: 78})];
    const session = newSession({name: '', history, destination: {kind: 'card', code: 'café'}});
    const {name, events} = session.state;
    const stranger = answer(session, 'back', 'stranger').screen.duel;
    return {stats, name, events, stranger, mind: answer(session, 'back', 'duel', 'rps', 'mind').screen.duel};
  }

  const eachLine =
    (change, joint = '\n') =>
    (text) =>
      text.trim().split('\n').map(change).join(joint);
  const escaping = (pattern) => (text) =>
    text.replace(pattern, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const halves = (text) => [
    text.slice(0, text.indexOf('\n', 50_000)),
    text.slice(text.indexOf('\n', 50_000)),
  ];
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['merged with a copy', (text) => text + text],
    ['sorted', (text) => text.split('\n').sort().join('\n')],
    [
      'shuffled',
      (text) =>
        text
          .split('\n')
          .map((line, index) => [randomFor('shuffle', index).next(), line])
          .sort(([a], [b]) => a - b)
          .map(([, line]) => line)
          .join('\n'),
    ],
    [
      'joined with no newline',
      (text) =>
        halves(text)
          .map((half) => half.trim())
          .join(''),
    ],
    [
      'joined at byte-order marks',
      (text) =>
        halves(text)
          .map((half) => `\ufeff${half.trim()}`)
          .join(''),
    ],
    ['all on one line', eachLine((line) => line, '')],
    ['with CRLF', eachLine((line) => line, '\r\n')],
    ['with lone CRs', eachLine((line) => line, '\r')],
    ['spaced', eachLine((line) => ` ${line.replaceAll('":', '" : ')} `)],
    ['pretty-printed', eachLine((line) => JSON.stringify(JSON.parse(line), null, 2))],
    ['with accents escaped', escaping(/[^\n -~]/g)],
    ['with letters escaped', escaping(/[ips]/g)],
    ['as UTF-16', (text) => utf16(`\ufeff${text}`)],
    ['as big-endian UTF-16', (text) => utf16(`\ufeff${text}`).swap16()],
    [
      'as UTF-16, then played on',
      (text) => Buffer.concat([utf16(`\ufeff${halves(text)[0]}`), Buffer.from(halves(text)[1])]),
    ],
    [
      'with big-endian UTF-16 appended',
      (text) => Buffer.concat([Buffer.from(halves(text)[0]), utf16(`\ufeff${halves(text)[1]}`).swap16()]),
    ],
    [
      'with UTF-16 appended',
      (text) => Buffer.concat([Buffer.from(halves(text)[0]), utf16(`\ufeff${halves(text)[1]}`)]),
    ],
  ])('reads the same %s', (_, change) => {
    const text = played();
    const known = allThatIsKnown(text);
    expect(known).toMatchObject({
      name: 'José Š',
      stats: [expect.stringContaining('"skippedLines":0'), expect.anything()],
    });
    expect(known.events[0]).toMatchObject({isReturning: true});
    expect(allThatIsKnown(change(text))).toEqual(known);
  });

  test.each([
    ['Windows-1251', Buffer.from(JSON.stringify({...DICE, name: '\xc8\xe2\xe0\xed'}), 'latin1')],
    ['UTF-16 with no mark', utf16(JSON.stringify(DICE))],
  ])('a line in %s is skipped for that cause, and left alone', (_, line) => {
    const contents = Buffer.concat([Buffer.from(`${VERSION_1}\n`), line]);
    const file = scratchFile('history.jsonl', contents);
    for (const _start of [1, 2]) {
      const {events} = newSession({history: new HistoryFile({file})}).state;
      expect(historyProblemText(events.at(-1).problem)).toContain('skipped 1 line not saved as UTF-8');
    }
    expect(readFileSync(file).subarray(0, contents.length)).toEqual(contents);
    expect(reportFrom(new HistoryFile({file})).players).toHaveLength(3);
  });

  test.each([0, 2])('records gathered into an array, indented by %i, are read', (indent) => {
    const records = VERSION_1.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const gathered = historyOf(JSON.stringify(records, undefined, indent));
    expect(statsJson(reportFrom(gathered))).toBe(statsJson(reportFrom(historyOf(VERSION_1))));
  });

  test('a name that was saved with a replacement character is still read', () => {
    expect(reportFrom(historyOf(JSON.stringify({...DICE, name: 'Jos\ufffd'}))).players).toHaveLength(1);
  });

  test('a line of megabytes counts once and hides nothing', () => {
    const {
      players,
      history: {skipped},
    } = reportFrom(historyOf(`${VERSION_1}\n${'x'.repeat(2_000_000)}${VERSION_1}`));
    expect([totalsOf(players[1]).rounds, skipped.damaged]).toEqual([25, 1]);
  });

  test.each([
    [LONGEST_RECORD, 3, 0],
    [LONGEST_RECORD + 1, 2, 1],
  ])(
    'beside a record of %i bytes, %i rounds are read and %i line is skipped',
    (bytes, rounds, skippedLines) => {
      const record = {...DICE, id: 'long', note: ''};
      record.note = 'x'.repeat(bytes - JSON.stringify(record).length);
      const home = household(linesOf([{...DICE, id: 'before'}, record, {...DICE, id: 'after'}]));
      expect(home.stats()).toMatchObject({players: [{rounds}], skippedLines});
    },
  );
});

describe('while a game is running', () => {
  const ROLL = linesOf([{...DICE, at: NOW}]);
  const LATER_ROLL = linesOf([{...DICE, at: NOW, id: 'later'}]);
  test.each([
    ['what is appended is added', (file) => appendFileSync(file, LATER_ROLL), 3],
    ['a file that is deleted is forgotten', rmSync, 0],
    ['a shorter file is read afresh', (file) => writeFileSync(file, ROLL), 1],
    ['a longer file is read afresh', (file) => writeFileSync(file, ROLL.repeat(9)), 9],
    [
      'a record that was half written is whole once it is finished',
      (file, history) => {
        appendFileSync(file, LATER_ROLL.slice(0, 20));
        history.catchUp();
        appendFileSync(file, LATER_ROLL.slice(20));
      },
      3,
    ],
  ])('%s', (_, change, rounds) => {
    const file = scratchFile('history.jsonl', ROLL);
    const history = new HistoryFile({file});
    const session = newSession({history});
    answer(session, '1', '7', 'back');
    change(file, history);
    const {players, skippedLines} = JSON.parse(statsJson(answer(session, 'stats').screen.report));
    expect([players[0]?.rounds ?? 0, skippedLines]).toEqual([rounds, 0]);
  });

  test('an earlier attempt that is merged in takes its place', () => {
    const [here, there] = [household(), household()];
    const [earlier, session] = [there.open('Ada', 1), here.open('Ada', 60)];
    for (const each of [earlier, session]) answer(each, 'daily');
    const {steps} = playCard(earlier, ['flip']).screen.card;
    playCard(session, ['rock']);
    here.merge(there.text());
    expect(answer(session, 'menu', 'daily').screen.card.steps).toEqual(steps);
  });

  test('a copy of the file that is merged in counts once', () => {
    const home = household();
    answer(home.open('Ada', 0), '3', 'flip');
    const session = home.open('Ada', 0);
    answer(session, '3', 'flip', 'back');
    home.merge(home.text());
    expect(totalsOf(answer(session, 'stats').screen.report.players[0]).rounds).toBe(2);
  });
});

test("all of one action's entries are in one write", () => {
  const home = household();
  const history = new HistoryFile({file: home.file});
  const save = vi.spyOn(history, 'save');
  const session = newSession({history});
  answer(session, 'board 1');
  playCard(session, ['flip']);
  answer(session, 'menu', 'ladder', 'mule');
  playOut(session);
  const together = save.mock.calls
    .map(([entries]) => entries.map(({kind}) => kind))
    .filter(({length}) => length > 1);
  expect(together).toEqual([
    ['coin', 'card'],
    ['match', 'result'],
  ]);
});

test('a clock that was years ahead is believed no longer once it is put right', () => {
  const home = household();
  let now = new Date(2031, 5);
  const session = newSession({history: new HistoryFile({file: home.file}), now: () => now});
  now = NOW;
  answer(session, '3', 'flip');
  expect(home.text().match(/(?<="at":")\d+/g)).toEqual(['2031', '2026']);
});

test('a write torn at any byte spoils only itself', () => {
  const entry = {kind: 'dice', name: '李', at: NOW.getTime(), guess: 7, dice: [3, 4]};
  const record = Buffer.from(encode({...entry, id: 'torn'}));
  const file = scratchFile('history.jsonl', '');
  const history = new HistoryFile({file});
  for (let length = 2; length < record.length; length++) {
    appendFileSync(file, record.subarray(0, length));
    history.save([entry]);
  }
  const {
    players,
    history: {skipped},
  } = reportFrom(history);
  expect([totalsOf(players[0]).rounds, skipped.damaged]).toEqual([record.length - 2, record.length - 2]);
});

test('rounds that could not be saved follow a later rename', () => {
  const file = historyIn(scratchFolder());
  mkdirSync(file);
  const history = new HistoryFile({file});
  const session = newSession({history});
  answer(session, '3', 'flip', 'flip');
  rmSync(file, {recursive: true});
  answer(session, 'flip');
  change(session, 'Ada', 'Eve');
  expect(reportFrom(history).players.map((player) => [player.name, totalsOf(player).rounds])).toEqual([
    ['Eve', 3],
  ]);
});

test('a folder that is missing, or erased during play, is made', () => {
  const home = join(scratchFolder(), 'data', 'game-room');
  const history = new HistoryFile({file: historyIn(home)});
  for (const name of ['Ada', 'Bob']) {
    history.save([{kind: 'visit', name, at: 1}]);
    expect(JSON.parse(readFileSync(historyIn(home), 'utf8'))).toMatchObject({kind: 'visit', name});
    rmSync(home, {recursive: true});
  }
  expect(history.unwritable).toBeUndefined();
});
