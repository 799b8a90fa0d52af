import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {earnsStreak, isRanked, validityOf} from '../../source/engine/records/attempt.js';
import {machine} from '../support/machine.js';
import {answer, playCard, playOut} from '../support/session.js';

const CODE = '2026-12-25';
const WHOLE = 9;

// Each is finished after nine steps. `variant` makes one machine's play differ from another's.
const PUZZLES = {
  card: {
    play: (session, steps, variant = 0) =>
      playCard(session, [[7, 6, 8][variant], ...Array(8).fill('flip')], steps),
    heldIn: ({screen: {card}}) => ({attempt: card.attempt, steps: card.steps}),
    finished: ({cards}) => cards.finished,
  },
  stranger: {
    play: (session, steps, variant = 0) =>
      playOut(session, ['ttttlllll', 'twttlllll', 'wtttlllll'][variant], steps),
    heldIn: ({screen: {duel}}) => ({attempt: duel.stranger, steps: duel.throws}),
    finished: ({matches}) => matches.won + matches.lost,
  },
};

describe.each(Object.entries(PUZZLES))(`the %s of ${CODE}`, (puzzle, {play, heldIn, finished}) => {
  function open(home) {
    const session = home.open();
    answer(session, `${puzzle} ${CODE}`);
    return session;
  }

  /** What a player finds on the day after. */
  function outcome(home) {
    const {state} = open(home.on(26, 23));
    const {attempt, steps} = heldIn(state);
    return {
      steps,
      begunOn: attempt.begunOn,
      finished: finished(home.stats()),
      places: state.screen.placings?.length ?? 0,
      streak: home.streak(),
    };
  }

  function attemptOn(day, hour, steps, variant) {
    const home = machine().on(day, hour);
    return {home, day, hour, length: steps, steps: heldIn(play(open(home), steps, variant)).steps};
  }

  function merged(...attempts) {
    const home = machine();
    for (const attempt of attempts) home.merge(attempt.home);
    return home;
  }

  test('stands as it was first finished, or else as it got furthest, from the earliest date, in any merge', () => {
    const plans = fc.uniqueArray(
      fc.tuple(
        fc.constantFrom(24, 25, 25, 26),
        fc.integer({min: 1, max: 20}),
        fc.constantFrom(2, 4, 6, WHOLE, WHOLE),
      ),
      {
        minLength: 2,
        maxLength: 3,
        comparator: (one, other) => one[1] === other[1] || (one[2] === other[2] && one[2] < WHOLE),
      },
    );
    const orders = fc.shuffledSubarray([0, 1, 2, 0, 1, 2], {minLength: 6});
    fc.assert(
      fc.property(plans, orders, (list, order) => {
        const attempts = list.map((plan, variant) => attemptOn(...plan, variant));
        const [standing] = attempts.toSorted(
          (one, other) => other.length - one.length || one.day - other.day || one.hour - other.hour,
        );
        const begun = Math.min(...attempts.map(({day}) => day));
        const isFinished = standing.length === WHOLE;
        expect(outcome(merged(...order.flatMap((index) => attempts[index] ?? [])))).toEqual({
          steps: standing.steps,
          begunOn: `2026-12-${begun}`,
          finished: Number(isFinished),
          places: Number(isFinished && begun === 25),
          streak: Number(isFinished && begun <= 25),
        });
      }),
      {seed: 1, numRuns: 20},
    );
  });

  test('stands as the earlier machine played it, if both got equally far', () => {
    const [earlier, later] = [attemptOn(25, 9, 4, 0), attemptOn(25, 10, 4, 2)];
    expect([earlier.steps.length, earlier.steps]).toEqual([
      later.steps.length,
      expect.not.arrayContaining(later.steps),
    ]);
    expect(outcome(merged(later, earlier)).steps).toEqual(earlier.steps);
  });

  test('counts if its result is the only record of it that is left', () => {
    const {home} = attemptOn(25, 10, WHOLE, 0);
    const alone = machine(home.text().split('\n').at(-1));
    expect(outcome(alone)).toEqual(outcome(home));
  });

  test('counts if it was opened just before midnight, although its first round came after', () => {
    const home = machine();
    home.now = new Date(2026, 11, 25, 23, 59, 57);
    const session = open(home);
    expect(validityOf(heldIn(session.state).attempt)).toBe('counts');
    home.on(26, 0, 0);
    expect(validityOf(heldIn(play(session, WHOLE)).attempt)).toBe('counts');
    expect(outcome(home)).toMatchObject({begunOn: CODE, places: 1, streak: 1});
  });

  test('is not begun by opening it and leaving', () => {
    const home = machine().on(25, 23, 59);
    const session = open(home);
    answer(session, 'back');
    home.on(26, 0, 1);
    answer(session, `${puzzle} ${CODE}`);
    play(session, WHOLE);
    expect(outcome(home)).toMatchObject({begunOn: '2026-12-26', finished: 1, places: 0, streak: 0});
  });

  test('keeps its rank and its day when a longer, later attempt is merged in', () => {
    const home = merged(attemptOn(25, 22, 2, 0), attemptOn(26, 9, 6, 1));
    play(open(home.on(26, 10)), WHOLE);
    expect(outcome(home)).toMatchObject({begunOn: CODE, finished: 1, places: 1, streak: 1});
  });

  test('stays finished when an earlier attempt of one step is merged in', () => {
    const whole = attemptOn(25, 10, WHOLE, 0);
    expect(outcome(merged(whole, attemptOn(25, 9, 1, 1)))).toEqual(outcome(whole.home));
    expect(outcome(whole.home)).toMatchObject({finished: 1, places: 1, streak: 1});
  });
});

test('a won Stranger cannot be played again with its tell known, after a merge with one throw', () => {
  const [here, there] = [machine(), machine()];
  there.on(25, 9).stranger('Ada', 'l', 1);
  here.on(25, 10).stranger('Ada');
  here.merge(there);
  expect(answer(here.open(), 'stranger').screen).toMatchObject({kind: 'duel-result', summary: {isWon: true}});
  expect(here.stats().matches).toEqual({won: 1, lost: 0, left: 0});
});

test.each([
  [{}, 'counts', true, true],
  [{code: 'picnic'}, 'counts', true, false],
  [{code: '9 lives'}, 'counts', true, false],
  [{begunOn: '2026-12-24'}, 'early', false, true],
  [{begunOn: '2026-12-26', isSaved: false}, 'late', false, false],
  [{isPractice: true}, 'practice', false, false],
  [{isPractice: true, begunOn: '2026-12-24'}, 'practice', false, false],
  [{isSaved: false, isUnchecked: true}, 'unsaved', true, true],
  [{isUnchecked: true}, 'unchecked', true, true],
])('an attempt with %j is %s (ranked: %s, earns its day: %s)', (differences, ...expected) => {
  const attempt = {code: CODE, begunOn: CODE, isPractice: false, isSaved: true, ...differences};
  expect([validityOf(attempt), isRanked(attempt), earnsStreak(attempt)]).toEqual(expected);
});
