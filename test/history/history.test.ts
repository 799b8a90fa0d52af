import {appendFileSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {madeUpHistory} from '../../scripts/made-up-history.js';
import {statsJson} from '../../source/cli/stats-json.js';
import {randomFor} from '../../source/engine/chance/random.js';
import {totalsOf} from '../../source/engine/stats/totals.js';
import {decode, encode} from '../../source/history/format.js';
import {History} from '../../source/history/history.js';
import {reportTiles} from '../../source/text/stats/report.js';
import {tilesText} from '../../source/text/tiles.js';
import {historyIn, scratchFile, scratchFolder} from '../support/program.js';
import {answer, CARD_ANSWERS, NOW, newSession, playOut} from '../support/session.js';

const VERSION_1 = readFileSync('test/fixtures/history-v1.jsonl', 'utf8');
const historyOf = (contents) => new History({file: scratchFile('history.jsonl', contents)});

describe('the released version 1 file', () => {
  test('opens whole', async () => {
    const report = historyOf(VERSION_1).report('2026-12-25');
    expect(report.skipped).toEqual({damaged: 0, newer: 0});
    expect(report.players.map((stats) => [stats.name, totalsOf(stats)])).toEqual([
      ['__proto__', {rounds: 2, points: 7}],
      ['Ada', {rounds: 25, points: 70}],
      ['李白', {rounds: 11, points: 54}],
    ]);
    await expect(tilesText(reportTiles(report, undefined), {width: 78})).toMatchFileSnapshot(
      '../fixtures/frames/stats.txt',
    );
  });

  test('is what this version writes', () => {
    const lines = VERSION_1.trim().split('\n');
    expect(lines.map((line) => JSON.parse(encode(decode(JSON.parse(line)))))).toEqual(
      lines.map((line) => JSON.parse(line)),
    );
  });

  test('loses no record to a twin, since it has no ids', () => {
    const [, ada] = historyOf(VERSION_1 + VERSION_1).report('2026-12-25').players;
    expect(totalsOf(ada)).toEqual({rounds: 50, points: 140});
  });
});

describe('the released version 2 file', () => {
  const VERSION_2 = readFileSync('test/fixtures/history-v2.jsonl', 'utf8');

  test('opens whole', () => {
    expect(JSON.parse(statsJson(historyOf(VERSION_2).report('2026-12-25')))).toEqual({
      players: [
        {name: 'Ada', rounds: 9, points: 30, matches: {won: 3, lost: 2}, streak: 2},
        {name: '李白', rounds: 0, points: 0, matches: {won: 1, lost: 0}, streak: 0},
      ],
      skippedLines: 0,
    });
  });

  test('is what this version writes', () => {
    const records = VERSION_2.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(records.map((record) => JSON.parse(encode(decode(record), record.id)))).toEqual(records);
  });
});

describe('a history that people have handled', () => {
  /** Long enough to span many blocks, with a card and a duel by José at its end. */
  function played() {
    const file = scratchFile('history.jsonl', madeUpHistory(1500));
    const session = newSession({
      name: 'José Š',
      history: new History({file}),
      destination: {kind: 'card', code: 'café'},
    });
    answer(
      session,
      ...CARD_ANSWERS,
      'back',
      'duel',
      'rps',
      'random',
      'rock',
      'paper',
      'back',
      '3',
      'flip',
      'flip',
    );
    answer(session, 'back', 'stranger');
    playOut(session, 'lt');
    return readFileSync(file, 'utf8');
  }

  function allThatIsKnown(contents) {
    const history = new History({file: scratchFile('history.jsonl', contents), isReadOnly: true});
    const report = history.report('2026-12-25');
    const session = newSession({name: '', history, destination: {kind: 'card', code: 'café'}});
    const {name, events} = session.state;
    const stranger = answer(session, 'back', 'stranger').screen;
    return {report, name, events, stranger, mind: answer(session, 'back', 'duel', 'rps', 'mind').screen.duel};
  }

  const eachLine =
    (change, joint = '\n') =>
    (text) =>
      text.trim().split('\n').map(change).join(joint);
  const escaping = (pattern) => (text) =>
    text.replace(pattern, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const random = randomFor('shuffle');
  const halves = (text) => [
    text.slice(0, text.indexOf('\n', 90_000)),
    text.slice(text.indexOf('\n', 90_000)),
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
          .map((line) => [random.next(), line])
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
    [
      'as Windows-1252',
      (text) => Buffer.from(text.replaceAll('Š', '\x8a').replaceAll('š', '\x9a'), 'latin1'),
    ],
    ['as UTF-16', (text) => utf16(`\ufeff${text}`)],
    ['as big-endian UTF-16', (text) => utf16(`\ufeff${text}`).swap16()],
    ['as UTF-16 with no mark', utf16],
    [
      'as UTF-16, then played on',
      (text) => Buffer.concat([utf16(`\ufeff${halves(text)[0]}`), Buffer.from(halves(text)[1])]),
    ],
    [
      'with UTF-16 appended',
      (text) => Buffer.concat([Buffer.from(halves(text)[0]), utf16(`\ufeff${halves(text)[1]}`)]),
    ],
  ])('reads the same %s', (_, change) => {
    const text = played();
    const known = allThatIsKnown(text);
    expect(known).toMatchObject({name: 'José Š', report: {skipped: {damaged: 0}}});
    expect(known.events[0]).toMatchObject({isReturning: true});
    expect(allThatIsKnown(change(text))).toEqual(known);
  });

  test('a line of megabytes counts once and hides nothing', () => {
    const {players, skipped} = historyOf(`${VERSION_1}\n${'x'.repeat(2_000_000)}${VERSION_1}`).report(
      '2026-12-25',
    );
    expect([totalsOf(players[1]).rounds, skipped.damaged]).toEqual([50, 1]);
  });
});

const MATCH = {
  v: 2,
  name: 'Ada',
  kind: 'match',
  match: 'a',
  throw: 1,
  rules: 'rps',
  opponent: 'mule',
  to: 10,
  player: 'rock',
  computer: 'rock',
};
const DICE = {v: 1, name: 'Ada', kind: 'dice', guess: 7, dice: [3, 4]};

test.each([
  {...DICE, dice: [3, 7]},
  {...DICE, dice: [3, 4, 5]},
  {...DICE, guess: '7'},
  {...DICE, name: '\x1b[2J'},
  {...DICE, name: 'x'.repeat(33)},
  {...DICE, v: undefined},
  {...DICE, kind: 'poker'},
  {...DICE, card: {code: 'x', attempt: 1, slot: 2}},
  {v: 1, name: 'Ada', kind: 'coin', flips: ['tails', 'heads']},
  {v: 1, name: 'Ada', kind: 'coin', flips: []},
  {v: 1, name: 'Ada', kind: 'dock', points: 500},
  {v: 1, name: 'Ada', kind: 'duel', rules: 'rps', opponent: 'random', player: 'spock', computer: 'rock'},
  {...MATCH, opponent: 'friend'},
  {...MATCH, opponent: 'stranger'},
  {...MATCH, player: 'spock'},
  {...MATCH, to: 100},
  null,
  [],
])('an impossible record is damage (%#)', (record) => expect(decode(record)).toBe('damaged'));

test('loaded text is cleaned like typed text', () => {
  const record = {...DICE, name: 'A\x1b[31mda\u202e', card: {code: 'X\x07', attempt: 1, slot: 1}};
  expect(decode(record)).toMatchObject({name: 'Ada', card: {code: 'x'}});
});

test('a write torn at any byte spoils only itself', () => {
  const entry = {kind: 'dice', name: '李', at: NOW.getTime(), guess: 7, dice: [3, 4]};
  const record = Buffer.from(encode(entry));
  const file = scratchFile('history.jsonl', '');
  const history = new History({file});
  for (let length = 2; length < record.length; length++) {
    appendFileSync(file, record.subarray(0, length));
    history.append(entry);
  }
  const {players, skipped} = history.report('2026-12-25');
  expect([totalsOf(players[0]).rounds, skipped.damaged]).toEqual([record.length - 2, record.length - 2]);
});

test('a folder that is missing, or erased during play, is made', () => {
  const home = join(scratchFolder(), 'data', 'game-room');
  const history = new History({file: historyIn(home)});
  for (const name of ['Ada', 'Bob']) {
    history.append({kind: 'visit', name, at: 1});
    expect(decode(JSON.parse(readFileSync(historyIn(home), 'utf8')))).toEqual({kind: 'visit', name, at: 1});
    rmSync(home, {recursive: true});
  }
  expect(history.problem).toBeUndefined();
});
