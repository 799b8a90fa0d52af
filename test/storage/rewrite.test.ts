import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {madeUpHistory, VERSION_3} from '../../scripts/made-up-history.js';
import {withNameChanged} from '../../source/storage/change-names.js';
import {LONGEST_RECORD} from '../../source/storage/find-records.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {fixture, household, linesOf} from '../support/household.js';

const recordsIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const bigEndian = (text) => utf16(text).swap16();

/** Gives the file's bytes and stats after the change. */
function after(change, contents) {
  const home = household(contents);
  const outcome = new HistoryFile({file: home.file}).change(change);
  return {...outcome, bytes: readFileSync(home.file), text: home.text(), stats: home.stats()};
}

const RENAME = {kind: 'rename', name: 'Ada', to: 'Zoë "$&"'};
const REMOVE = {kind: 'remove', name: 'Ada'};

describe('for any file of thousands of records, however it was saved', () => {
  const RECORDS = [
    ...['v1', 'v2', '5fd7e03', 'v4'].map(fixture),
    madeUpHistory(1500).join(''),
    madeUpHistory(1000, Date.UTC(2019, 0, 1), VERSION_3)
      .join('')
      .replaceAll('"id":"', '"id":"old'),
  ]
    .flatMap(recordsIn)
    // Some have a field that this release does not know, and some a time that it cannot read.
    .map((record, index) =>
      index % 7 === 0 ? {...record, later: {name: 'x}"\ud800', list: [-1, {}]}} : record,
    )
    .map((record, index) =>
      index % 5 === 0 && record.kind === 'coin' && record.id ? {...record, at: 'noon'} : record,
    );

  const UNREADABLE = [
    '{"v":1,"name":"Ada","kind":"dice",',
    '{"v":4,"name":"Ada","kind":"dice","guess":70,"dice":[3,4]}',
    JSON.stringify({v: 99, name: 'Ada', legs: [[1, -2], {a: true}]}, null, 2),
    'Ada 的 notes, \ud800 ',
  ];

  const LAYOUTS = [
    {between: '\n'},
    {between: '\r\n'},
    {between: ''},
    {between: '\n', indent: 2},
    {opening: '[\n', between: ',\n', closing: '\n]', indent: 2},
    {between: '\r\n', opening: '\ufeff', encode: utf16},
    {between: '\n', opening: '\ufeff', indent: '\t', encode: bigEndian},
  ];

  const parts = fc.array(
    fc.record({
      layout: fc.constantFrom(...LAYOUTS),
      unreadable: fc.subarray(UNREADABLE),
      size: fc.noBias(fc.nat(900)),
    }),
    {minLength: 4, maxLength: 8},
  );

  /** Gives the file's bytes, and a list of all that is in it. The last part has whatever records are left. */
  function fileOf(list) {
    const [chunks, pieces, left] = [[], [], [...RECORDS]];
    for (const [index, {layout, unreadable, size}] of list.entries()) {
      const {opening = '', between, closing = '', indent, encode = utf8} = layout;
      const records = left.splice(0, index === list.length - 1 ? left.length : size + 1);
      const write = (record) => JSON.stringify(record, null, indent);
      const damage = unreadable.map((line) => `\n${line}`).join('');
      // The game plays on in UTF-8 after each part.
      const visit = {v: 4, at: '2021-01-01T00:00Z', id: `visit-${index}`, name: 'Zed', kind: 'visit'};
      chunks.push(
        encode(opening + records.map(write).join(between) + closing + damage),
        utf8(`${linesOf([visit])}\n`),
      );
      pieces.push(
        ...records.map((record) => ({record, write, encode})),
        ...unreadable.map((line) => ({line: `\n${line}`, encode})),
      );
    }
    return {contents: Buffer.concat(chunks), pieces};
  }

  /** One file spells Ada in capitals, and in another release 1 renamed Adda to Ada. */
  const isSavedNameOf = (player) => (name) =>
    name === player || (player === 'Ada' && ['ADA', 'Adda'].includes(name));

  function expectInOrder(bytes, wanted) {
    let at = 0;
    for (const each of wanted) {
      at = bytes.indexOf(each, at);
      if (at < 0) expect.fail(`The file has lost ${each}`);
      at += each.length;
    }
  }

  const player = fc.constantFrom('Ada', 'Grace', 'Bob', '李白', 'José');
  const SEEDED = {seed: 35, numRuns: 6, endOnFailure: true};

  test('a rename changes the name, and every other byte is still there', () => {
    fc.assert(
      fc.property(parts, player, (list, name) => {
        const {contents, pieces} = fileOf(list);
        const before = household(contents).stats();
        const {bytes, kept, stats} = after({...RENAME, name}, contents);
        const renamed = (record) =>
          Object.fromEntries(
            Object.entries(record).map(([field, value]) => {
              if (field === 'key' && isSavedNameOf(name)(record.name)) return [field, 'player:zoë "$&"'];
              return [field, isSavedNameOf(name)(value) ? RENAME.to : value];
            }),
          );
        // A record of the player's may gain fields at its end.
        const expected = ({record, write}) =>
          write(renamed(record)) === write(record)
            ? write(record)
            : write(renamed(record)).replace(/\s*}$/, '');
        expectInOrder(
          bytes,
          pieces.map((piece) => piece.encode(piece.line ?? expected(piece))),
        );

        const players = before.players.map((each) =>
          each.name === name ? {...each, name: RENAME.to} : each,
        );
        expect(new Set(stats.players)).toEqual(new Set(players));
        expect([kept, stats.skippedLines]).toEqual(Array(2).fill(pieces.filter(({line}) => line).length));
      }),
      SEEDED,
    );
  });

  test('after a removal, whatever does not name the player is still there, and the name is not', () => {
    fc.assert(
      fc.property(parts, player, (list, name) => {
        const {contents, pieces} = fileOf(list);
        const before = household(contents).stats();
        const {bytes, kept, stats} = after({kind: 'remove', name}, contents);
        const others = pieces.filter(({record = {}}) => !Object.values(record).some(isSavedNameOf(name)));
        expectInOrder(
          bytes,
          others.map(({line, record, write, encode}) => encode(line ?? write(record))),
        );

        const lines = pieces.filter(({line}) => line);
        const mentions = (haystack) =>
          [utf8, utf16]
            .map((encode) =>
              haystack.toString('latin1').split(encode(`"${name}"`).subarray(0, -1).toString('latin1')),
            )
            .reduce((count, {length}) => count + length - 1, 0);
        expect(mentions(bytes)).toBe(mentions(Buffer.concat(lines.map(({line, encode}) => encode(line)))));
        expect(stats).toEqual({...before, players: before.players.filter((each) => each.name !== name)});
        expect(kept).toBe(lines.length);
      }),
      SEEDED,
    );
  });
});

