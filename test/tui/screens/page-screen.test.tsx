import {describe, expect, test} from 'vitest';
import {KEY} from '../../../source/terminal/keys.js';
import {openScreen} from '../../support/screen.js';
import {answer, newSession} from '../../support/session.js';

const rowsIn = ({text}) => text.split('\n').map((row) => row.replace(/[│┃]$/, '').trim());

test.each([
  [[], 'Number Guess'],
  [['ladder'], 'Ladder'],
  [['ladder mule'], 'A Mule, for example'],
  [['ladder gambler'], 'A Gambler, for example'],
  [['stranger'], 'A Clock, for example'],
  [['ladder mind-reader'], 'Duel'],
  [['duel'], 'Duel'],
  [['duel', '2', '3', 'Bob'], 'Duel'],
  [['stats'], 'Number Guess'],
])('after %j, ? opens the rules on %s, and Esc goes back', async (answers, title) => {
  const session = newSession();
  answer(session, ...answers);
  const screen = await openScreen({session});
  const {kind} = session.state.screen;
  await screen.type('?');
  expect(rowsIn(screen)[2]).toBe(title);
  await screen.type(KEY.escape);
  expect(session.state.screen.kind).toBe(kind);
});

describe.each([
  [[40, 14], 1],
  [[80, 24], 2],
])('at %j', (size, top) => {
  async function openRules() {
    const screen = await openScreen({size});
    await screen.type('?');
    return [screen, () => rowsIn(screen).slice(top, -2)];
  }

  test.each([
    [KEY.down, KEY.up, 'row'],
    ['j', 'k', 'row'],
    [KEY.pageDown, KEY.pageUp, 'page'],
    [' ', KEY.home, 'page'],
  ])('%j and %j scroll by a %s, and skip nothing', async (forward, back, step) => {
    const [screen, view] = await openRules();
    const before = view();
    await screen.type(forward);
    const kept = step === 'row' ? before.slice(1) : before.slice(-1);
    expect([view().slice(0, kept.length), view()]).toEqual([
      kept,
      expect.not.toSatisfy((rows) => rows[0] === before[0]),
    ]);
    await screen.type(back);
    expect(view()).toEqual(before);
  });

  test('End shows the last row, with the bar at the bottom, and no key goes past it', async () => {
    const [screen, view] = await openRules();
    const thumb = () => [top, size[1] - 3].map((row) => screen.text.split('\n')[row].endsWith('┃'));
    expect(thumb()).toEqual([true, false]);
    await screen.type(KEY.end, KEY.down, KEY.pageDown);
    expect([view().at(-1), thumb()]).toEqual([expect.stringMatching(/question\.$/), [false, true]]);
    await screen.type(KEY.up);
    expect(view().at(-1)).not.toMatch(/question\.$/);
  });
});
