import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {range, sum} from '../../source/engine/lists.js';
import {listen, NO_ECHOES} from '../../source/mind-reader/echoes.js';
import {blankMemory, memorise, SIGNALS, signalsOf} from '../../source/mind-reader/signals.js';
import {nudge, weigh} from '../../source/mind-reader/weights.js';

describe.each([3, 5])('with %i moves', (size) => {
  const move = fc.integer({min: 0, max: size - 1});
  const duel = fc.array(fc.record({player: move, opponent: move}), {maxLength: 80, size: 'max'});
  const numbers = (length) =>
    fc.array(fc.double({min: -2, max: 2, noNaN: true}), {minLength: length, maxLength: length});
  const near = (values) => values.map((value) => expect.closeTo(value, 9));

  test('the quick loops give the plain sums, on the signals of any duel', () => {
    const property = fc.property(duel, numbers(SIGNALS), numbers(size), (rounds, weights, steps) => {
      const signals = signalsOf(rounds.reduce(memorise, blankMemory(size)));
      const said = (signal, of) => signals[signal * size + of];
      expect(weigh(weights, signals)).toEqual(
        near(steps.map((_, of) => sum(weights.map((weight, signal) => weight * said(signal, of))))),
      );
      expect(nudge(weights, signals, steps, 0.9)).toEqual(
        near(
          weights.map(
            (weight, signal) => 0.9 * weight + sum(steps.map((step, of) => step * said(signal, of))),
          ),
        ),
      );
    });
    fc.assert(property, {seed: 1, numRuns: 30});
  });

  test('an echo is the latest of the longest repeats', () => {
    const sames = [
      (one, other) => one.player === other.player,
      (one, other) => one.opponent === other.opponent,
      (one, other) => one.player === other.player && one.opponent === other.opponent,
    ];
    const property = fc.property(duel, (rounds) => {
      const past = rounds.toReversed();
      const expected = sames.map((isSame) => {
        const runs = range(1, past.length).map((ago) =>
          past.findIndex((round, at) => !past[at + ago] || !isSame(round, past[at + ago])),
        );
        const length = Math.max(0, ...runs);
        return [length, length > 0 ? past[runs.indexOf(length)] : undefined];
      });
      const {longest} = rounds.reduce(listen, NO_ECHOES);
      expect(longest.map(({length, followedBy}) => [length, followedBy])).toEqual(expected);
    });
    fc.assert(property, {seed: 1});
  });
});
