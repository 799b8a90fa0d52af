import {describe, expect, test} from 'vitest';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {KEY} from '../../../source/terminal/keys.js';
import {BigText} from '../../../source/tui/art/big-text.js';
import {frameOf, LOOKS} from '../../support/components.js';
import {scratchFile} from '../../support/program.js';
import {openScreen, SIZES} from '../../support/screen.js';
import {answer, facing, newSession, playCard, playOut} from '../../support/session.js';
import {gridOf} from '../../support/styles.js';

const TITLES = {
  skill: 'Skill on your latest boards',
  points: 'Where your points came from',
  matches: 'Matches',
  boards: 'Boards, against par',
  strangers: 'Strangers, against the house',
  duels: 'Duels',
  luck: 'Luck:',
  dice: 'Are these dice rigged?',
  nothing: 'Nothing yet',
};

const rolling = (count) => (session) => answer(session, '1', ...Array(count).fill('7'), 'back');

function winning(session) {
  answer(session, 'ladder mule');
  playOut(session);
  answer(session, 'back');
}

function finishing(session) {
  answer(session, 'board 1');
  playCard(session, ['flip']);
  answer(session, 'menu');
}

async function statsAfter(plays, size, session = newSession()) {
  for (const play of plays) play(session);
  answer(session, 'stats');
  return openScreen({size, session});
}

const wholePage = async (screen) => (await screen.scroll(({words}) => words)).join(' ');

describe.each(SIZES)('at %i by %i', (...size) => {
  test('Stats opens on the points, large and on felt, above any chart', async () => {
    const screen = await statsAfter([rolling(12), winning], size);
    const look = {...LOOKS.filled, size: size[0] === 40 ? 'small' : 'medium'};
    const digits = frameOf(<BigText text={String(screen.session.state.total)} look={look} />).split('\n');
    const rows = screen.text.split('\n');
    const top = rows.findIndex((row) => row.includes(digits[0]));
    expect(rows.slice(top, top + digits.length)).toEqual(digits.map((row) => expect.stringContaining(row)));
    expect(rows[top + digits.length]).toMatch(/^ +points +match won/);
    expect(gridOf(screen.styled)[top + digits.length][5].style).toContain('on-23');
    expect(rows.findIndex((row) => row.includes(TITLES.points))).toBeGreaterThan(top);
  });

  test('luck and the dice come after what the player can change, and the chart of the dice is whole', async () => {
    const page = await wholePage(await statsAfter([rolling(12), winning, finishing], size));
    const [skill, points, luck, dice] = ['skill', 'points', 'luck', 'dice'].map((name) =>
      page.indexOf(TITLES[name]),
    );
    expect(Math.min(skill, points)).toBeGreaterThan(0);
    expect(Math.min(luck, dice)).toBeGreaterThan(Math.max(skill, points));
    expect(page).toContain('2 3 4 5 6 7 8 9 10 11 12');
  });

  test.each([
    [KEY.right, /Leaderboard.*page 2 of 3/],
    [KEY.tab, /Leaderboard.*page 2 of 3/],
    [KEY.left, /Stats • Bob.*page 3 of 3/],
    [KEY.right.repeat(3), /Stats • Ada.*page 1 of 3/],
  ])('%j turns to %s, which is kept across the rules but not across the menu', async (keys, title) => {
    const history = new HistoryFile();
    playOut(facing('mule', 'rps', {history, name: 'Bob'}));
    const screen = await statsAfter([rolling(1)], size, newSession({history}));
    await screen.type(keys);
    const before = screen.text;
    expect(before).toMatch(title);
    await screen.type('?');
    expect(screen.text).toMatch(/^ +Rules/);
    await screen.type(KEY.escape);
    expect(screen.text).toBe(before);
    await screen.type(KEY.escape, 'stats\r');
    expect(screen.text).toContain('page 1 of 3');
  });
});

test.each([
  ['nothing', [], ['nothing'], 'points'],
  ['one roll', [rolling(1)], ['points', 'luck'], 'points round played'],
  ['ten rolls', [rolling(10)], ['points', 'luck', 'dice'], 'points rounds played'],
  ['a match', [winning], ['matches'], 'match won'],
  ['a board', [finishing], ['skill', 'points', 'boards', 'luck'], 'points board finished rounds played'],
])('after %s, Stats leaves out whatever is empty', async (_, plays, tiles, figures) => {
  const screen = await statsAfter(plays, [80, 24]);
  const page = await wholePage(screen);
  expect(Object.keys(TITLES).filter((name) => page.includes(TITLES[name]))).toEqual(tiles);
  expect(
    screen.text
      .split('\n')[8]
      .trim()
      .replace(/[ ┃│]+/g, ' ')
      .trim(),
  ).toBe(figures);
});

test("another player's page has their figures and their tiles, and none of the player's own", async () => {
  const history = new HistoryFile();
  playOut(facing('mule', 'rps', {history, name: 'Bob'}));
  const screen = await statsAfter([rolling(1)], [80, 24], newSession({history}));
  await screen.type(KEY.left);
  expect(screen.words).toMatch(/Stats • Bob.*match won.*Against Mule won 1/);
  expect(screen.words).not.toMatch(/point|round/);
});

test('lines that could not be read are counted above the figures', async () => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', 'not a record\nnor this\n')});
  const {text} = await statsAfter([rolling(1)], [80, 24], newSession({history}));
  expect(text.split('\n')[2]).toMatch(/2 .*lines/);
});

test('a player with no points has no place at the top of the leaderboard', async () => {
  const history = new HistoryFile();
  playOut(facing('mule', 'rps', {history, name: 'Bob'}));
  const screen = await statsAfter([rolling(1)], [80, 24], newSession({history}));
  await screen.type(KEY.right);
  expect(screen.text.split('\n')[8].trim()).toBe('Ada');
});

test.each([
  [40, 14],
  [100, 30],
  [160, 45],
])('Stats and Rules use the whole of a window of %i by %i', async (...size) => {
  const screen = await statsAfter([rolling(1)], size);
  for (const keys of ['', '?']) {
    await screen.type(keys);
    const rows = screen.text.split('\n');
    expect([rows[0].length + rows[0].search(/\S/), rows.length]).toEqual(size);
  }
});
