import {describe, expect, test} from 'vitest';
import {between, randomFor} from '../../source/engine/chance/random.js';
import {parOf} from '../../source/engine/duels/par.js';
import {drawPlan} from '../../source/engine/duels/plan.js';
import {isCalling} from '../../source/engine/duels/progress.js';
import {reviewOf} from '../../source/engine/duels/review.js';
import {summaryOf} from '../../source/engine/duels/summary.js';
import {everyTell} from '../../source/engine/duels/tells.js';
import {CYCLES} from '../../source/engine/games/moves.js';
import {range, sum} from '../../source/engine/lists.js';
import {badLuckText, reviewText} from '../../source/text/duels/calls.js';
import {answer, facing, meeting, playOut} from '../support/session.js';
import {expectFair} from '../support/statistics.js';

// An independent count: every whole plan that the written rules allow, with moves as numbers, and no shortcuts.

const sequences = (size, length) =>
  length === 0
    ? [[]]
    : sequences(size, length - 1).flatMap((start) => range(0, size - 1).map((move) => [...start, move]));
const payoff = (size, one, other) => (one === other ? 0 : (one - other + size) % size < size / 2 ? 1 : -1);

function everyPlan(opponent, size) {
  const weighed = (list) =>
    list.map(([weight, due]) => ({due, chance: weight / sum(list.map(([each]) => each))}));
  const mule = weighed(range(0, size - 1).map((move) => [1, () => move]));
  const clock = weighed(
    [...sequences(size, 3), ...sequences(size, 4)]
      .filter((loop) => !/^(..)\1+$/.test(loop.join('').repeat(4)))
      .map((loop) => [size ** -loop.length, (_, turn) => loop[turn % loop.length]]),
  );
  const parrot = weighed(range(0, size - 1).map((step) => [1, (last) => last && (last[0] + step) % size]));
  const lasts = sequences(size, 2);
  const isParrot = (due) => parrot.some((other) => lasts.every((last) => other.due(last) === due(last)));
  const gambler = weighed(
    sequences(size, 3)
      .filter((steps) => new Set(steps).size > 1)
      .map((steps) => [1, (last) => last && (last[1] + steps[payoff(size, ...last) + 1]) % size])
      .filter(([, due]) => !isParrot(due)),
  );
  const kinds = [mule, clock, parrot];
  const fox = () =>
    kinds.flatMap((one) =>
      kinds.flatMap((other) =>
        one === other
          ? []
          : one.flatMap((first) =>
              other.map((second) => ({
                due: first.due,
                later: second.due,
                chance: (first.chance * second.chance) / 6,
              })),
            ),
      ),
    );
  if (opponent === 'stranger')
    return [clock, parrot, gambler, fox()].flat().map((plan) => ({...plan, chance: plan.chance / 4}));
  return opponent === 'fox' ? fox() : {mule, clock, parrot, gambler}[opponent];
}

/** The chance of a plan giving these throws, of which each is the player's move, the opponent's and its place in a call. */
function likelihood(plan, size, throws) {
  let [chance, wins, swap] = [plan.chance, 0, undefined];
  for (const [place, [player, opponent, call]] of throws.entries()) {
    const due =
      swap === undefined ? plan.due(throws[place - 1], place) : plan.later(throws[place - 1], place - swap);
    const slip = due === undefined ? 1 : call ? 0 : 0.1;
    chance *= slip / size + (due === opponent ? 1 - slip : 0);
    const isWon = payoff(size, player, opponent) > 0;
    wins += Number(isWon);
    const isMade = call === 3 && isWon;
    if (plan.later && swap === undefined && (isMade || (wins >= 5 && !(call && isWon)))) swap = place + 1;
    else if (isMade && place < throws.length - 1) return 0;
  }
  return chance;
}

function countedChance(plans, size, throws, length) {
  const mass = (some) => sum(plans.map((plan) => likelihood(plan, size, some)));
  const moves = range(0, size - 1);
  const best = (some, call) =>
    call > length
      ? mass(some)
      : Math.max(
          ...moves.map((player) =>
            sum(
              moves.map((opponent) =>
                payoff(size, player, opponent) > 0 ? best([...some, [player, opponent, call]], call + 1) : 0,
              ),
            ),
          ),
        );
  // Having played on after a made call is evidence too.
  const playedOn = sum(moves.map((opponent) => mass([...throws, [0, opponent, 1]])));
  return best(throws, 1) / playedOn;
}

