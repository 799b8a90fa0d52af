import {describe, expect, test} from 'vitest';
import {announcedSwap, winnerOf} from '../../source/engine/duels/duel.js';
import {slipsIn} from '../../source/engine/duels/plan.js';
import {isCalling} from '../../source/engine/duels/progress.js';
import {livesLeft, rankingScore, summaryOf} from '../../source/engine/duels/summary.js';
import {range} from '../../source/engine/lists.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {shareText} from '../../source/text/results.js';
import {scratchFile} from '../support/program.js';
import {
  answer,
  duelling,
  facing,
  meeting,
  newSession,
  playOut,
  scriptOf,
  transcript,
} from '../support/session.js';

const FOX_DAY = '2026-12-28';
const after = (session, outcomes) => playOut(session, outcomes, outcomes.length).screen.duel;

test.each([
  ['clock', 'Www', {winner: 'player', lives: 5}],
  ['clock', 'ltWww', {winner: 'player', lives: 4}],
  ['clock', 'Ww', {lives: 5, call: 2}],
  ['clock', 'Wwl', {lives: 3}],
  ['clock', 'T', {lives: 3}],
  ['clock', 'Wtwww', {lives: 3}],
  ['clock', 'lllT', {winner: 'opponent', lives: 0}],
  ['clock', 'llllL', {winner: 'opponent', lives: 0}],
  ['clock', 'wwwwwwwwwW', {winner: 'player', lives: 5}],
  ['fox', 'Www', {lives: 5, swap: 3}],
  ['fox', 'WwwWww', {winner: 'player', lives: 5, swap: 3}],
  ['fox', 'Wwwwww', {lives: 5, swap: 3}],
  ['fox', 'wwwwWw', {lives: 5, call: 2}],
  ['fox', 'wwwwWww', {lives: 5, swap: 7}],
  ['fox', 'wwwwWt', {lives: 3, swap: 6}],
  ['fox', 'wwwwT', {lives: 3}],
  ['fox', 'wwwwwWww', {winner: 'player', lives: 5, swap: 5}],
])('against the %s, %s', (opponent, outcomes, expected) => {
  for (const rules of ['rps', 'rpsls']) {
    const duel = after(facing(opponent, rules), outcomes);
    expect({
      winner: winnerOf(duel),
      lives: livesLeft(duel),
      call: isCalling(duel.call) ? duel.call.won : undefined,
      swap: announcedSwap(duel),
    }).toEqual(expected);
  }
});

test('nobody slips in a call, and a call moves no slip after it', () => {
  const slipsOf = (seed, outcomes) => {
    const {opponent, throws, swap} = after(facing('clock', 'rps', {seed}), outcomes);
    return slipsIn(opponent.plan, throws, swap);
  };
  const seeds = range(1, 40).map(String);
  const plain = seeds.map((seed) => slipsOf(seed, 'ttttttt'));
  expect(plain.flat().filter((place) => place < 3).length).toBeGreaterThan(3);
  expect(seeds.map((seed) => slipsOf(seed, 'Wwttttt'))).toEqual(
    plain.map((slips) => slips.filter((place) => place >= 3)),
  );
});

test('a call is taken back until its first throw, and then stands', () => {
  const session = facing('parrot');
  const before = after(session, 'w');
  expect(answer(session, 'call', 'call').screen.duel).toEqual(before);
  after(session, 'W');
  expect(answer(session, 'call')).toMatchObject({
    screen: {duel: {call: {kind: 'under-way', won: 1}}},
    events: [{problem: {kind: 'call-under-way'}}],
  });
});

test.each([
  () => facing('mind-reader'),
  () => duelling({rules: 'rps', opponent: 'random', to: 3}),
  () => duelling({rules: 'rps', opponent: 'friend', friend: 'Bob'}),
])('nobody else can be called (%#)', async (open) => {
  expect(await transcript('call', open())).toContain('Only an opponent with a tell can be called.');
});

test('the lines of a match with calls', async () => {
  const text = await transcript(scriptOf(after(meeting(FOX_DAY), 'TWwwWww').throws), meeting(FOX_DAY));
  expect(text.match(/^(Call \w+|It has swapped|Match over.*|Tell: |Par: .*)/gm)).toEqual([
    'Call missed',
    'Call made',
    'It has swapped',
    'Call made',
    'Match over: Ada 6, Stranger 0, 7 throws, Ada wins',
    'Tell: ',
    expect.stringMatching(/^Par: \d+ throws$/),
  ]);
  expect(text).toMatch(/tie!\nCall missed[\s\S]*Player wins!\nCall made/);
  expect(text.slice(0, text.indexOf('Match over'))).not.toMatch(/\bpar\b/i);
});

