import {expect, test} from 'vitest';
import {range} from '../../../source/engine/lists.js';
import {Confetti} from '../../../source/tui/art/confetti.js';
import {frameOf} from '../../support/components.js';
import {openScreen} from '../../support/screen.js';
import {answer, duelling, facing, playOut} from '../../support/session.js';

const patch = (confettiFrame) =>
  frameOf(<Confetti columns={50} rows={6} confettiFrame={confettiFrame} />).split('\n');

test('each flake falls a row a frame until it is gone', () => {
  const counts = range(0, 14).map((frame) => patch(frame).join('').replaceAll(' ', '').length);
  expect([counts[0] > counts[7], counts[7] > 0, counts[14]]).toEqual([true, true, 0]);
  for (const frame of range(1, 14))
    for (const [row, text] of patch(frame).slice(1).entries())
      for (const flake of text.matchAll(/\S/g)) expect(patch(frame - 1)[row][flake.index]).toBe(flake[0]);
});

const WINS = {
  'a rung': () => facing('clock'),
  'the Mind Reader': () => facing('mind-reader'),
  'a friend': () => duelling({rules: 'rps', opponent: 'friend', friend: 'Bob', to: 1}),
};

test.each(Object.keys(WINS))('beating %s drops confetti above every word, and leaves none', async (name) => {
  const session = WINS[name]();
  if (name === 'a friend') answer(session, 'rock', 'paper');
  else playOut(session);
  const size = [120, 36];
  const still = (await openScreen({session, size})).text.split('\n').slice(0, -1);
  const screen = await openScreen({session, size, isAnimated: true});
  await screen.watch();

  const firstDrawn = still.findIndex((row, place) => place > 0 && /[^ │]/.test(row));
  const stirred = screen.frames.flatMap((frame) =>
    still.flatMap((row, place) => (frame.split('\n')[place] === row ? [] : place)),
  );
  expect(stirred.length).toBeGreaterThan(0);
  expect(Math.max(...stirred)).toBeLessThan(firstDrawn);
  expect(screen.text.split('\n').slice(0, -1)).toEqual(still);
  expect(still.slice(1, firstDrawn).join('')).toMatch(/^[ │]+$/);
  expect(still[firstDrawn]).toMatch(/[▀▄█]/);
});
