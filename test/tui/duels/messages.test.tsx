import {describe, expect, test} from 'vitest';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {KEY} from '../../../source/terminal/keys.js';
import {scratchFile} from '../../support/program.js';
import {openScreen, SIZES} from '../../support/screen.js';
import {facing, meeting, playOut} from '../../support/session.js';

/** The first of these Strangers is a Fox, and the second is not. */
const [FOX, GAMBLER] = ['2026-12-28', '2026-12-25'];

describe.each(SIZES)('at %i by %i', (...size) => {
  async function after(session, outcomes, keys = '') {
    playOut(session, outcomes, outcomes.length);
    const screen = await openScreen({size, session});
    await screen.type(keys);
    return screen;
  }

  test.each([
    ['wwww', undefined],
    ['wwwww', 'That is 5 wins: the Fox swaps tells.'],
    ['wlwtwww', 'That is 5 wins: the Fox swaps tells.'],
    ['wwwwww', undefined],
    ['wwwwW', undefined],
    ['wwwwWw', undefined],
    ['wwwwWt', 'With the call over, the Fox swaps tells.'],
    ['wwwwWww', 'Call made, but the Fox escapes! It has swapped to a new tell.'],
    ['Www', 'Call made, but the Fox escapes! It has swapped to a new tell.'],
    ['Wl', undefined],
  ])('after %s, the news of the Fox is %j', async (outcomes, news) => {
    const {words} = await after(facing('fox'), outcomes);
    const shown = /That is 5 wins.*?tells\.|With the call over.*?tells\.|Call made.*new tell\./.exec(words);
    expect(shown?.[0]).toBe(news);
  });

  test.each([
    ['the Clock', () => facing('clock'), 'wwww', 'the match is yours', undefined],
    ['the Fox, early on', () => facing('fox'), 'ww', 'it must swap tells', undefined],
    [
      'the Fox, across its fifth win',
      () => facing('fox'),
      'www',
      'it must swap tells',
      'Its tell holds until the call ends.',
    ],
    ['the Fox, once it has swapped', () => facing('fox'), 'wwwww', 'the match is yours', undefined],
    [
      'a Stranger that is no Fox',
      () => meeting(GAMBLER),
      '',
      'the match is yours',
      'A Fox would escape to a new tell.',
    ],
    [
      'a Stranger that is a Fox',
      () => meeting(FOX),
      'w',
      'the match is yours',
      'A Fox would escape to a new tell.',
    ],
    ['a Stranger that has escaped', () => meeting(FOX), 'Www', 'the match is yours', undefined],
  ])(
    'a call on %s says what it would win, and what a Fox would do',
    async (_, open, outcomes, prize, warning) => {
      const {words} = await after(open(), outcomes, KEY.tab);
      expect(words).toContain(`Win 3 in a row and ${prize}.`);
      expect(words.match(/Its tell holds.*?\.|A Fox would.*?\./g)).toEqual(warning ? [warning] : null);
    },
  );

  test.each([
    ['ll', 'Win 3 in a row and the match is yours. Lose or tie, and it costs 2 lives.'],
    ['lll', 'Win 3 in a row and the match is yours. Lose or tie, and the match is lost.'],
    ['wwwwwwww', 'Win 2 in a row and the match is yours.'],
    ['wwwwwwwww', 'Win 1 more and the match is yours.'],
  ])('a call after %s has its true stakes', async (outcomes, stakes) => {
    expect((await after(facing('mule', 'rpsls'), outcomes, KEY.tab)).words).toContain(stakes);
  });

  test.each(['T', 'Wl'])('the call %s is said to have missed, and at what cost', async (outcomes) => {
    expect((await after(facing('mule'), outcomes)).words).toContain('Call missed: that costs 2 lives.');
  });

  test('a Stranger that escapes from a call says that it is the Fox, and one that swaps says nothing', async () => {
    const escaped = await after(meeting(FOX), 'Www');
    expect(escaped.words).toMatch(/Fox escapes!.*swapped to a new tell/);
    await escaped.type('1');
    expect(escaped.words).toContain('It has a new habit');
    expect(escaped.words).not.toContain('Gambler');
    const {text} = await after(meeting(FOX), 'wwwww');
    expect(text).not.toMatch(/swap|new habit|[RPS+] ?│/);
  });

  test.each([
    ['rps', 'step round R → P → S'],
    ['rpsls', 'step round Ro→Sp→Pa→Li→Sc'],
  ])('at %s, the Gambler shows the order of the moves', async (rules, order) => {
    expect((await after(facing('gambler', rules), 'w')).words).toContain(order);
  });

  test.each([
    ['wllll', [true, false]],
    ['wwwwwwwww', [false, true]],
    ['wwwwwwwwlll', [false, false]],
  ])('after %s, a last life and a match point are told apart', async (outcomes, expected) => {
    const {words} = await after(facing('clock'), outcomes);
    expect([/last life/i.test(words), /match point/i.test(words)]).toEqual(expected);
  });

  test('a date that is still to come warns of that before the first throw, even in a call', async () => {
    const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
    const screen = await after(meeting('2027-03-02', {history}), '');
    for (const key of ['', KEY.tab]) {
      await screen.type(key);
      expect(screen.words).toContain("still to come. Playing now spends that day's attempt, unranked.");
    }
  });
});

test.each([
  [() => facing('clock'), /never slips/],
  [() => meeting(GAMBLER), /A Fox would escape/],
])('with a row to spare, a call that is under way still gives its terms (%#)', async (open, terms) => {
  const session = open();
  playOut(session, 'W', 1);
  expect((await openScreen({session})).words).toMatch(terms);
});
