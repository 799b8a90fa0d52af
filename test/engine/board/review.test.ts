import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {adviceOn, SIGHT} from '../../../source/engine/board/advice.js';
import {positionOf} from '../../../source/engine/board/card.js';
import {gainOf, possibleMotions} from '../../../source/engine/board/motion.js';
import {
  betterCard,
  cardRankingScore,
  costliestTurn,
  reviewCard,
} from '../../../source/engine/board/review.js';
import {bestBetAt, solveBestPlay, worthAt, worthsOfBets} from '../../../source/engine/board/solver.js';
import {range, sum} from '../../../source/engine/lists.js';
import {
  anyFinishedCard,
  asSolved,
  boardOf,
  coin,
  dice,
  hands,
  played,
  playedBy,
} from '../../support/made-up-cards.js';

const KNOWN = boardOf('..x***.x3.x.**.x.3x3..x*.x.**.x3.x.*.x3..***.x.3x.');
const creeps = (count) => Array(count).fill(coin('TT'));

/** Reviews a card that begins with these steps, and creeps through the rest of its turns. */
function reviewAfter(board, ...steps) {
  return reviewCard(played(board, ...steps, ...creeps(9 - played(board, ...steps).turns.length)));
}

test.each([
  ['Lizard', [hands('lizard', 'rock')], 0, true],
  ['Guess 8', [dice(8, 8)], 22.392 - 22.272, true],
  ['Guess 7', [dice(7, 7)], 22.392 - 19.981, false],
])('%s gives up the best worth less its own', (_, steps, givenUp, isBest) => {
  const [first] = reviewAfter(KNOWN, ...steps).turns;
  expect([first.choices.length, first.isBest]).toEqual([steps.length, isBest]);
  expect(first.givenUp).toBeCloseTo(givenUp, 2);
});

test('small errors in one turn add up against it', () => {
  const solution = solveBestPlay(KNOWN);
  const slightlyWorse = (card) => {
    if (card.miss) return asSolved(solution)(card);
    const worths = [...worthsOfBets(solution, positionOf(card))].sort(([, one], [, other]) => one - other);
    return worths.find(([, worth]) => worth > worths.at(-1)[1] - 0.25)[0];
  };
  const turns = range(1, 30).flatMap((seed) => reviewCard(playedBy(slightlyWorse, KNOWN, seed)).turns);
  expect(turns.map(({isBest}) => isBest)).toEqual(turns.map(({givenUp}) => givenUp <= 0.25));
  expect(turns.some(({isBest}) => !isBest)).toBe(true);
});

test('best play is flawless whatever its luck, and its luck averages nothing', () => {
  const solution = solveBestPlay(KNOWN);
  const reviews = range(1, 40).map((seed) => reviewCard(playedBy(asSolved(solution), KNOWN, seed)));
  for (const review of reviews) {
    expect([review.skill, review.bestTurns, costliestTurn(review)]).toEqual([100, 9, undefined]);
    expect(review.luck).toBeCloseTo(review.stars - 22.392, 2);
  }
  expect(reviews.some(({luck}) => luck < -3)).toBe(true);
});

test('in any card, stars are par less what was given up plus luck, and skill is the share that was kept', () => {
  fc.assert(
    fc.property(anyFinishedCard, (card) => {
      const review = reviewCard(card);
      const [exactPar, costs] = [worthAt(review.solution), review.turns.map(({givenUp}) => givenUp)];
      expect(Math.min(...costs)).toBeGreaterThanOrEqual(0);
      expect(exactPar - sum(costs) + review.luck).toBeCloseTo(sum(card.turns.map(({gain}) => gain)));
      expect(review.skill).toBe(Math.max(0, Math.round(100 - (100 * sum(costs)) / exactPar)));
      expect(review.bestTurns).toBe(costs.filter((cost) => cost <= 0.25).length);
      expect(costliestTurn(review)).toBe(costs.indexOf(Math.max(...costs)));
      expect(review.turns.flatMap(({choices}) => choices).length).toBe(card.steps.length);
    }),
    {seed: 4, numRuns: 25},
  );
});

test('a best card is the furthest ahead of par, and the earlier of equals', () => {
  const [first, level, better] = [
    {stars: 20, par: 22},
    {stars: 25, par: 27},
    {stars: 17, par: 18},
  ];
  expect([
    betterCard(undefined, first),
    betterCard(first, level),
    betterCard(first, better),
    betterCard(better, first),
  ]).toEqual([first, first, better, better]);
});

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
  function adviceAfter(letters, steps, turn = 0) {
    const {solution, turns} = reviewAfter(boardOf(letters), ...steps);
    const {kind, reason, chosen, better, next, miss} = adviceOn(solution, turns[turn]);
    return {kind, reason, chosen: goalOf(chosen), better: goalOf(better), next: goalOf(next), miss: miss?.to};
  }

  test('on a best turn shows the bet that ended it', () => {
    const steps = [...creeps(8), hands('rock', 'paper'), 'retry', hands('scissors', 'scissors')];
    expect(adviceAfter('.........x3x3xx', steps, 8)).toEqual({kind: 'none', chosen: ['scissors', 12]});
  });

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
        const {solution, turns} = reviewCard(card);
        for (const [index, turn] of turns.entries()) {
          const {kind, reason, chosen, better, next, miss, isSpare} = adviceOn(solution, turn);
          const {position} = turn.choices.reduce((most, each) => (each.givenUp > most.givenUp ? each : most));
          const gains = (aim) =>
            sum(
              possibleMotions(turn.from, aim.bet).map(
                (each) => each.chance * gainOf(card.board, turn.from, each),
              ),
            );
          const missLead = better && starsOn(card.board, better.misses) - starsOn(card.board, chosen.misses);
          reasons.add(reason ?? kind);
          expect(kind === 'none').toBe(turn.isBest);
          if (reason === 'more-stars' && index < 8)
            expect(gains(better) - gains(chosen) - missLead).toBeGreaterThan(0);
          if (reason === 'safer-misses') expect(missLead).toBeGreaterThan(0);
          if ((reason === 'more-stars' && index < 8) || reason === 'safer-misses')
            expect(gains(better)).toBeGreaterThan(gains(chosen));
          if (reason === 'earns-retry')
            expect([better.target.chance < 0.5, position.retries < 3, index < 8]).toEqual([true, true, true]);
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
            kind === 'bet' ? (better.target ?? better.walk[0]).square : kind === 'keep' ? miss.to : turn.from,
          );
          expect(kind === 'retry' || index < 8).toBe(true);
          for (const {square} of next.target ? [next.target] : next.walk)
            expect((square - turn.from + 50) % 50).toBeLessThanOrEqual(SIGHT);
        }
      }),
      {seed: 5, numRuns: 60},
    );
    expect([...reasons].sort().join(' ')).toBe(
      'better-placed earns-retry keep more-stars none retry safer-misses',
    );
  });
});
