import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {adviceOn, SIGHT} from '../../../source/engine/board/advice.js';
import {afterStep, positionOf} from '../../../source/engine/board/card.js';
import {gainOf, possibleMotions} from '../../../source/engine/board/motion.js';
import {
  cardRankingScore,
  gradeOf,
  isGold,
  mistakesIn,
  reviewCard,
} from '../../../source/engine/board/review.js';
import {bestBetAt, solveBestPlay, worthAt, worthsOfBets} from '../../../source/engine/board/solver.js';
import {mostBy, range, sum} from '../../../source/engine/lists.js';
import {
  anyFinishedCard,
  asSolved,
  boardOf,
  coin,
  dice,
  hands,
  played,
  playedBy,
  unplayed,
} from '../../support/made-up-cards.js';

const KNOWN = boardOf('..x***.x3.x.**.x.3x3..x*.x.**.x3.x.*.x3..***.x.3x.');
const creeps = (count) => Array(count).fill(coin('TT'));

const costOf = ({choices}) => sum(choices.map(({givenUp}) => givenUp));

/** Reviews a card that begins with these steps, and creeps through the rest of its turns. */
function reviewAfter(board, ...steps) {
  return reviewCard(played(board, ...steps, ...creeps(9 - played(board, ...steps).turns.length)));
}

test.each([
  ['Lizard', [hands('lizard', 'rock')], 0, 'best'],
  ['Guess 8', [dice(8, 8)], 22.392 - 22.272, 'best'],
  ['Guess 7', [dice(7, 7)], 22.392 - 19.981, 'blunder'],
  ['Coin Flips', [coin('TT')], 22.392 - 20.27, 'blunder'],
])('%s gives up the best worth less its own', (_, steps, givenUp, grade) => {
  const [first] = reviewAfter(KNOWN, ...steps).turns;
  expect([first.choices.length, first.grade]).toEqual([steps.length, grade]);
  expect(costOf(first)).toBeCloseTo(givenUp, 2);
});

test('small errors in one turn add up against it', () => {
  const solution = solveBestPlay(KNOWN);
  const slightlyWorse = (card) => {
    if (card.miss) return asSolved(solution)(card);
    const worths = [...worthsOfBets(solution, positionOf(card))].sort(([, one], [, other]) => one - other);
    return worths.find(([, worth]) => worth > worths.at(-1)[1] - 0.25)[0];
  };
  const turns = range(1, 30).flatMap((seed) => reviewCard(playedBy(slightlyWorse, KNOWN, seed)).turns);
  expect(turns.map(({grade}) => grade === 'best')).toEqual(turns.map((turn) => costOf(turn) <= 0.25));
  expect(turns.some(({grade}) => grade !== 'best')).toBe(true);
});

test('best play wins gold with nothing to explain, whatever its luck', () => {
  const solution = solveBestPlay(KNOWN);
  const reviews = range(1, 40).map((seed) => reviewCard(playedBy(asSolved(solution), KNOWN, seed)));
  for (const review of reviews)
    expect([review.skill, review.bestTurns, isGold(review), mistakesIn(review)]).toEqual([100, 9, true, []]);
  expect(reviews.some(({stars}) => stars < 19)).toBe(true);
});

test('in any card, skill is the share of the exact par that was not given up', () => {
  fc.assert(
    fc.property(anyFinishedCard, (card) => {
      const review = reviewCard(card);
      const [exactPar, costs] = [worthAt(review.solution), review.turns.map(costOf)];
      expect(Math.min(...costs)).toBeGreaterThanOrEqual(0);
      expect([review.stars, review.givenUp]).toEqual([
        sum(card.turns.map(({gain}) => gain)),
        expect.closeTo(sum(costs)),
      ]);
      expect(review.skill).toBe(Math.max(0, Math.round(100 - (100 * sum(costs)) / exactPar)));
      expect(review.bestTurns).toBe(costs.filter((cost) => cost <= 0.25).length);
      expect(review.turns.flatMap(({choices}) => choices).length).toBe(card.steps.length);
    }),
    {seed: 4, numRuns: 25},
  );
});

test('in any card, each choice is judged where it was made, with the retries then in hand', () => {
  fc.assert(
    fc.property(anyFinishedCard, (card) => {
      const {turns, solution} = reviewCard(card);
      let before = unplayed(card.board);
      for (const [index, choice] of turns.flatMap(({choices}) => choices).entries()) {
        const worthAfter = (decision) => worthAt(solution, positionOf(afterStep(before, decision)));
        const worths = before.miss
          ? new Map(Object.entries({keep: before.miss.gain + worthAfter('keep'), retry: worthAfter('retry')}))
          : worthsOfBets(solution, positionOf(before));
        const most = Math.max(...worths.values());
        expect([choice.position, worths.get(choice.best)]).toEqual([positionOf(before), most]);
        expect(choice.givenUp).toBeCloseTo(most - worths.get(choice.chosen));
        before = afterStep(before, card.steps[index]);
      }
    }),
    {seed: 6, numRuns: 10},
  );
});

test.each([
  [0, 'best'],
  [0.25, 'best'],
  [0.26, 'slip'],
  [0.99, 'slip'],
  [1, 'blunder'],
])('giving up %d stars is graded %s', (givenUp, grade) => expect(gradeOf(givenUp)).toBe(grade));