const roll = (name, id) => ({v: 4, at: '2026-12-01T00:00Z', id, name, kind: 'dice', guess: 7, dice: [3, 4]});

test.each([
  ['our own lines', linesOf],
  [
    'lines that end in CRLF',
    (records) => `\r\n${records.map((each) => `${JSON.stringify(each)}\r\n`).join('')}`,
  ],
  ['indented lines', (records) => records.map((each) => `\n \t${JSON.stringify(each)}`).join('')],
  ['a spaced array', (records) => `[${records.map((each) => JSON.stringify(each)).join('  ,  ')}]`],
  ['an array', (records) => JSON.stringify(records)],
  ['a pretty-printed array', (records) => JSON.stringify(records, null, 2)],
])('in %s, a removal leaves no blank line or stray comma', (_, write) => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('Ada', 'Bob')), fc.array(fc.constant('Ada')), (first, last) => {
      const records = [...first, 'Bob', ...last].map((name, index) => roll(name, `run-${index}`));
      expect(after(REMOVE, write(records)).text).toBe(write(records.filter(({name}) => name === 'Bob')));
    }),
    {seed: 35, numRuns: 20},
  );
});

test('a removal takes no damage along, and neither splits a line of it nor joins two', () => {
  const [ada, bob] = [roll('Ada', 'a'), roll('Bob', 'b')].map((record) => JSON.stringify(record));
  const gap = fc.constantFrom('', ' ', '\n', '\r\n', ' \n ', 'x', 'x,', ',x', ' x\n', '\nx ', 'x,\n', '\n,x');
  const linesWithDamage = (text) =>
    text
      .replaceAll(ada, '')
      .split(/\r?\n/)
      .filter((line) => line.includes('x'))
      .map((line) => line.replaceAll(' ', ''));
  fc.assert(
    fc.property(fc.array(fc.tuple(gap, fc.constantFrom(ada, bob)), {maxLength: 4}), gap, (pairs, last) => {
      const contents = pairs.flat().join('') + last;
      const text = withNameChanged(utf8(contents), REMOVE).bytes.toString();
      expect(linesWithDamage(text)).toEqual(linesWithDamage(contents));
      expect([text.includes('Ada'), text.split(bob).length]).toEqual([false, contents.split(bob).length]);
    }),
    {seed: 36, numRuns: 300},
  );
});

