import {describe, expect, test} from 'vitest';
import {roundsOf} from '../../../source/engine/board/card.js';
import {GAMES} from '../../../source/engine/games/games.js';
import {range} from '../../../source/engine/lists.js';
import {KEY} from '../../../source/terminal/keys.js';
import {cardAfter, ROUNDS} from '../../support/boards.js';
import {openScreen} from '../../support/screen.js';
import {atTable, nextRoundIs, onBoard} from '../../support/tables.js';

const {up, down, left, right, enter, tab, shiftTab} = KEY;

describe.each([
  ['a table', enter],
  ['a numbered board', 'boards\r\r'],
  ['the Daily Board', 'daily\r'],
  ['a board with a code', 'board picnic\r'],
])('at %s', (_, path) => {
  test.each([
    [down, up],
    [tab, shiftTab],
    ['j', 'k'],
  ])('%j and %j go round the games, play nothing and keep the guess', async (forwards, backwards) => {
    const screen = await openScreen();
    await screen.type(path, right);
    const games = [];
    for (const key of [forwards, forwards, forwards, backwards, backwards, backwards]) {
      await screen.type(key);
      games.push(screen.session.state.screen.game);
    }
    expect(games).toEqual(['mrpsls', 'coin', 'dice', 'coin', 'mrpsls', 'dice']);
    expect(screen.session.state.latest).toEqual([]);
    await screen.type(enter);
    expect(screen.session.state.latest).toMatchObject([{guess: 8}]);
  });

  test('once there is text, k is a letter and ← moves the caret, and ↓ clears it', async () => {
    const screen = await openScreen();
    await screen.type(path, down, 'spck', left, left, 'o');
    expect(screen.text).toContain('Move: spock');
    await screen.type(down);
    expect([screen.session.state.screen.game, screen.text.includes('spock')]).toEqual(['coin', false]);
  });
});

const held = (delay, gap) => [[0, enter], [delay, enter], ...range(1, 8).map(() => [gap, enter])];

describe.each(GAMES)('a held Enter at %s', (game) => {
  test('plays on at a table, where no round is precious', async () => {
    const screen = await openScreen({session: atTable(game), hasTimedKeys: true});
    await screen.press(...held(500, 30));
    expect(screen.session.state.drawn[game]).toBe(10);
  });

  test('plays at most two rounds on a board, and says why', async () => {
    const hit = {dice: ROUNDS.exact, mrpsls: ROUNDS.win, coin: ROUNDS.coin(1)}[game];
    for (const _ of range(1, 9)) nextRoundIs(hit);
    const screen = await openScreen({session: onBoard(cardAfter([]), game), hasTimedKeys: true});
    await screen.press(...held(500, 30));
    expect(roundsOf(screen.session.state.screen.card)).toEqual([hit, hit]);
    expect(screen.text).toContain('Let go of the key');
  });
});

describe.each([
  ['the dice', ROUNDS.creep],
  ['a hand', ROUNDS.loss],
])('after a miss with %s', (_, miss) => {
  /** Presses keys on a board whose first round will miss, and gives what was played after that round. */
  async function stepsAfterMiss(presses, isAnimated = false) {
    nextRoundIs(miss);
    const session = onBoard(cardAfter([]), miss.kind);
    const screen = await openScreen({session, isAnimated, hasTimedKeys: true});
    await screen.press(...presses);
    await screen.pass(300);
    const [round, ...later] = session.state.screen.card.steps;
    expect(round).toBe(miss);
    return later;
  }

  describe.each([
    ['with no animation', false],
    ['with animation', true],
  ])('%s', (_, isAnimated) => {
    test.each([
      [500, 30],
      [500, 90],
      [250, 30],
      [660, 40],
      [990, 140],
    ])('a held Enter that repeats after %i ms, and then every %i, never answers', async (delay, gap) => {
      expect(await stepsAfterMiss(held(delay, gap), isAnimated)).toEqual([]);
    });

    test('Enter answers once it has been let go and pressed again', async () => {
      expect(await stepsAfterMiss([...held(500, 30), [400, enter]], isAnimated)).toEqual(['keep']);
    });
  });

  test.each([
    ...[200, 500, 990, 2000].map((pause) => [
      `a second Enter ${pause} ms later keeps it, and plays nothing more`,
      [[pause, enter]],
      ['keep'],
    ]),
    ['an Enter that bounces does not answer', [[20, enter]], []],
    [
      'a key pressed while Enter is being watched comes after it',
      [
        [500, enter],
        [50, right],
      ],
      ['keep'],
    ],
    [
      'an Enter that follows an arrow is no held key, however soon it comes',
      [
        [40, right],
        [40, enter],
      ],
      ['retry'],
    ],
  ])('%s', async (_, presses, steps) => {
    expect(await stepsAfterMiss([[0, enter], ...presses])).toEqual(steps);
  });

  test('an Enter that skips the round and stays down does not answer', async () => {
    expect(await stepsAfterMiss([[0, enter], [300, enter], ...held(500, 30).slice(1)], true)).toEqual([]);
  });

  test.each([
    ['Enter', [], 'keep'],
    ...Object.entries({up, down, left, right, tab, shiftTab}).map(([name, key]) => [name, [key], 'retry']),
    ['two arrows', [right, down], 'keep'],
    ['k, which is a letter here', [right, 'k'], 'keep'],
    ['r', ['r'], 'retry'],
  ])('it is answered by %s, and the game stays', async (_, keys, decision) => {
    const screen = await openScreen({session: onBoard(cardAfter([miss]), miss.kind)});
    await screen.type(...keys);
    expect(screen.text).toContain(decision === 'keep' ? '[Keep]' : '[Retry]');
    await screen.type(enter);
    expect(screen.session.state.screen).toMatchObject({game: miss.kind, card: {steps: [miss, decision]}});
  });

  test.each(['7', 'paper', 'flip'])('%s is not played while it waits', async (bet) => {
    const screen = await openScreen({session: onBoard(cardAfter([miss]), miss.kind)});
    await screen.type(`${bet}\r`);
    expect([screen.text.includes('[Keep]'), screen.session.state.screen.card.steps]).toEqual([true, [miss]]);
  });
});
