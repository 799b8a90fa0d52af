import {describe, expect, test} from 'vitest';
import {Confetti} from '../../../source/tui/art/confetti.js';
import {projector, show} from '../../support/components.js';
import {openScreen, SIZES} from '../../support/screen.js';
import {answer, duelling, facing, playOut} from '../../support/session.js';

const patch = (occasion) => <Confetti occasion={occasion} columns={50} rows={6} />;
const flakesIn = (frame) => frame.replace(/\s/g, '').length;

test('each flake falls a row a frame, and they thin out until none is left', async () => {
  const film = projector();
  const frames = await film(show(patch('a win'), {height: 6}));
  const counts = frames.map(flakesIn);
  expect([counts[0] > counts[7], counts[7] > 0, counts.at(-1)]).toEqual([true, true, 0]);
  for (const [index, frame] of frames.slice(1).entries()) {
    const before = frames[index].split('\n');
    for (const [row, text] of frame.split('\n').entries())
      for (const flake of text.matchAll(/\S/g)) expect(before.at(row - 1)[flake.index]).toMatch(/\S/);
  }
});

test('it falls once for each occasion, and not without one', async () => {
  const film = projector();
  const view = show(patch(false), {height: 6});
  const falls = [];
  for (const occasion of [false, 'first', 'first', 'second', undefined]) {
    view.rerender(patch(occasion));
    falls.push((await film(view)).some(flakesIn));
  }
  expect(falls).toEqual([false, true, false, true, false]);
});

const WINS = {
  'a rung': () => facing('clock'),
  'the Mind Reader': () => facing('mind-reader'),
  'a friend': () => duelling({rules: 'rps', opponent: 'friend', friend: 'Bob', to: 1}),
};

describe.each(SIZES)('at %ix%i', (...size) => {
  test.each(Object.keys(WINS))(
    'beating %s drops confetti that hides nothing, and leaves none',
    async (name) => {
      const session = WINS[name]();
      if (name === 'a friend') answer(session, 'rock', 'paper');
      else playOut(session);
      const withoutKeys = (frame) => frame.split('\n').slice(0, -1);
      const still = withoutKeys((await openScreen({session, size})).text);
      const screen = await openScreen({session, size, isAnimated: true});
      await screen.watch();

      const covered = screen.frames.flatMap((frame) =>
        withoutKeys(frame).flatMap((row, y) =>
          [...row].flatMap((cell, x) => (cell === (still[y][x] ?? ' ') ? [] : (still[y][x] ?? ' '))),
        ),
      );
      expect([...new Set(covered)]).toEqual([' ']);
      expect(withoutKeys(screen.text)).toEqual(still);
    },
  );
});
