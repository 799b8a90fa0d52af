import {describe, expect, test, vi} from 'vitest';
import {keyFor} from '../../support/matches.js';
import {openScreen} from '../../support/screen.js';
import {duelling, facing, meeting, playOut} from '../../support/session.js';

const confettiIn = (frames) => frames.some((frame) => frame.includes('★'));

/** Each gives a duel, the throws so far, how many steps ahead the next throw is, and what then moves by itself. */
const MOMENTS = [
  ['a win', () => facing('clock'), 'w', 1, 'nothing'],
  ['a loss', () => duelling({rules: 'rpsls', opponent: 'mind-reader'}), 'w', -1, 'nothing'],
  ["a call's second win", () => facing('clock'), 'W', 1, 'nothing'],
  ['a call that is tied', () => facing('clock'), 'W', 0, 'nothing'],
  ['a call that is lost', () => facing('mule', 'rpsls'), 'Ww', -1, 'nothing'],
  ['a call that is made', () => facing('parrot'), 'Ww', 1, 'confetti'],
  ["the Fox's escape", () => facing('fox'), 'Ww', 1, 'the face'],
  ["a Stranger's escape", () => meeting('2026-12-28'), 'Ww', 1, 'the face'],
  ["the Fox's usual swap", () => facing('fox'), 'wwww', 1, 'nothing'],
];

async function afterThrow(open, outcomes, steps, options) {
  const session = open();
  playOut(session, outcomes, outcomes.length);
  const screen = await openScreen({session, ...options});
  await screen.type(keyFor(session.state.screen.duel, steps));
  return screen;
}

describe.each([[[40, 14]], [[80, 24]], [[120, 36]]])('at %j', (size) => {
  test.each(MOMENTS)(
    'once the hands have opened on %s, the right thing moves',
    async (_, open, outcomes, steps, moving) => {
      const screen = await afterThrow(open, outcomes, steps, {size, isAnimated: true});
      while (screen.text.includes('One') && vi.getTimerCount() > 0) await screen.tick();
      screen.frames.splice(0, screen.frames.length - 1);
      await screen.watch();
      const frames = [...new Set(screen.frames.filter((frame) => !frame.includes('Tab details')))];
      const seen = confettiIn(frames) ? 'confetti' : frames.length > 1 ? 'the face' : 'nothing';
      // A small window has no face.
      expect(seen).toBe(moving === 'the face' && size[0] === 40 ? 'nothing' : moving);
    },
  );

  test.each(MOMENTS)('with no animation, nothing moves after %s', async (_, open, outcomes, steps) => {
    const screen = await afterThrow(open, outcomes, steps, {size});
    screen.frames.splice(0, screen.frames.length - 1);
    await screen.watch();
    // A result's keys change after its first second.
    const pictures = screen.frames.map((frame) => frame.slice(0, frame.lastIndexOf('\n')));
    expect([new Set(pictures).size, confettiIn(pictures)]).toEqual([1, false]);
  });
});
