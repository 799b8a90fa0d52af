import {describe, expect, test} from 'vitest';
import {RUNGS} from '../../source/engine/duels/roster.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {KEY} from '../../source/terminal/keys.js';
import {BigText} from '../../source/tui/art/big-text.js';
import {Replay} from '../../source/tui/results/replay.js';
import {frameOf, LOOKS} from '../support/components.js';
import {keyFor} from '../support/matches.js';
import {scratchFile} from '../support/program.js';
import {expectWhole, openScreen, SIZES} from '../support/screen.js';
import {answer, duelling, facing, meeting, playOut} from '../support/session.js';
import {gridOf} from '../support/styles.js';

const resultOf = async (session, outcomes, size) => {
  playOut(session, outcomes);
  return openScreen({session, size});
};

const bigRows = (text, size = 'medium') =>
  frameOf(<BigText text={text} look={{...LOOKS.filled, size}} />, {width: 120}).split('\n');

function expectNoScrolling({text}) {
  expect(text).not.toMatch(/scroll|┃/);
  expect(text).toMatch(/\[\w.*\]/);
}

/** The replay comes last, and it alone may need scrolling. */
function expectWordsInView({text}) {
  expect(text).toMatch(/TELL.*CALLS.*Throw +1 +2 .*\[\w.*\]/s);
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

test('a very long replay shows its last forty throws, and numbers every fifth where numbers would touch', () => {
  const throws = Array.from({length: 110}, (_, place) => ({
    player: place === 109 ? 'paper' : 'rock',
    opponent: 'rock',
  }));
  const labels = {player: 'You', opponent: 'Mule'};
  const [numbers, , own] = frameOf(
    <Replay rules="rps" throws={throws} labels={labels} isNumbered width={130} />,
    {width: 130},
  ).split('\n');
  expect(own).toMatch(/^You( +R){39} +P$/);
  expect(numbers).toMatch(/^Throw +71 72 .* 98 99 100 +105 +110$/);
});

const friendsAfter = (...moves) => {
  const session = duelling({rules: 'rps', opponent: 'friend', friend: 'Bob', to: 1});
  answer(session, ...moves);
  return session;
};

test.each([
  ['a won rung', () => facing('clock'), 'tWww', '4', 'throws', true],
  ['a lost rung', () => facing('clock'), 'wlllll', '1/10', 'wins', false],
  [
    'a win over Random',
    () => duelling({rules: 'rps', opponent: 'random', to: 2}),
    'lww',
    '2-1',
    'you - it',
    true,
  ],
  [
    'a loss to Random',
    () => duelling({rules: 'rpsls', opponent: 'random', to: 2}),
    'wll',
    '1-2',
    'you - it',
    false,
  ],
  ['a win over a friend', () => friendsAfter('paper', 'rock'), '', '1-0', '', true],
  ["a friend's win", () => friendsAfter('rock', 'paper'), '', '1-0', '', true],
])(
  '%s has its figure and its unit, in gold only if someone at the keyboard won',
  async (_, open, outcomes, figure, unit, isGold) => {
    const {text, styled} = await resultOf(open(), outcomes);
    const rows = text.split('\n');
    const top = rows.findIndex((_, y) => bigRows(figure).every((row, down) => rows[y + down]?.includes(row)));
    const lastRow = bigRows(figure).at(-1);
    const column = rows[top + 4].lastIndexOf(lastRow) + lastRow.length - 1;
    expect(gridOf(styled)[top + 4][column].style).toBe(isGold ? '220 on-220' : '152 on-152');
    expect(/throws|wins|you - it|$/.exec(rows[top + 5].slice(0, column + 3))[0]).toBe(unit);
  },
);

test.each([
  ['mule', 'Www'],
  ['mule', 'ttttttttttttttt'],
  ['fox', 'WwwWww'],
])(
  'against the %s after %s, the key explains the marks that the replay uses, and no others',
  async (rung, outcomes) => {
    const {text} = await resultOf(facing(rung), outcomes, [120, 36]);
    const [replay, key] = text.slice(text.indexOf('Throw  ')).split('+ won  - lost  = tied');
    const marksIn = (part) => [...'!*│'].filter((mark) => part.includes(mark));
    expect(marksIn(key)).toEqual(marksIn(replay));
    expect(marksIn(key)).not.toEqual([]);
  },
);

test('every result opens on its first option, whatever was chosen at the last', async () => {
  const screen = await resultOf(facing('mule'), 'lllll');
  await screen.watch();
  await screen.type(KEY.right, KEY.enter, KEY.enter);
  while (screen.session.state.screen.kind === 'duel')
    await screen.type(keyFor(screen.session.state.screen.duel, -1));
  expect(screen.words).toContain('[Rematch] Ladder');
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

const DETAILS = /House|The house called|To beat this kind/;

test.each([[[40, 14]], [[80, 24]], [[120, 36]]])(
  'at %j, a result opens on the house, the tell and the call, and on nothing else',
  async (size) => {
    const screen = await resultOf(facing('clock'), 'tt', size);
    expectNoScrolling(screen);
    expect(screen.words).toMatch(
      /slower.*than.*the.*house.*It looped.*A call after throw \d would.*Tab details/,
    );
    expect(screen.words).not.toMatch(DETAILS);
  },
);

test("Tab introduces the house and puts its match beside the player's, and Tab goes back", async () => {
  const screen = await resultOf(meeting('2026-12-25'), 'ltWww');
  const summary = screen.text;
  expectWhole(screen.text, ['It played like the Gambler.', 'You were 2 throws faster than the house,']);
  await screen.type(KEY.tab);
  expect(screen.words).toContain('Throw 1 2 3 4 5 Stranger');
  expect(screen.words).toMatch(/You (\w ){5}Result - = \+! \+! \+! .*House (\w ){7}Result ([-+=] ){4}\+!/);
  expect(screen.words).toMatch(
    /It beat this same opponent in 7 throws\. The house called after throw 4, 9\d% sure.*Tab summary/,
  );
  await screen.type(KEY.tab);
  expect(screen.text).toBe(summary);
});

test('in a small window the details scroll to their end, and open at their top again', async () => {
  const screen = await resultOf(meeting('2027-01-05'), 'lltwwWwwlltl', [40, 14]);
  await screen.type(KEY.tab);
  const top = screen.text;
  await screen.type(KEY.pageDown.repeat(5));
  expect(screen.words).toMatch(/To beat this kind.*\. \[/);
  await screen.type(KEY.tab, KEY.tab);
  expect(screen.text).toBe(top);
});

test.each([
  ['2026-12-28', 'wwwww'],
  ['2027-01-01', 'tWww'],
  ['2027-01-02', 'wwwwWt'],
  ['2026-12-27', 'ttttt'],
])(
  "after the Stranger of %s and %s, the starred throws are those that did not keep to that moment's tell",
  async (date, outcomes) => {
    const {words, text, session} = await resultOf(meeting(date), outcomes, [120, 36]);
    const [, kept, judged] = /kept to that in (\d+) throws out of (\d+)/.exec(words);
    const row = text.split('\n').find((each) => /^ +Stranger +[RPS]/.test(each));
    const {opponent, swap} = session.state.screen.duel;
    expect(row.split('*').length - 1).toBe(judged - kept);
    expect([...row.matchAll(/[RPS](?![a-z])|│/g)].findIndex(([mark]) => mark === '│')).toBe(
      opponent.plan.second ? swap : -1,
    );
  },
);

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
  for (const row of bigRows('2-0')) expect(text).toContain(row);
});

test.each([
  ['2027-01-05', 'lltwwWwwlltl'],
  ['2027-09-23', 'wltwwTwT'],
  ['2027-01-04', 'ttttttttttttttltlt'],
  ['2027-03-02', 'wwtlwWwtwWwwWww'],
])(
  'the Stranger of %s after %s needs no scrolling for the words of its summary at 80x24, or for either page at 120x36',
  async (date, outcomes) => {
    const screen = await resultOf(meeting(date), outcomes);
    await screen.watch();
    await screen.type('copy\r');
    expectWordsInView(screen);
    await screen.resize(120, 36);
    expectNoScrolling(screen);
    await screen.type(KEY.tab);
    expectNoScrolling(screen);
    expect(screen.onCopy.mock.lastCall[0]).toMatch(new RegExp(`^Game Room Stranger ${date}.*\nThrows: `));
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
  (last === 'fox' ? expectWordsInView : expectNoScrolling)(screen);
  expect(screen.words).toMatch(/The Ladder is yours!.*a new Stranger every day\./);
});

test.each([
  ['lllllllllttttttt', true],
  ['wwwwwwwwwtttttttllllllllll', false],
])('against the Mind Reader after %s, the player is hailed as champion: %s', async (outcomes, isChampion) => {
  const screen = await resultOf(facing('mind-reader'), outcomes);
  const isSpelled = bigRows('CHAMPION').every((row) => screen.text.includes(row));
  expectNoScrolling(screen);
  expect([isSpelled, screen.words.includes('You beat the Mind Reader 10-9!')]).toEqual([
    isChampion,
    isChampion,
  ]);
});

test('one key shows the four kinds of Stranger together, each with an example', async () => {
  const screen = await openScreen({session: meeting('2027-03-10')});
  await screen.type('1');
  expect(screen.words).not.toContain('A Gambler');
  await screen.type('?');
  expect(screen.words).toMatch(/Clock,.*R P P.*Parrot,.*→ P.*Gambler,.*R → P → S.*Fox,.*P S S/);
});

describe.each(SIZES)('at %i by %i', (...size) => {
  test.each([
    ['ttWww', 'llWww', 'You are 2nd of 2 players. Bob also took 5 throws, with more lives left.'],
    ['llWww', 'tlWww', 'You are 1st of 2 players. Bob also took 5 throws, with fewer lives left.'],
    ['ltWww', 'tlWww', 'You are tied 1st of 2 players.'],
    ['Www', 'tWww', 'You are 2nd of 2 players.'],
    ['lllll', 'wlllll', 'You are 1st of 2 players.'],
  ])("after Bob's %s and Ada's %s, a Stranger opens on: %s", async (first, second, standing) => {
    const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
    playOut(meeting('2026-12-25', {history, name: 'Bob'}), first);
    const {words} = await resultOf(meeting('2026-12-25', {history}), second, size);
    expect(/You are .*? players\.( Bob .*? left\.)?/.exec(words)?.[0]).toBe(standing);
  });

  test.each([
    ['summary', '', 'Tab details'],
    ['details', KEY.tab, 'Tab summary'],
  ])(
    'the rules close onto the %s that they were opened from, and the next result starts afresh',
    async (_, keys, hint) => {
      const screen = await resultOf(facing('clock'), 'tt', size);
      await screen.watch();
      await screen.type(keys);
      const before = screen.text;
      await screen.type('?');
      expect(screen.words).toMatch(/^ ?Rules Ada A Clock/);
      await screen.type(KEY.escape);
      expect([screen.text, screen.words.includes(hint)]).toEqual([before, true]);
      await screen.type('rematch\r');
      while (screen.session.state.screen.kind === 'duel') await screen.type('1');
      expect(screen.words).toContain('Tab details');
    },
  );
});

function climbedButOne() {
  const history = new HistoryFile();
  for (const rung of RUNGS.slice(1)) playOut(facing(rung, 'rps', {history, seed: rung}));
  return facing('mule', 'rps', {history});
}

describe.each([[[40, 14]], [[80, 24]]])('at %j', (size) => {
  test.each([
    ['a won rung', () => facing('fox'), ''],
    ['a lost rung', () => facing('clock', 'rpsls'), 'lllll'],
    ['a Stranger', () => meeting('2026-12-25'), 'Www'],
    ['the end of the Ladder', climbedButOne, ''],
  ])('after %s, typing an option as it is shown picks it', async (_, open, outcomes) => {
    const screen = await resultOf(open(), outcomes, size);
    const chosen = () => /\[(.+)\]/.exec(screen.text.split('\n').slice(-4).join('\n'))?.[1];
    const labels = [];
    for (; !labels.includes(chosen()); await screen.type(KEY.right)) labels.push(chosen());
    expect(labels.length).toBeGreaterThan(2);
    for (const label of labels) {
      await screen.type(label);
      expect(chosen()).toBe(label);
      await screen.type(KEY.escape);
    }
  });
});
