import {expect, test} from 'vitest';
import {RUNGS} from '../../source/engine/duels/roster.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {BigText} from '../../source/tui/art/big-text.js';
import {CallMarks} from '../../source/tui/duels/call-marks.js';
import {Replay} from '../../source/tui/results/replay.js';
import {frameOf, rowsOf} from '../support/components.js';
import {openScreen} from '../support/screen.js';
import {duelling, facing, meeting, playOut, transcript} from '../support/session.js';

const resultOf = async (session, outcomes) => {
  playOut(session, outcomes);
  return openScreen({session});
};

function expectNoScrolling({text}) {
  expect(text).not.toContain('scroll');
  expect(text).toMatch(/\[\w.*\]/);
}

test('a replay has each move with its outcome, a call in brackets, and marks for a slip and a swap', () => {
  const throws = [
    {player: 'rock', opponent: 'paper'},
    {player: 'paper', opponent: 'rock', call: 1},
    {player: 'paper', opponent: 'paper', call: 2, callOutcome: 'missed'},
    {player: 'rock', opponent: 'scissors'},
  ];
  const labels = {player: 'House', opponent: 'Fox'};
  expect(frameOf(<Replay rules="rps" throws={throws} labels={labels} slips={[0]} swap={3} />)).toBe(
    'Fox       P* R  P │S\nHouse     R-(P+ P=)R+',
  );
});

test("a result names the kind, introduces the house and puts its match beside the player's", async () => {
  const {words} = await resultOf(meeting('2026-12-25'), 'ltWww');
  expect(words).toMatch(/It was a Gambler\..*You read it in 5 throws: 2 under par!/);
  expect(words).toContain('Throw 1 2 3 4 5 Stranger');
  expect(words).toMatch(/Par is 7: what the house.*computer.*player/);
  expect(words).toMatch(
    /You \w- \w=\(\w\+ \w\+ \w\+\).*House (\w[-+=] ?){4}\(.*The house called after throw 4, 9\d% sure/,
  );
});

test.each([
  ['2027-01-05', 'lltwwWwwlltl'],
  ['2027-09-23', 'wltwwTwT'],
  ['2027-01-04', 'ttttttttttttttltlt'],
  ['2027-03-02', 'wwtlwWwtwWwwWww'],
])(
  'at 80x24, the Stranger of %s after %s has its whole share text, with no scrolling',
  async (date, outcomes) => {
    const screen = await resultOf(meeting(date), outcomes);
    await screen.watch();
    await screen.type('copy\r');
    expectNoScrolling(screen);
    expect(screen.words).toContain(screen.onCopy.mock.lastCall[0].replace('\n', ' '));
  },
);

test.each([
  ['mind-reader', 'rpsls'],
  ['fox', 'rps'],
])('at 80x24, the end of the Ladder fits when the %s falls last, at %s', async (last, rules) => {
  const history = new HistoryFile();
  for (const rung of RUNGS.filter((each) => each !== last))
    playOut(facing(rung, rules, {history, seed: rung}));
  const screen = await resultOf(facing(last, rules, {history}), 'lltttt');
  expectNoScrolling(screen);
  expect(screen.words).toMatch(/The Ladder is yours!.*a new Stranger every day\./);
});

test.each([
  ['lllllllllttttttt', true],
  ['wwwwwwwwwtttttttllllllllll', false],
])('against the Mind Reader after %s, the player is hailed as champion: %s', async (outcomes, isChampion) => {
  const screen = await resultOf(facing('mind-reader'), outcomes);
  const [, letters] = frameOf(<BigText text="CHAMPION" tone="gold" size="large" />).split('\n');
  expectNoScrolling(screen);
  expect([screen.text.includes(letters), screen.words.includes('top of the Ladder')]).toEqual([
    isChampion,
    isChampion,
  ]);
});

test('the Mind Reader has no verdict on a short match between friends', async () => {
  const friends = duelling({rules: 'rps', opponent: 'friend', friend: 'Bob', to: 2});
  expect(await transcript('rock\nscissors\npaper\nrock', friends)).toMatch(
    /^(?![\s\S]*Mind Reader)[\s\S]*Match over/,
  );
});

test('one key shows the four kinds of Stranger together, each with an example', async () => {
  const screen = await openScreen({session: meeting('2027-03-10')});
  await screen.type('1');
  expect(screen.words).not.toContain('A Gambler');
  await screen.type('?');
  expect(screen.words).toMatch(/Clock,.*R P P.*Parrot,.*→ P.*Gambler,.*R → P → S.*Fox,.*P S S/);
});

test.each([
  ['under-way', 2, '● ● ○'],
  ['made', 3, '● ● ●'],
])('a call that is %s with %i won is marked %s', (kind, won, marks) => {
  expect(rowsOf(frameOf(<CallMarks call={{kind, won}} size="small" />))).toEqual(['CALL', marks]);
});

test('a missed call keeps a mark for each throw that was won, and no more', async () => {
  const session = facing('clock');
  playOut(session, 'Wt', 2);
  expect((await openScreen({session, size: [40, 14]})).words).toContain('● x ○');
});