describe.each([
  ['mule', 'rps', 6],
  ['clock', 'rps', 6],
  ['parrot', 'rps', 6],
  ['gambler', 'rps', 6],
  ['fox', 'rps', 6],
  ['stranger', 'rps', 14],
  ['parrot', 'rpsls', 3],
  ['gambler', 'rpsls', 2],
])('against the %s at %s', (opponent, rules, matches) => {
  test('every chance that a review states is the counted one', () => {
    const size = CYCLES[rules].length;
    const plans = everyPlan(opponent, size);
    let stated = 0;
    for (const seed of range(1, matches).map(String)) {
      const random = randomFor('outcomes', seed);
      const session = opponent === 'stranger' ? meeting(seed) : facing(opponent, rules, {seed});
      while (session.state.screen.kind === 'duel')
        playOut(
          session,
          'wwwwwtlWWT'[between(random, 0, isCalling(session.state.screen.duel.call) ? 5 : 9)],
          1,
        );
      const {duel} = session.state.screen;
      const throws = duel.throws.map(({player, opponent, call}) => [
        CYCLES[rules].indexOf(player),
        CYCLES[rules].indexOf(opponent),
        call,
      ]);
      const counted = (after) => {
        const wins = throws.slice(0, after).filter(([one, other]) => payoff(size, one, other) > 0).length;
        return countedChance(plans, size, throws.slice(0, after), Math.min(3, 10 - wins));
      };
      const review = reviewOf(duel, duel.opponent.plan);
      const moments = [...review.calls, ...(review.chanceMissed ? [review.chanceMissed] : [])];
      expect(moments.map(({chance}) => chance)).toEqual(
        moments.map(({after}) => expect.closeTo(counted(after), 9)),
      );
      expect(
        reviewText(review)
          .join()
          .match(/\d+(?=% sure)/g)
          .slice(0, moments.length)
          .map(Number),
      ).toEqual(moments.map(({after}) => Math.min(99, Math.floor(100 * counted(after) + 1e-7))));
      const unsureUntil = review.chanceMissed?.after ?? review.calls[0]?.after ?? throws.length;
      if (unsureUntil > 0) expect(counted(unsureUntil - 1)).toBeLessThan(0.9);
      stated += moments.length;
    }
    expect(stated).toBeGreaterThanOrEqual(matches);
  });
});

test.each(['clock', 'gambler'])(
  'the reader weighs the tells of the %s as often as they are drawn',
  (regular) => {
    const drawn = range(1, 8000).map((seed) => drawPlan(regular, 'rps', [], randomFor('drawn', seed)).first);
    const chances = everyTell(drawn[0].kind, 'rps').map(({tell, chance}) => [JSON.stringify(tell), chance]);
    expectFair(
      drawn.map((tell) => JSON.stringify(tell)),
      Object.fromEntries(chances),
    );
  },
);

/** A Mule whose first throws slip, or do not, as the pattern says. */
function muleThat(pattern) {
  return range(1, 2000)
    .map(String)
    .find((seed) => {
      const {opponent, throws} = playOut(
        facing('mule', 'rps', {seed}),
        't'.repeat(pattern.length),
        pattern.length,
      ).screen.duel;
      return (
        throws.map((each) => (each.opponent === opponent.plan.first.move ? '.' : '*')).join('') === pattern
      );
    });
}

const reviewAfter = (session) => {
  const {duel, summary} = session.state.screen;
  const review = reviewOf(duel, duel.opponent.plan);
  return reviewText(review).concat(badLuckText(review, summary) ?? []);
};

test('par is one look and a call at a Mule, and more if that look was a slip, however the player fared', () => {
  const par = (pattern, outcomes) =>
    parOf(summaryOf(playOut(facing('mule', 'rps', {seed: muleThat(pattern)}), outcomes).screen.duel));
  expect([par('.', 'W'), par('.', 'lllll'), par('*', 'W')]).toEqual([4, 4, 5]);
});

test('a call that follows a slip is put down to bad luck, and one against the trail is not', () => {
  const missing = (pattern, steps) => {
    const session = facing('mule', 'rps', {seed: muleThat(pattern)});
    const [{opponent}] = playOut(session, 't', 1).screen.duel.throws;
    answer(session, 'call', CYCLES.rps[(CYCLES.rps.indexOf(opponent) + steps) % 3]);
    playOut(session, 'W');
    return reviewAfter(session)[0];
  };
  expect(missing('*', 1)).toMatch(/after throw 1\b.* 93% sure.*slip.*bad luck/);
  expect(missing('.', 0)).toMatch(/after throw 1\b.* 93% sure, but you missed: \w+ was best\.$/);
});

test('a player who never called hears when they could have, and which throw a slip cost them', () => {
  const session = facing('mule', 'rps', {seed: muleThat('..*')});
  const {player} = playOut(session, 'w', 1).screen.duel.throws[0];
  answer(session, player, player);
  playOut(session);
  expect(reviewAfter(session)).toEqual([
    'A call after throw 1 would have been 93% sure.',
    expect.stringMatching(/^Bad luck on throw 3:/),
  ]);
});
