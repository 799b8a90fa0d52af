import {expect} from 'vitest';

/** Every value comes up within four standard deviations of its chance, and nothing else comes up. */
export function expectFair(samples, chances) {
  const counts = new Map();
  for (const sample of samples) counts.set(String(sample), (counts.get(String(sample)) ?? 0) + 1);
  expect([...counts.keys()].sort()).toEqual(Object.keys(chances).sort());
  for (const [value, chance] of Object.entries(chances)) {
    const deviation = Math.sqrt(samples.length * chance * (1 - chance));
    expect(Math.abs(counts.get(value) - samples.length * chance), value).toBeLessThan(4 * deviation);
  }
}

export const evenly = (values) => Object.fromEntries(values.map((value) => [value, 1 / values.length]));

export const flipsOf = (letters) => [...letters].map((letter) => (letter === 'H' ? 'heads' : 'tails'));

/** Every coin run of up to `longest` flips, found by walking the written rules and not the engine's tables. */
export function everyCoinRun(longest) {
  const runs = [];
  const walk = (letters, points, enders) => {
    const [first] = letters;
    if (enders === (first === 'T' ? 1 : 2)) runs.push({letters, points, chance: 0.5 ** letters.length});
    else if (letters.length < longest) {
      walk(letters + first, points, enders + 1);
      walk(letters + (first === 'T' ? 'H' : 'T'), points + (first === 'T' ? 2 : 1), enders);
    }
  };
  walk('T', 0, 0);
  walk('H', 0, 0);
  return runs;
}
