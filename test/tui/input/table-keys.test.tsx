import {describe, expect, test} from 'vitest';
import {range} from '../../../source/engine/lists.js';
import {KEY} from '../../../source/terminal/keys.js';
import {cardAfter, ROUNDS} from '../../support/boards.js';
import {openScreen} from '../../support/screen.js';
import {atTable} from '../../support/tables.js';

const {enter, right} = KEY;

/** Presses keys at a table whose first round will miss, and gives what was played after that round. */
async function stepsAfterMiss(presses, isAnimated = false) {
  const session = atTable(cardAfter([]), 'dice', ROUNDS.creep);
  const screen = await openScreen({session, isAnimated, hasTimedKeys: true});
  await screen.press(...presses);
  await screen.pass(300);
  const [round, ...later] = session.state.card.steps;
  expect(round).toBe(ROUNDS.creep);
  return later;
}

const held = (delay, gap) => [[0, enter], [delay, enter], ...range(1, 8).map(() => [gap, enter])];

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
  ])('a held Enter that repeats after %i ms, and then every %i, never answers a miss', async (delay, gap) => {
    expect(await stepsAfterMiss(held(delay, gap), isAnimated)).toEqual([]);
  });

  test('Enter answers it once it has been let go and pressed again', async () => {
    expect(await stepsAfterMiss([...held(500, 30), [400, enter]], isAnimated)).toEqual(['keep']);
  });
});

test.each([200, 500, 990, 2000])(
  'a second Enter %i ms later keeps the miss, and plays nothing more',
  async (pause) => {
    expect(
      await stepsAfterMiss([
        [0, enter],
        [pause, enter],
      ]),
    ).toEqual(['keep']);
  },
);

test('an Enter that bounces does not answer', async () => {
  expect(
    await stepsAfterMiss([
      [0, enter],
      [20, enter],
    ]),
  ).toEqual([]);
});

test('a key pressed while Enter is being watched comes after it', async () => {
  expect(
    await stepsAfterMiss([
      [0, enter],
      [500, enter],
      [50, right],
    ]),
  ).toEqual(['keep']);
});

test('an Enter that follows an arrow is no held key, however soon it comes', async () => {
  expect(
    await stepsAfterMiss([
      [0, enter],
      [40, right],
      [40, enter],
    ]),
  ).toEqual(['retry']);
});

test('an Enter that skips the roll and stays down does not answer', async () => {
  expect(await stepsAfterMiss([[0, enter], [300, enter], ...held(500, 30).slice(1)], true)).toEqual([]);
});
