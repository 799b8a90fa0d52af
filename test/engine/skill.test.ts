import fc from 'fast-check';
import {expect, test} from 'vitest';
import {historyOf} from '../../source/engine/records/history.js';
import {cardPlacings} from '../../source/engine/stats/placings.js';
import {skillTrend} from '../../source/engine/stats/skill.js';
import {skillTile} from '../../source/text/stats/cards-tile.js';
import {machine} from '../support/machine.js';
import {boardOf, savedCard} from '../support/made-up-cards.js';
import {answer, factsWith, playCard, transcript} from '../support/session.js';

const BOARD = boardOf('.*3x');

const finished = (name, stars, skill) => ({kind: 'card', name, stars, skill, par: 20, bestTurns: 0});

test('cards rank by stars and then by skill, and equals share a place', () => {
  const score = fc.record({stars: fc.integer({min: -1, max: 1}), skill: fc.constantFrom(0, 1, 99, 100)});
  fc.assert(
    fc.property(fc.array(score, {maxLength: 8}), (scores) => {
      const {history} = factsWith(
        scores.map(({stars, skill}, index) => savedCard('x', {name: `${index}`, board: BOARD, stars, skill})),
      );
      const expected = scores.map(({stars, skill}, index) => ({
        name: `${index}`,
        rank:
          1 +
          scores.filter((other) => other.stars > stars || (other.stars === stars && other.skill > skill))
            .length,
        isTied: scores.filter((other) => other.stars === stars && other.skill === skill).length > 1,
      }));
      expect(cardPlacings(history, 'x', BOARD)).toMatchObject(
        expected.toSorted((one, other) => one.rank - other.rank),
      );
    }),
    {seed: 1, numRuns: 200},
  );
});

test("Stats shows the stars and the skill of each player's Daily Board, and the player's own skill", async () => {
  const home = machine();
  const reviews = Object.entries({Ada: [7], Bob: ['flip']}).map(([name, bets]) => {
    const session = home.open(name);
    answer(session, 'daily');
    return {name, ...playCard(session, bets).screen.review};
  });
  const text = await transcript('stats', home.open('Bob'), {isPlain: true});
  for (const {name, stars, skill} of reviews)
    expect(text).toMatch(new RegExp(`${name}, ${stars} stars?, skill ${skill}%`));
  expect(text).toContain(`first: ${reviews[1].skill}%.`);
});

test.each([
  [[], undefined],
  [[10, 50, 90], undefined],
  [[50, 50, 52, 52], {direction: 'steady', cards: 2, earlier: 50, later: 52}],
  [[50, 50, 53, 53], {direction: 'rising', cards: 2, earlier: 50, later: 53}],
  [[53, 53, 50, 50], {direction: 'falling', cards: 2, earlier: 53, later: 50}],
  [[0, 80, 91, 70, 60], {direction: 'falling', cards: 2, earlier: 86, later: 65}],
  [[10, 20, 30, 40, 50, 60, 70, 80], {direction: 'rising', cards: 4, earlier: 25, later: 65}],
])('the trend of the skills %j is %j', (skills, trend) => expect(skillTrend(skills)).toEqual(trend));

test("the trend is of the player's own last eight cards, less those that have no skill", () => {
  const skills = [100, 100, 10, 20, 30, undefined, 40, 50, 60, 70, 80];
  const {history} = factsWith(skills.flatMap((skill) => [finished('Ada', 5, skill), finished('Bob', 5, 99)]));
  const [chart, trend] = skillTile(historyOf(history, 'Ada')).rows.map(({words}) => words);
  expect(chart).toContain(': 10%, 20%, 30%, 40%, 50%, 60%, 70%, 80%');
  expect(trend).toMatch(/^Rising.*65%.*25%/);
  expect(skillTile(historyOf(factsWith([finished('Cy', 5)]).history, 'Cy')).rows).toEqual([]);
});

test('practice adds nothing to the trend', () => {
  const session = machine().card();
  const {skill} = session.state.screen.review;
  answer(session, 'practice');
  playCard(session, [2]);
  const {players} = answer(session, 'menu', 'stats').screen.report;
  expect(players[0].finishedCards.map((card) => card.skill)).toEqual([skill]);
});
