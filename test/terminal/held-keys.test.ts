import {expect, onTestFinished, test, vi} from 'vitest';
import {range} from '../../source/engine/lists.js';
import {Keyboard} from '../../source/terminal/keyboard.js';

/** What gets through of some reads, each given with the milliseconds before it. */
async function heard(reads, isGuarded = true) {
  vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'performance']});
  onTestFinished(() => void vi.useRealTimers());
  const keyboard = new Keyboard((key) => isGuarded && /[\r\d]/.test(key));
  let keys = '';
  keyboard.on('key', (key) => {
    keys += key;
    keyboard.ready();
  });
  keyboard.ready();
  for (const [pause, read] of [...reads, [2000, '']]) {
    await vi.advanceTimersByTimeAsync(pause);
    keyboard.feed(read);
  }
  return keys;
}

const repeats = (key, gap, count) => range(1, count).map(() => [gap, key]);
const held = (key, delay, gap) => [[0, key], [delay, key], ...repeats(key, gap, 20)];

test.each([
  ['held, as on X11', held('\r', 660, 40), '\r'],
  ['held, as on macOS', held('1', 500, 90), '1'],
  ['held, as on Windows at its quickest', held('1', 250, 33), '1'],
  [
    'held for just two repeats',
    [
      [0, '1'],
      [500, '1'],
      [30, '1'],
    ],
    '1',
  ],
  ['held, with no pause before the repeats', repeats('1', 30, 20), '1'],
  ['held while the game was busy', [[0, '\r'.repeat(30)]], '\r'],
  ['held over a slow link', [...held('1', 500, 30), [400, '1111111111']], '1'],
  ['held, let go and pressed again', [...held('1', 500, 30), [200, '1']], '11'],
  ['held while a friend presses theirs', [...held('1', 500, 30), [10, '8'], ...repeats('1', 30, 10)], '18'],
  ['tapped quickly', repeats('1', 140, 6), '111111'],
  ['typed in a burst', [[0, '11\rrock\r\r\r7\r1212']], '11\rrock\r\r\r7\r1212'],
])('a key %s', async (_, reads, keys) => expect(await heard(reads)).toBe(keys));

test('where repeats do no harm, all are kept', async () => {
  expect(await heard(held('\r', 500, 30), false)).toHaveLength(22);
});
