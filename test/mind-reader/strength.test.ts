import {describe, expect, test} from 'vitest';
import {bestFixedLine, shortMatchesWon, spar} from '../../scripts/mind-reader/measure.js';
import {insider, PARTNERS, uniform} from '../../scripts/mind-reader/partners.js';
import {mindReader} from '../../scripts/mind-reader/players.js';
import {range, sum} from '../../source/engine/lists.js';
import {bestReply, expectedPayoff} from '../../source/mind-reader/cycle.js';
import {settingsOf} from '../../source/mind-reader/prior.js';
import PRIOR from '../../source/mind-reader/prior.json' with {type: 'json'};
import {learn, readerAfter} from '../../source/mind-reader/reader.js';

// Small seeded samples. `npm run bench:mind-reader` has the long runs.

const FLOORS = {
  Constant: 950,
  'Biased, 60% on one move': 300,
  Cyclic: 950,
  'Never repeats': 170,
  'Evens out its moves, noisily': 240,
  'Random, then one step up': 420,
  'Fixed sequence of 37': 900,
  'Fixed sequence of 250': 660,
  Copying: 950,
  'Beats the last move': 950,
  'Win-stay, lose-shift': 950,
  'Win-stay, half noise': 400,
  'Switches every 50 rounds': 900,
  'Random, then cyclic midway': 420,
  'Frequency predictor': 560,
  'Markov predictor, order 1': 430,
  'Markov predictor, order 2': 460,
  'Markov, forgetful and noisy': 330,
  'History matcher': 900,
  'Second-guessing ensemble': 90,
  'The same, forgetful': 0,
};

describe.each([3, 5])('with %i moves', (size) => {
  // The two rule sets take the partners in turn.
  const partners = Object.entries(PARTNERS).filter((_, place) => place % 2 === (size === 3 ? 0 : 1));

  test.each(partners)('it beats: %s', (name, partner) => {
    expect(spar(mindReader(), partner, size, 1, 1000).mean).toBeGreaterThan(FLOORS[name]);
  });

  test('random play breaks even, within error', () => {
    const {mean, error} = spar(mindReader(), uniform, size, 12, 100);
    expect(Math.abs(mean)).toBeLessThan(3 * error);
  });

  test('an insider can expect to win at most 17 in 1,000', () => {
    let [reader, earned] = [readerAfter(size, []), 0];
    for (const round of range(1, 1000)) {
      const player = bestReply(reader.policy);
      earned -= expectedPayoff(player, reader.policy);
      reader = learn(reader, {player, opponent: round % size});
      expect([sum(reader.policy), sum(reader.forecast)]).toEqual([
        expect.closeTo(1, 9),
        expect.closeTo(1, 9),
      ]);
    }
    expect(earned).toBeGreaterThanOrEqual(-17);
    expect(earned).toBeLessThan(-15);
  });

  test('in a small sample, a memorised line and an insider win no more than 75% of short matches, within error', () => {
    for (const partner of [bestFixedLine(size), insider]) {
      const {mean, error} = shortMatchesWon(partner, size, 30);
      expect(mean - 2 * error).toBeLessThanOrEqual(0.75);
    }
  });

  test('it wins again soon after an insider has drained it', () => {
    const turncoat = (...seat) => {
      const inside = insider(...seat);
      let round = 0;
      return {choose: () => (++round < 500 ? inside.choose() : 0), observe: inside.observe};
    };
    expect(spar(mindReader(), turncoat, size, 1, 1000).mean).toBeGreaterThan(350);
  });

  test('the trained weights fit the signals', () => {
    const {signals, memory} = readerAfter(size, []);
    const lengths = PRIOR.units.map(({setting, own, lean}) => [setting.length, own.length, lean.length]);
    const wanted = [settingsOf(memory)[0].length, signals.length / size, signals.length / size];
    expect(lengths).toEqual(PRIOR.outputs.map(() => wanted));
  });
});
