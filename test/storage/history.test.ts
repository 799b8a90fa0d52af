import {appendFileSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {madeUpHistory} from '../../scripts/made-up-history.js';
import {statsJson} from '../../source/cli/stats-json.js';
import {randomFor} from '../../source/engine/chance/random.js';
import {range} from '../../source/engine/lists.js';
import {totalsOf} from '../../source/engine/stats/totals.js';
import {decode, encode} from '../../source/storage/format.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {tilesText} from '../../source/text/layout/tiles.js';
import {historyProblemText} from '../../source/text/records/problems.js';
import {reportTiles} from '../../source/text/stats/report.js';
import {historyIn, scratchFile, scratchFolder} from '../support/program.js';
import {answer, CARD_ANSWERS, NOW, newSession, playOut, reportFrom, transcript} from '../support/session.js';

const VERSION_1 = readFileSync('test/fixtures/history-v1.jsonl', 'utf8');
const historyOf = (contents) => new HistoryFile({file: scratchFile('history.jsonl', contents)});

const MATCH = {
  v: 2,
  name: 'Ada',
  kind: 'match',
  match: 'a',
  throw: 1,
  rules: 'rps',
  opponent: 'mule',
  to: 10,
  ladder: true,
  player: 'rock',
  computer: 'rock',
};
const STRANGER = {...MATCH, opponent: 'stranger', stranger: {date: '2026-02-28', attempt: 1}};
const LAST_WIN = {...MATCH, throw: 20, player: 'paper', final: [10, 0]};
const DICE = {v: 1, name: 'Ada', kind: 'dice', guess: 7, dice: [3, 4]};

describe('the released version 1 file', () => {
  test('opens whole', async () => {
    const report = reportFrom(historyOf(VERSION_1));
    expect(report.history.skipped).toEqual({damaged: 0, newer: 0, misencoded: 0});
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
    const [, ada] = reportFrom(historyOf(VERSION_1 + VERSION_1)).players;
    expect(totalsOf(ada)).toEqual({rounds: 50, points: 140});
  });
});

describe('the released version 2 file', () => {
  const VERSION_2 = readFileSync('test/fixtures/history-v2.jsonl', 'utf8');

  test('opens whole', () => {
    expect(JSON.parse(statsJson(reportFrom(historyOf(VERSION_2))))).toEqual({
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
    expect(records.map((record) => JSON.parse(encode(decode(record))))).toEqual(records);
  });
});

describe('the version 3 file', () => {
  const VERSION_3 = readFileSync('test/fixtures/history-v3.jsonl', 'utf8');
  const records = VERSION_3.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  test('opens whole, with the par of each match', async () => {
    expect(JSON.parse(statsJson(reportFrom(historyOf(VERSION_3))))).toEqual({
      players: [
        {name: 'Ada', rounds: 0, points: 0, matches: {won: 4, lost: 1}, streak: 1},
        {name: '李白', rounds: 0, points: 0, matches: {won: 0, lost: 1}, streak: 1},
      ],
      skippedLines: 0,
    });
    const text = await transcript('ladder', newSession({history: historyOf(VERSION_3)}));
    expect(text.match(/(won in|lost,).*/g)).toMatchInlineSnapshot(`
      [
        "won in 5, par 7. Streak: 1 day.",
        "won in 4, par 4, a star",
        "won in 11, par 5",
        "won in 9, par 13, a star",
      ]
    `);
  });

  test('is what this version writes', () => {
    expect(records.map((record) => JSON.parse(encode(decode(record))))).toEqual(records);
  });

  test("has a match with no call in version 2, with that version's fields", () => {
    const uncalled = records.filter(({opponent}) => opponent === 'parrot').at(-1);
    expect([uncalled.v, Object.keys(uncalled).sort().join()]).toEqual([
      2,
      'at,computer,final,id,kind,ladder,match,name,opponent,player,rules,throw,to,v',
    ]);
  });
});

describe('a history that people have handled', () => {
  /** Long enough to span many blocks, with a card and a duel by José at its end. */
  function played() {
    const file = scratchFile('history.jsonl', madeUpHistory(700).join(''));
    const session = newSession({
      name: 'José Š',
      history: new HistoryFile({file}),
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
    const history = new HistoryFile({file: scratchFile('history.jsonl', contents), isReadOnly: true});
    const report = reportFrom(history);
    const stats = [statsJson(report), tilesText(reportTiles(report, undefined), {width: 78})];
    const session = newSession({name: '', history, destination: {kind: 'card', code: 'café'}});
    const {name, events} = session.send({type: 'refresh'});
    const stranger = answer(session, 'back', 'stranger').screen;
    return {stats, name, events, stranger, mind: answer(session, 'back', 'duel', 'rps', 'mind').screen.duel};
  }

  const eachLine =
    (change, joint = '\n') =>
    (text) =>
      text.trim().split('\n').map(change).join(joint);
  const escaping = (pattern) => (text) =>
    text.replace(pattern, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const random = randomFor('shuffle');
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
    expect([totalsOf(players[1]).rounds, skipped.damaged]).toEqual([50, 1]);
  });
});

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
  {...MATCH, to: 3},
  {...MATCH, ladder: undefined},
  {...MATCH, opponent: 'random'},
  {...MATCH, ladder: undefined, opponent: 'friend', friend: 'ADA'},
  {...STRANGER, rules: 'rpsls'},
  {...STRANGER, stranger: {date: '2026-02-31', attempt: 1}},
  {...LAST_WIN, final: [99, 0]},
  {...LAST_WIN, final: [9, 0]},
  {...LAST_WIN, final: [10, 5]},
  {...LAST_WIN, final: [10, 4], throw: 13},
  {...LAST_WIN, player: 'rock'},
  {...LAST_WIN, player: 'scissors'},
  {...DICE, card: {code: '2026-02-31', attempt: 1, slot: 1, daily: true}},
  {...MATCH, v: 3, opponent: 'mind-reader', call: 1},
  {...MATCH, v: 3, call: 4},
  {...MATCH, v: 3, lives: 3},
  {...LAST_WIN, v: 3, final: [3, 0], call: 2, lives: 5},
  {...LAST_WIN, v: 3, final: [3, 2], call: 3, lives: 4},
  {...LAST_WIN, v: 3, final: [3, 0], call: 3, lives: 0},
  {...DICE, kind: 'constructor'},
  null,
  [],
])('an impossible record is damage (%#)', (record) => expect(decode(record)).toBe('damaged'));

test.each([
  ['guess', 2, 12, (guess) => ({...DICE, guess})],
  ['die', 1, 6, (face) => ({...DICE, dice: [1, face]})],
  ['docking', 1, 5, (points) => ({v: 1, name: 'Ada', kind: 'dock', points})],
  ['length of a match', 1, 99, (to) => ({...MATCH, ladder: undefined, opponent: 'random', to})],
  ['throw of a call', 1, 3, (call) => ({...MATCH, v: 3, call})],
])('a saved %s runs from %i to %i', (_field, least, most, recordWith) => {
  const isSound = (value) => decode(recordWith(value)) !== 'damaged';
  expect([least - 1, least, least + 0.5, most, most + 1].map(isSound)).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
});

test('the records that those were made from are sound', () => {
  expect([MATCH, STRANGER, LAST_WIN, DICE].map((record) => decode(record).name)).toEqual(
    Array(4).fill('Ada'),
  );
});

describe.each([MATCH, STRANGER])('throws at the $opponent that contradict each other', (match) => {
  const wins = range(1, 10).map((number) => ({
    ...match,
    throw: number,
    player: 'paper',
    final: number === 10 ? [10, 0] : undefined,
  }));
  const loss = {player: 'scissors', final: undefined};
  test.each([
    ['two last throws', [...wins, wins[9]], 1],
    ['a later last throw', [...wins, {...wins[9], throw: 11}], 1],
    ['a throw after the last', [...wins, {...wins[9], ...loss, throw: 11}], 1],
    ['a result that the throws do not give', wins.with(2, {...wins[2], ...loss}), 0],
    [
      'a call that begins at its third throw',
      [...wins.slice(0, 2), {...wins[2], call: 3, final: [3, 0], lives: 5}],
      0,
    ],
    ['a tenth win that ends nothing', wins.with(9, {...wins[9], final: undefined}), 0],
  ])('with %s, one is damaged', (_, records, won) => {
    const text = records
      .map((record, count) => JSON.stringify({...record, id: `run-${count + 1}`}))
      .join('\n');
    expect(JSON.parse(statsJson(reportFrom(historyOf(text))))).toMatchObject({
      players: [{matches: {won, lost: 0}}],
      skippedLines: 1,
    });
  });
});

describe('while a game is running', () => {
  const ROLL = `\n${JSON.stringify({...DICE, at: NOW})}`;
  test.each([
    ['what is appended is added', (file) => appendFileSync(file, ROLL), 3],
    ['a file that is deleted is forgotten', rmSync, 0],
    ['a shorter file is read afresh', (file) => writeFileSync(file, ROLL), 1],
    ['a longer file is read afresh', (file) => writeFileSync(file, ROLL.repeat(9)), 9],
    [
      'a record that was half written is whole once it is finished',
      (file, history) => {
        appendFileSync(file, ROLL.slice(0, 20));
        history.catchUp();
        appendFileSync(file, ROLL.slice(20));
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
    const [here, there] = [scratchFile('history.jsonl', ''), scratchFile('history.jsonl', '')];
    const earlier = newSession({
      history: new HistoryFile({file: there}),
      now: () => new Date(2026, 11, 25, 9),
    });
    const {card} = answer(earlier, 'daily', ...CARD_ANSWERS.with(0, '2')).screen;
    const session = newSession({history: new HistoryFile({file: here})});
    answer(session, 'daily', ...CARD_ANSWERS, 'menu');
    appendFileSync(here, readFileSync(there));
    expect(answer(session, 'daily').screen.card.slots[0]).toMatchObject(card.slots[0]);
  });
});

test('loaded text is cleaned like typed text', () => {
  const record = {...DICE, name: 'A\x1b[31mda\u202e', card: {code: 'X\x07', attempt: 1, slot: 1}};
  expect(decode(record)).toMatchObject({name: 'Ada', card: {code: 'x'}});
});

test('a write torn at any byte spoils only itself', () => {
  const entry = {kind: 'dice', name: '李', at: NOW.getTime(), guess: 7, dice: [3, 4]};
  const record = Buffer.from(encode(entry));
  const file = scratchFile('history.jsonl', '');
  const history = new HistoryFile({file});
  for (let length = 2; length < record.length; length++) {
    appendFileSync(file, record.subarray(0, length));
    history.append(entry);
  }
  const {
    players,
    history: {skipped},
  } = reportFrom(history);
  expect([totalsOf(players[0]).rounds, skipped.damaged]).toEqual([record.length - 2, record.length - 2]);
});

test('a folder that is missing, or erased during play, is made', () => {
  const home = join(scratchFolder(), 'data', 'game-room');
  const history = new HistoryFile({file: historyIn(home)});
  for (const name of ['Ada', 'Bob']) {
    history.append({kind: 'visit', name, at: 1});
    expect(decode(JSON.parse(readFileSync(historyIn(home), 'utf8')))).toMatchObject({
      kind: 'visit',
      name,
      at: 1,
    });
    rmSync(home, {recursive: true});
  }
  expect(history.unwritten).toBeUndefined();
});
