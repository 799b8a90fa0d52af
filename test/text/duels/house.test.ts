import {describe, expect, test} from 'vitest';
import {againstHouse, bestText, summaryText} from '../../../source/text/duels/house.js';
import {headline, shareText} from '../../../source/text/results.js';
import {facing, meeting, playOut} from '../../support/session.js';

test.each([
  [2, '2 throws slower than the house'],
  [1, '1 throw slower than the house'],
  [0, 'as fast as the house'],
  [-0, 'as fast as the house'],
  [-1, '1 throw faster than the house'],
  [-4, '4 throws faster than the house'],
])('%i throws more than the house is "%s"', (slower, words) => expect(againstHouse(slower)).toBe(words));

describe.each([
  ['the Stranger', () => meeting()],
  ['the Clock at five moves', () => facing('clock', 'rpsls')],
])('against %s', (_, open) => {
  const house = () => playOut(open()).screen.summary.par;

  test.each([-1, 0, 2])(
    'a win in %i throws more than the house is told the same way everywhere',
    (slower) => {
      const {screen} = playOut(open(), `${'t'.repeat(house() + slower - 3)}Www`);
      expect(screen.summary.throws).toBe(house() + slower);
      for (const text of [
        headline(screen, 'Ada').join(' '),
        summaryText(screen.summary),
        bestText(screen.summary),
      ])
        expect(text).toContain(againstHouse(slower));
    },
  );

  test("a loss gives the house's throws, and is neither faster nor slower", () => {
    const {screen} = playOut(open(), 'lllll');
    const text = [...headline(screen, 'Ada'), summaryText(screen.summary), ...shareText(screen)].join(' ');
    expect(text).toMatch(new RegExp(`house\\D* ${house()} throws`));
    expect(text).not.toMatch(/fast|slow/);
  });
});

test('the Mind Reader has no house to compare with', () => {
  const {screen} = playOut(facing('mind-reader'), 'll');
  expect([...headline(screen, 'Ada'), bestText(screen.summary)]).toEqual(
    Array(2).fill(expect.stringMatching(/^(?!.*house).*10-2/)),
  );
});