test('a win ranks above a loss, then fewer throws, then more lives, and losses by throws won', () => {
  const bestFirst = ['Www', 'tWww', 'lWww', 'ttttttttttttWww', 'wwlllll', 'wLLL', 'lllll'];
  const merits = bestFirst.map((outcomes) => rankingScore(summaryOf(after(facing('clock'), outcomes))));
  expect(merits).toEqual([...new Set(merits)].sort((one, other) => other - one));
});

describe('a Stranger', () => {
  const savingTo =
    (file = scratchFile('history.jsonl', '')) =>
    (code, options) =>
      meeting(code, {history: new HistoryFile({file}), ...options});

  test.each([
    [undefined, 'ltWww', '2026-12-25: won in 5 throws. The house took 7.', '- = (+ + +)'],
    [
      '2026-12-26',
      'lllll',
      '2026-12-26 (played on another day): lost after 5 throws. The house beat it in ',
      '- - - - -',
    ],
    ['*a_b*', 'wWtLT', '\\*a\\_b\\*: lost after 5 throws. The house beat it in ', '+ (+ =) (-) (=)'],
  ])(
    "%s after %s shares its throws, the house's and its marks, and no move",
    (code, outcomes, title, marks) => {
      expect(shareText(playOut(savingTo()(code), outcomes).screen)).toEqual([
        expect.stringContaining(`Game Room Stranger ${title}`),
        `Throws: ${marks}`,
      ]);
    },
  );

  test.each([
    ['LWw', 4, 3],
    ['tW', 4, 5],
    ['wlWw', 5, 4],
  ])('resumes in the middle of a call, after %s', (outcomes, throws, lives) => {
    const open = savingTo();
    const begun = after(open(), outcomes);
    expect(open().state.screen.duel).toEqual(begun);
    expect(playOut(open()).screen).toMatchObject({placings: [{summary: {throws, lives, isWon: true}}]});
  });

  test.each([
    ['stranger', '2026-12-25'],
    ['stranger today', '2026-12-25'],
    [' STRANGER  Yesterday. ', '2026-12-24'],
    ['stranger 2027-1-8', '2027-01-08'],
    ['stranger 2027-01-08', '2027-01-08'],
    ['stranger 2027-2-31', '2027-2-31'],
    ['stranger Tea Time', 'tea time'],
  ])('%j at the menu is the one of %s, for nothing', (text, code) => {
    expect(answer(newSession(), text)).toMatchObject({screen: {duel: {stranger: {code}}}, total: 0});
  });

  test('of another day has the draws of that day, and when played early earns its streak day but no rank', () => {
    const open = savingTo();
    const tomorrow = {now: () => new Date(2026, 11, 26, 12)};
    const early = playOut(open('2026-12-26')).screen;
    expect(early.duel.throws).toEqual(playOut(meeting(undefined, tomorrow)).screen.duel.throws);
    const session = open(undefined, tomorrow);
    expect([early.placings, session.state.screen.placings]).toEqual([[], []]);
    expect(answer(session, 'menu').screen.day.streak).toBe(1);
  });

  test('left until the next day, resumes by its date and is still ranked', () => {
    const open = savingTo();
    after(open(), 'ww');
    const {duel, placings} = playOut(open('yesterday', {now: () => new Date(2026, 11, 26, 12)}), 'W').screen;
    expect([duel.throws.length, duel.stranger.begunOn, placings.length]).toEqual([5, '2026-12-25', 1]);
  });

  test('offers the latest day that is still unplayed, and the menu has the week', () => {
    const open = savingTo();
    playOut(open('2026-12-23'), 'lllll');
    const session = open('2026-12-21');
    const met = range(1, 4).map(() => {
      playOut(session);
      return answer(session, 'next').screen.duel.stranger.code.slice(-2);
    });
    expect(met).toEqual(['25', '24', '22', '20']);
    const {week} = answer(session, 'back').screen.day;
    expect(week.map(({stranger}) => stranger?.isWon)).toEqual([
      undefined,
      undefined,
      true,
      true,
      false,
      true,
      true,
    ]);
  });
});
