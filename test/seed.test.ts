import {expect, test, vi} from 'vitest';
import {freshSeed} from '../source/seed.js';

test('outside the tests, a fresh seed is too long to guess, and new each time', () => {
  const standIn = freshSeed();
  vi.mocked(freshSeed).mockRestore();
  const seeds = [freshSeed(), freshSeed(), freshSeed(5)];
  expect(seeds).toEqual([64, 64, 10].map((digits) => expect.stringMatching(`^[0-9a-f]{${digits}}$`)));
  expect(new Set([standIn, ...seeds]).size).toBe(4);
});

test.each(['one', 'another'])('%s test is given the same seeds as every other', () => {
  expect([freshSeed(1), freshSeed(2)]).toEqual(['01', '0002']);
});