test('a stretch of UTF-16 that is emptied leaves no damage behind', () => {
  const contents = Buffer.concat([
    utf16(`\ufeff${linesOf([roll('Ada', 'a')])}`),
    utf8(linesOf([roll('Bob', 'b')])),
  ]);
  expect(after(REMOVE, contents).text).toBe(linesOf([roll('Bob', 'b')]));
});

test('a name is found however it is escaped, and only in the fields that hold one', () => {
  const line = (name) =>
    `{"v":4, "x":{"name":"Ada"}, "y":["name",":"], "n\\u0061me" : ${name} ,"kind":"visit","id":"a","big":1e999}`;
  expect(after({...RENAME, to: 'Eve'}, line('" \\u0041DA"')).text).toBe(line('"Eve"'));
});

test.each([RENAME, REMOVE])('records without an id still count once against a copy ($kind)', (change) => {
  const [ada, bob] = ['Ada', 'Bob'].map((name) => ({...roll(name), v: 1}));
  // Only Ada's later roll shows that Bob's next two are copies of his first two.
  const contents = linesOf([bob, bob, ada, {...ada, at: '2026-12-02T00:00Z'}, bob, bob]);
  const {text} = after(change, contents);
  expect(household(text).rounds()).toEqual(change.to ? {Bob: 2, [change.to]: 2} : {Bob: 2});
  expect(household(text + linesOf([{...bob, at: '2027-01-01T00:00Z'}]) + contents).rounds()).toEqual({
    Bob: 3,
    [change.to ?? 'Ada']: 2,
  });
});

test('a copy that took one millisecond is still a copy once the visit that begins it has an id', () => {
  const records = [{...roll('Ada'), kind: 'visit'}, roll('Bob')].map((record) => ({...record, v: 1}));
  const {text} = after({...RENAME, to: 'Eve'}, linesOf([...records, ...records]));
  expect(household(text).rounds()).toEqual({Bob: 1});
});

test("a change to old records alters the player's name and key, and no line of anyone else's", () => {
  const saved = fc.record({
    v: fc.constantFrom(1, 4),
    name: fc.constantFrom('Ada', 'Bob'),
    kind: fc.constantFrom('visit', 'dice'),
    hasId: fc.boolean(),
    hasKey: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(saved, {minLength: 1}), fc.constantFrom(RENAME, REMOVE), (list, change) => {
      const recordsUnder = (newName) =>
        list.flatMap(({v, name: savedName, kind, hasId, hasKey}, minute) => {
          const name = savedName === 'Ada' ? newName : savedName;
          if (!name) return [];
          const key = v === 1 && kind === 'visit' && hasKey ? `player:${name.toLowerCase()}` : undefined;
          const at = new Date(Date.UTC(2026, 11, 1, 0, minute));
          return {...roll(name, hasId ? `run-${minute}` : undefined), v, at, kind, key};
        });
      const text = withNameChanged(utf8(linesOf(recordsUnder('Ada'))), change).bytes.toString();
      const withoutAdditions = text.replace(/^.*Zoë.*$/gm, (line) =>
        line.replace(/,"settled":\["name"\]|,"id":"~[^"]*"/g, ''),
      );
      expect(withoutAdditions).toBe(linesOf(recordsUnder(change.to)));
    }),
    {seed: 36, numRuns: 50},
  );
});

test.each([
  [4, 4],
  [1, 1],
  [4, 1],
  [1, 4],
])(
  'a copy under another name never takes the place of a removed record (versions %i and %i)',
  (first, second) => {
    const contents = linesOf([
      {...roll('Ada', 'a'), v: first},
      {...roll('Eve', 'a'), v: second},
    ]);
    expect(after(REMOVE, contents).text).toBe('');
    const {text, stats} = after({kind: 'remove', name: 'Eve'}, contents);
    expect([text.includes('Eve'), stats.players]).toMatchObject([false, [{name: 'Ada', rounds: 1}]]);
  },
);

test('a field that a rewrite adds follows the last, whatever space comes after that', () => {
  const line = (name, added) => `{"v":1,"id":"a","x":{ },"kind":"visit","name":"${name}"${added}\r\n  }`;
  expect(after({...RENAME, to: 'Eve'}, line('Ada', '')).text).toBe(line('Eve', ',"settled":["name"]'));
});

test('a rename that would make a record too long to read is refused', () => {
  const record = {...roll('Ada', 'a'), note: ''};
  record.note = 'x'.repeat(LONGEST_RECORD - JSON.stringify(record).length);
  expect(after({...RENAME, to: 'Eve'}, linesOf([record])).stats.players).toMatchObject([{name: 'Eve'}]);
  expect(after({...RENAME, to: 'Zoë'}, linesOf([record]))).toMatchObject({
    obstacle: {cause: 'a record would grow past 64 KiB'},
    text: linesOf([record]),
  });
});
