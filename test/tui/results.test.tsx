import {expect, test} from 'vitest';
import {RUNGS} from '../../source/engine/duels/roster.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {KEY} from '../../source/terminal/keys.js';
import {BigText} from '../../source/tui/art/big-text.js';
import {CallMarks} from '../../source/tui/duels/call-marks.js';
import {Replay} from '../../source/tui/results/replay.js';
import {frameOf, rowsOf} from '../support/components.js';
import {openScreen} from '../support/screen.js';
import {answer, duelling, facing, meeting, playOut, transcript} from '../support/session.js';

const resultOf = async (session, outcomes, size) => {
  playOut(session, outcomes);
  return openScreen({session, size});
};

function expectNoScrolling({text}) {
  expect(text).not.toContain('scroll');
  expect(text).toMatch(/\[\w.*\]/);
}

test('a replay has a row for the results, and marks for a call, a slip and a swap', () => {
  const throws = [
    {player: 'rock', opponent: 'paper'},
    {player: 'paper', opponent: 'rock', call: 1},
    {player: 'paper', opponent: 'paper', call: 2, callOutcome: 'missed'},
    {player: 'rock', opponent: 'scissors'},
  ];
  const labels = {player: 'House', opponent: 'Fox'};
  expect(
    frameOf(<Replay rules="rps" throws={throws} labels={labels} slips={[0]} swap={3} width={40} />),
  ).toBe('Fox       P* R  P │S\nHouse     R  P  P │R\nResult    -  +! =!│+');
});

test('a replay that is too long for a row goes on in a block with its own labels', () => {
  const throws = ['rock', 'paper', 'scissors', 'rock'].map((player) => ({player, opponent: 'rock'}));
  const labels = {player: 'You', opponent: 'Mule'};
  expect(frameOf(<Replay rules="rps" throws={throws} labels={labels} isNumbered width={17} />)).toMatch(
    /^Throw +1 +2\nMule +R +R\nYou +R +P\nResult += +\+\n\nThrow +3 +4\nMule +R +R\nYou +S +R\nResult +- +=$/,
  );
});

test('friends keep their rows from the match to its result', async () => {
  const screen = await openScreen({
    session: duelling({rules: 'rps', opponent: 'friend', friend: 'Bob', to: 2}),
  });
  await screen.type('19');
  expect(screen.words).toMatch(/Ada R .*Bob P .*Winner ↓/);
  await screen.type('38');
  expect(screen.words).toContain('Ada R S Bob P R Winner ↓ ↓');
});

const DETAILS = /careful computer|House|The house called|To beat this kind|Game Room Stranger/g;

test.each([[[40, 14]], [[80, 24]], [[120, 36]]])(
  'at %j, a result opens on par, the tell and the call, and on nothing else',
  async (size) => {
    const screen = await resultOf(facing('clock'), 'tt', size);
    expectNoScrolling(screen);
    expect(screen.words).toMatch(
      /short.*of.*par\..*Par is \d+.*It looped.*A call after throw \d would.*Tab details/,
    );
    expect(screen.words).not.toMatch(DETAILS);
  },
);

test("Tab introduces the house and puts its match beside the player's, and Tab goes back", async () => {
  const screen = await resultOf(meeting('2026-12-25'), 'ltWww');
  const summary = screen.text;
  expect(screen.words).toMatch(/It was a Gambler\..*You read it in 5 throws\..*You beat par by 2!/);
  await screen.type(KEY.tab);
  expect(screen.words).toContain('Throw 1 2 3 4 5 Stranger');
  expect(screen.words).toMatch(/You (\w ){5}Result - = \+! \+! \+! .*House (\w ){7}Result ([-+=] ){4}\+!/);
  expect(screen.words).toMatch(
    /Par is 7 throws, because the house.*The house called after throw 4, 9\d% sure.*Tab summary/,
  );
  await screen.type(KEY.tab);
  expect(screen.text).toBe(summary);
});

test('in a small window the details scroll to their end, and open at their top again', async () => {
  const screen = await resultOf(meeting('2027-01-05'), 'lltwwWwwlltl', [40, 14]);
  await screen.type(KEY.tab);
  const top = screen.text;
  await screen.type(KEY.pageDown.repeat(5));
  expect(screen.words).toContain('Throws: - - =');
  await screen.type(KEY.tab, KEY.tab);
  expect(screen.text).toBe(top);
});

test('a result with no more to show does not offer details', async () => {
  const {words} = await resultOf(duelling({rules: 'rps', opponent: 'random', to: 2}), '');
  expect([words.includes('You beat'), words.includes('Tab')]).toEqual([true, false]);
});

test.each([
  ['Ada', ['rock', 'scissors']],
  ['Bob', ['rock', 'paper']],
])('when %s beats a friend, the big score is the winning one', async (winner, moves) => {
  const session = duelling({rules: 'rps', opponent: 'friend', friend: 'Bob', to: 2});
  answer(session, ...moves, ...moves);
  const {text} = await openScreen({session});
  expect(text).toContain(`${winner} wins the match!`);
  for (const row of frameOf(<BigText text="2-0" tone="plain" size="medium" />).split('\n'))
    expect(text).toContain(row);
});

test.each([
  ['2027-01-05', 'lltwwWwwlltl'],
  ['2027-09-23', 'wltwwTwT'],
  ['2027-01-04', 'ttttttttttttttltlt'],
  ['2027-03-02', 'wwtlwWwtwWwwWww'],
])(
  'the Stranger of %s after %s needs no scrolling for its summary at 80x24, or for its details at 120x36',
  async (date, outcomes) => {
    const screen = await resultOf(meeting(date), outcomes);
    await screen.watch();
    await screen.type('copy\r');
    expectNoScrolling(screen);
    await screen.resize(120, 36);
    await screen.type(KEY.tab);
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
  const [, letters] = frameOf(<BigText text="CHAMPION" tone="gold" size="medium" />).split('\n');
  expectNoScrolling(screen);
  expect([screen.text.includes(letters), screen.words.includes('top of the Ladder')]).toEqual([
    isChampion,
    isChampion,
  ]);
});

test('the Mind Reader reports on even a short match between friends, as it said that it would', async () => {
  const friends = duelling({rules: 'rps', opponent: 'friend', friend: 'Bob', to: 2});
  expect(await transcript('rock\nscissors\npaper\nrock', friends)).toMatch(
    /Match over[\s\S]*The Mind Reader guessed \d of Ada's 2 moves and \d of Bob's/,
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
