import {appendFileSync, readFileSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {totalsOf} from '../../source/engine/ledger.js';
import {decode, encode} from '../../source/history/format.js';
import {History} from '../../source/history/history.js';
import {linesBackward, linesForward} from '../../source/history/lines.js';
import {pageText} from '../../source/text/page.js';
import {reportPage} from '../../source/text/report.js';
import {historyIn, scratchFile, scratchFolder} from '../support/program.js';
import {NOW} from '../support/session.js';

const VERSION_1 = readFileSync('test/fixtures/history-v1.jsonl', 'utf8');
const historyOf = (contents) => new History({file: scratchFile('history.jsonl', contents)});

describe('the released version 1 file', () => {
  test('opens whole', async () => {
    const report = historyOf(VERSION_1).report('2026-12-25');
    expect(report.skipped).toEqual({damaged: 0, newer: 0});
    expect(report.ledger.map((account) => [account.name, totalsOf(account)])).toEqual([
      ['__proto__', {rounds: 2, points: 7}],
      ['Ada', {rounds: 25, points: 70}],
      ['李白', {rounds: 11, points: 54}],
    ]);
    await expect(pageText(reportPage(report, undefined, 78), 78)).toMatchFileSnapshot(
      '../fixtures/frames/stats.txt',
    );
  });

  test('is what this version writes', () => {
    const lines = VERSION_1.trim().split('\n');
    expect(lines.map((line) => JSON.parse(encode(decode(line), new Date(JSON.parse(line).at))))).toEqual(
      lines.map((line) => JSON.parse(line)),
    );
  });

  test.each([
    ['a byte-order mark', `\ufeff${VERSION_1.trim()}`],
    ['CRLF', `${VERSION_1.replaceAll('\n', '\r\n')}\r\n`],
    ['spaces in the JSON', VERSION_1.replaceAll('":', '": ')],
  ])('reads the same with %s', (_, contents) => {
    const [changed, original] = [historyOf(contents), historyOf(VERSION_1)];
    expect(changed.report('2026-12-25')).toEqual(original.report('2026-12-25'));
    expect(changed.lastRun()).toEqual(original.lastRun());
    expect([...changed.search('visit')]).toEqual([...original.search('visit')]);
  });
});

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
  null,
  [],
])('an impossible record is damage (%#)', (record) => expect(decode(JSON.stringify(record))).toBe('damaged'));

test('loaded text is cleaned like typed text', () => {
  const record = {...DICE, name: 'A\x1b[31mda\u202e', card: {code: 'X\x07', attempt: 1, slot: 1}};
  expect(decode(JSON.stringify(record))).toMatchObject({name: 'Ada', card: {code: 'x'}});
});

test('a write torn at any byte spoils only itself', () => {
  const entry = {kind: 'dice', name: '李', guess: 7, dice: [3, 4]};
  const record = Buffer.from(encode(entry, NOW));
  const file = scratchFile('history.jsonl', '');
  const history = new History({file});
  for (let length = 2; length < record.length; length++) {
    appendFileSync(file, record.subarray(0, length));
    history.append(entry, NOW);
  }
  const {ledger, skipped} = history.report('2026-12-25');
  expect([totalsOf(ledger[0]).rounds, skipped.damaged]).toEqual([record.length - 2, record.length - 2]);
});

test('a folder that is missing, or erased during play, is made', () => {
  const home = join(scratchFolder(), 'data', 'game-room');
  const history = new History({file: historyIn(home)});
  for (const name of ['Ada', 'Bob']) {
    history.append({kind: 'visit', name}, NOW);
    expect(decode(readFileSync(historyIn(home), 'utf8'))).toEqual({kind: 'visit', name});
    rmSync(home, {recursive: true});
  }
  expect(history.trouble).toBeUndefined();
});

describe('lines', () => {
  const spanOf = (contents) => {
    const file = scratchFile('lines', contents);
    return {file, start: 0, end: statSync(file).size};
  };

  test('are the same in both directions, wherever the blocks fall', () => {
    fc.assert(
      fc.property(
        fc.array(fc.nat(90_000), {maxLength: 30}),
        fc.constantFrom('\n', '\r\n', '\n\n'),
        (lengths, ending) => {
          const lines = lengths.map(
            (length, index) => `${'é'.repeat(length)}${index % 3 ? 'hay' : 'needle needle'}${index}`,
          );
          const span = spanOf(lines.join(ending));
          expect([...linesForward(span)]).toEqual(lines);
          expect([...linesBackward(span)].reverse()).toEqual(lines);
          expect([...linesBackward(span, 'needle')].reverse()).toEqual(
            lines.filter((_, index) => index % 3 === 0),
          );
        },
      ),
      {seed: 1, numRuns: 30},
    );
  });

  test('a line of megabytes counts once and hides nothing', () => {
    const span = spanOf(`first\n${'x'.repeat(2_000_000)}\nlast`);
    expect([...linesForward(span)].map((line) => line.slice(0, 5))).toEqual(['first', 'xxxxx', 'last']);
    expect([...linesBackward(span)].map((line) => line.slice(0, 5))).toEqual(['last', 'xxxxx', 'first']);
    expect([...linesBackward(span, 'st')]).toEqual(['last', 'first']);
  });
});