test('every choice that gave up 0.05 or more is a mistake to explain, however many one turn has', () => {
  const turns = [[0.049], [0.05, 2, 0, 0.3], [0], [0.06]].map((costs) => ({
    choices: costs.map((givenUp) => ({givenUp})),
  }));
  expect(mistakesIn({turns}).map(({givenUp}) => givenUp)).toEqual([0.05, 2, 0.3, 0.06]);
});

test.each([
  [{stars: 40, par: 20, skill: 96}, false],
  [{stars: -3, par: 20, skill: 97}, true],
  [{stars: 20, par: 20, skill: 100}, true],
  [{stars: 40, par: 20}, false],
  [undefined, false],
])('%j wins gold: %s', (summary, expected) => expect(isGold(summary)).toBe(expected));

test('cards rank by stars and then by skill', () => {
  const scores = [
    [19, 100],
    [20, 0],
    [20, 1],
  ].map(([stars, skill]) => cardRankingScore({stars, skill}));
  expect([scores[0] < scores[1], scores[1] < scores[2]]).toEqual([true, true]);
});

describe('advice', () => {
  const goalOf = (aim) => aim && [aim.bet, aim.target?.square];
  /** Gives the advice on the costliest choice of the first turn. */
  function adviceAfter(letters, steps) {
    const {solution, turns} = reviewAfter(boardOf(letters), ...steps);
    const choice = mostBy(turns[0].choices, ({givenUp}) => givenUp);
    const {kind, reason, chosen, better, next} = adviceOn(solution, choice);
    const miss = kind === 'bet' ? undefined : choice.landing.to;
    return {kind, reason, chosen: goalOf(chosen), better: goalOf(better), next: goalOf(next), miss};
  }

  test('points at more stars', () => {
    expect(adviceAfter('.....3', [dice(7, 7)])).toEqual({
      kind: 'bet',
      reason: 'more-stars',
      chosen: [7, 7],
      better: ['rock', 5],
    });
  });

  test('points at what stopping short sets up', () => {
    expect(adviceAfter('.......333', [hands('spock', 'spock')])).toMatchObject({
      reason: 'better-placed',
      next: ['flip', undefined],
    });
  });

  test('says to retry a bad miss, and to keep a good one', () => {
    expect(adviceAfter('.xxxx3x.x.....3....3', [hands('rock', 'paper'), 'keep'])).toEqual({
      kind: 'retry',
      miss: 6,
      next: ['rock', 5],
    });
    expect(adviceAfter('.....33....3', [hands('rock', 'paper'), 'retry', hands('rock', 'rock')])).toEqual({
      kind: 'keep',
      miss: 6,
      next: ['paper', 11],
    });
  });

  test('in any card, gives only reasons that are true, about squares that are in sight', () => {
    const reasons = new Set();
    const starsOn = (board, squares) => sum(squares.map(({square, chance}) => board[square] * chance));
    fc.assert(
      fc.property(anyFinishedCard, (card) => {
        const review = reviewCard(card);
        const {solution} = review;
        for (const choice of mistakesIn(review)) {
          const {kind, reason, chosen, better, next, isSpare} = adviceOn(solution, choice);
          const {position, landing: miss} = choice;
          const {turn: index, square: from} = position;
          const gains = (aim) =>
            sum(possibleMotions(from, aim.bet).map((each) => each.chance * gainOf(card.board, from, each)));
          const missLead = better && starsOn(card.board, better.misses) - starsOn(card.board, chosen.misses);
          reasons.add(reason ?? kind);
          expect(better?.bet ?? kind).toBe(choice.best);
          if (reason === 'more-stars' && index < 8)
            expect(gains(better) - gains(chosen) - missLead).toBeGreaterThan(0);
          if (reason === 'safer-misses') expect(missLead).toBeGreaterThan(0);
          if ((reason === 'more-stars' && index < 8) || reason === 'safer-misses')
            expect(gains(better)).toBeGreaterThan(gains(chosen));
          if (reason === 'earns-retry')
            expect([better.target.chance < 0.5, position.retries < 3, index < 8]).toEqual([true, true, true]);
          if (reason === 'earns-retry') expect(chosen.target?.chance ?? 1).toBeGreaterThanOrEqual(0.5);
          if (kind === 'retry') expect(isSpare).toBe(position.retries === 3 || position.retries >= 9 - index);
          if (!next) continue;
          const retries = {
            bet: position.retries,
            keep: Math.min(3, position.retries + 1),
            retry: position.retries - 1,
          }[kind];
          const then = {turn: kind === 'retry' ? index : index + 1, square: next.from, retries};
          expect(next.bet).toBe(bestBetAt(solution, then));
          expect(next.from).toBe(
            kind === 'bet' ? (better.target ?? better.walk[0]).square : kind === 'keep' ? miss.to : from,
          );
          expect(kind === 'retry' || index < 8).toBe(true);
          for (const {square} of next.target ? [next.target] : next.walk)
            expect((square - from + 50) % 50).toBeLessThanOrEqual(SIGHT);
        }
      }),
      {seed: 5, numRuns: 60},
    );
    expect([...reasons].sort().join(' ')).toBe(
      'better-placed earns-retry keep more-stars retry safer-misses',
    );
  });
});
