import {isDeepStrictEqual} from 'node:util';
import {describe, expect, test} from 'vitest';
import {addDays} from '../../source/engine/dates.js';
import {ladderSetup} from '../../source/engine/duels/duel.js';
import {STRANGER_SETUP} from '../../source/engine/duels/fair-draw.js';
import {housePlay} from '../../source/engine/duels/house-reader.js';
import {regularIn, strangerOn} from '../../source/engine/duels/opponents.js';
import {difficultyOf, isStarred, parOf} from '../../source/engine/duels/par.js';
import {REGULARS} from '../../source/engine/duels/roster.js';
import {range} from '../../source/engine/lists.js';
import {houseLine} from '../../source/text/duels/house.js';
import {headline} from '../../source/text/results.js';
import RELEASED from '../fixtures/pars.json' with {type: 'json'};
import {linesOf} from '../support/household.js';
import {machine} from '../support/machine.js';
import {answer, facing, meeting, playOut, transcript} from '../support/session.js';

const GROUPS = [...new Set(RELEASED.map(({opponent, rules}) => `${opponent} at ${rules}`))];

test.each(GROUPS)('the %s keeps its released tells and pars', (group) => {
  const released = RELEASED.filter(({opponent, rules}) => `${opponent} at ${rules}` === group);
  const drawnNow = released.map(({opponent, rules, source}) => {
    const setup = ladderSetup(rules, opponent);
    const {plan} = opponent === 'stranger' ? strangerOn(source) : regularIn(source, setup);
    const tells = [plan.first, plan.second].filter(Boolean);
    return {opponent, rules, source, par: parOf({...setup, source}), tells};
  });
  expect(drawnNow).toEqual(released);
});

/** Types the words of the `House` line at the match that has just opened, and says whether they won. */
function replayHouse(session) {
  const {setup, opponent} = session.state.screen.duel;
  const house = housePlay(setup, opponent);
  const words = houseLine(house)
    .replace(/^House: /, '')
    .split(' ');
  for (const word of words) if (session.state.screen.kind === 'duel') answer(session, word);
  const {isWon, throws, par} = session.state.screen.summary;
  expect(houseLine(session.state.screen.house)).toBe(houseLine(house));
  expect([isWon, throws]).toEqual(house.outOfLivesAt ? [false, house.outOfLivesAt] : [true, par]);
  return isWon;
}

test("every Stranger of 2027 is beaten by the house's words in exactly par, and all but six keep their first draw", () => {
  const dates = range(0, 364).map((days) => addDays('2027-01-01', days));
  const redrawn = dates.filter((date) => {
    const session = meeting(date);
    const {plan} = session.state.screen.duel.opponent;
    expect(replayHouse(session)).toBe(true);
    return !isDeepStrictEqual(plan, strangerOn(date).plan);
  });
  // These are the days on which the house lost in release 2.0.
  expect(redrawn).toEqual(['03-02', '03-16', '05-17', '06-02', '08-17', '10-24'].map((day) => `2027-${day}`));
});

test('a code that is drawn again keeps its new tell, slips and par', () => {
  const described = ['2026-12-31', '2027-03-02', '2027-10-24', '2030-11-30'].map((code) => {
    const {duel, summary} = playOut(meeting(code), 'twltwltwlt').screen;
    const {first, second} = duel.opponent.plan;
    const moves = duel.throws.map(({opponent}) => opponent[0]).join('');
    return `${code}: draw ${duel.stranger.draw}, par ${summary.par}, ${moves}, ${[first, second]
      .filter(Boolean)
      .map(({kind}) => kind)
      .join(' and ')}`;
  });
  expect(described).toMatchInlineSnapshot(`
    [
      "2026-12-31: draw 2, par 15, srpssrpssrpsppppp, loop and favourite",
      "2027-03-02: draw 2, par 13, srrrrrrrsrrrsrrrp, loop",
      "2027-10-24: draw 2, par 16, pprrppsrpprrsprsr, loop and answer",
      "2030-11-30: draw 3, par 16, sssssssssssrprsrr, favourite and loop",
    ]
  `);
});

test.each(REGULARS)("the house's words beat the %s in exactly par", (regular) => {
  const wins = ['rps', 'rpsls'].flatMap((rules) =>
    ['1', '2'].map((seed) => replayHouse(facing(regular, rules, {seed}))),
  );
  expect(wins).toContain(true);
});

describe('on a saved first draw that outlasts the house', () => {
  // Release 2.0 saved no draw. This attempt has had the house's first throw.
  const resumed = () => {
    const [{player, opponent}] = housePlay(STRANGER_SETUP, strangerOn('2027-03-02')).duel.throws;
    const stranger = {code: '2027-03-02', begunOn: '2026-12-25', throws: player[0] + opponent[0]};
    const saved = {
      v: 4,
      name: 'Ada',
      kind: 'match',
      match: 'a',
      ...STRANGER_SETUP,
      stranger,
      player,
      computer: opponent,
    };
    const session = machine(linesOf([saved])).open();
    answer(session, 'stranger 2027-03-02');
    return session;
  };

  test('par stays, and the result says so', async () => {
    const words = 'rock scissors paper rock call scissors paper paper rock';
    const text = await transcript(words.split(' ').slice(1).join('\n'), resumed());
    expect(text).toContain(`Stranger wins\nTell: `);
    expect(text).toContain(`\nPar: 15 throws\nHouse: ${words} `);
    expect(text).toMatch(/house.* ran out of lives on throw 8/);
  });

  test('a win is cheered, as it is on no other day', () => {
    const headlines = [resumed(), meeting('2027-03-10')].map((session) =>
      headline(playOut(session).screen, 'Ada').join(' '),
    );
    expect(headlines).toEqual([
      expect.stringMatching(/even the house/i),
      expect.stringContaining('2 throws faster than the house'),
    ]);
  });
});

test('a par of 8 or less is easy, and one of 13 or more is hard', () => {
  expect([8, 9, 12, 13].map(difficultyOf)).toEqual(['easy', undefined, undefined, 'hard']);
});

test.each([
  ['2027-01-03', ['easy']],
  ['2027-01-04', ['hard']],
  ['2026-12-20', null],
])('before its first throw, the Stranger of %s is called %j', async (date, words) => {
  expect((await transcript('', meeting(date))).match(/\b(easy|hard)\b/g)).toEqual(words);
});

test.each([
  [true, 6, true],
  [true, 7, true],
  [true, 8, false],
  [false, 5, false],
])('with par 7, a match that is won (%s) in %i throws has a star: %s', (isWon, throws, expected) => {
  expect(isStarred({isWon, throws, par: 7})).toBe(expected);
});

test('a win that has no par has no star', () => expect(isStarred({isWon: true, throws: 3})).toBe(false));
