import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {lettersOf} from '../../../source/engine/board/board.js';
import {dealFor} from '../../../source/engine/board/code.js';
import {questionAt} from '../../../source/engine/screen-questions.js';
import {listedText} from '../../../source/text/board/list.js';
import {cardLine, goldText, luckWords, parVerdict, wonGold} from '../../../source/text/board/result.js';
import {shareText} from '../../../source/text/results.js';
import {machine} from '../../support/machine.js';
import {attemptAt} from '../../support/made-up-cards.js';
import {answer, playBest, transcript} from '../../support/session.js';

const GRADES = ['best', 'slip', 'blunder', 'best', 'best', 'slip', 'best', 'best', 'best'];

const resultWith = (review, attempt = {}) => ({
  kind: 'card-result',
  card: {attempt: {...attemptAt('2026-12-25'), ...attempt}},
  review: {stars: 19, par: 20, skill: 80, bestTurns: 6, turns: GRADES.map((grade) => ({grade})), ...review},
  isShareable: true,
});

test.each([
  [19, '19 stars'],
  [1, '1 star'],
  [-2, '-2 stars'],
])('the fixed line of a card of %i', (stars, words) => {
  expect(cardLine(resultWith({stars}))).toBe(`Card 2026-12-25: ${words}, par 20, 6 of 9 best`);
});

test.each([
  [32, /beat par.* 12 stars/i],
  [21, /beat par.* 1 star\b/i],
  [20, /made par/i],
  [19, /\b1 star short of par/i],
  [-2, /\b22 stars short of par/i],
])('with par 20, %i stars are told as %s', (stars, verdict) => {
  expect(parVerdict({stars, par: 20})).toMatch(verdict);
});

test.each([
  [96, {}, false],
  [97, {}, true],
  [100, {begunOn: '2026-12-26'}, true],
  [97, {isPractice: true}, false],
  [100, {isPractice: true}, false],
])('a skill of %i, on an attempt with %j, is called gold: %s', (skill, attempt, isGold) => {
  const result = resultWith({skill}, attempt);
  const isCalledGold = (text) => /(?<!wins )gold(?! needs)/i.test(text);
  expect([wonGold(result), isCalledGold(goldText(result)), isCalledGold(shareText(result)[0])]).toEqual(
    Array(3).fill(isGold),
  );
  if (!attempt.isPractice)
    expect(isCalledGold(listedText({code: '1', turns: 9, summary: result.review}))).toBe(isGold);
});

/** The stars that a sentence says were gained, or lost if it is less than 0. */
const starsIn = (sentence) =>
  Number(/\d+(?= star)/.exec(sentence) ?? 0) * (/cost|short/.test(sentence) ? -1 : 1);

test('what the choices cost and what luck did add up to the distance from par', () => {
  const review = fc.record({
    stars: fc.integer({min: -5, max: 40}),
    par: fc.integer({min: 15, max: 30}),
    givenUp: fc.integer({min: 0, max: 2000}).map((hundredths) => hundredths / 100),
  });
  fc.assert(
    fc.property(review, (each) => {
      const [choices, luck] = luckWords(each).map(starsIn);
      expect(choices + luck).toBeCloseTo(starsIn(parVerdict(each)));
      expect(Math.abs(choices + each.givenUp)).toBeLessThanOrEqual(0.5);
    }),
    {seed: 1, numRuns: 300},
  );
});

test('the choices are said to have cost nothing only beside a skill of 100%', () => {
  const [perfect, nearly] = [100, 98].map(
    (skill) => luckWords({stars: 32, par: 20, skill, givenUp: (100 - skill) / 5})[0],
  );
  expect([perfect, nearly]).toEqual([
    expect.stringContaining('cost nothing'),
    expect.not.stringContaining('cost nothing'),
  ]);
});

test.each([[[7]], [['rock', 'flip']], [[12, 'spock']]])(
  'after %j, the figures that line mode prints agree with one another',
  async (bets) => {
    const home = machine();
    const {stars, par, skill} = home.card('2', 'Ada', 9, bets).state.screen.review;
    const [, figures] = /Already played.*\n(.*)/.exec(await transcript('board 2', home.open()));
    const [verdict, shown, choices, luck] = figures.split(/(?<=[.!]) /);
    expect([starsIn(verdict), starsIn(choices) + starsIn(luck)]).toEqual([stars - par, stars - par]);
    expect(shown).toContain(`${skill}%`);
    expect(Math.abs(100 + (100 * starsIn(choices)) / par - skill)).toBeLessThan(6);
  },
);

describe('the share text', () => {
  test.each([
    [false, '🟩⬜⬜🟩🟩⬜🟩🟩🟩'],
    [true, 'Y N N Y Y N Y Y Y'],
  ])('has the code, the stars, par, the skill and a mark for each turn (letters: %s)', (inLetters, marks) => {
    expect(shareText(resultWith({}), inLetters)).toEqual([
      'Game Room Board 2026-12-25: 19 stars, par 20, skill 80%',
      `Best turns: ${marks}`,
    ]);
  });

  test('keeps Markdown out of a code', () => {
    expect(shareText(resultWith({}, {code: '*a_b*'}))[0]).toContain(' \\*a\\_b\\*: ');
  });

  test('is offered for copying, and printed on leaving, once for the attempt and once for practice', async () => {
    const session = machine().card('1');
    expect(answer(session, 'copy').events).toMatchObject([{type: 'copied'}]);
    for (const _ of [1, 2]) {
      answer(session, 'practice');
      playBest(session);
    }
    answer(session, 'menu', 'board 1', 'menu');
    expect((await transcript('', session)).match(/^Game Room Board [^:]*/gm).sort()).toEqual([
      'Game Room Board 1',
      'Game Room Board 1 (practice)',
    ]);
  });

  test.each([4, 9])(
    'is withheld if the code no longer deals the board that was saved after %i turns',
    async (turns) => {
      const earlier = machine();
      earlier.card('1', 'Ada', turns);
      const [dealt, other] = ['1', '5'].map((code) => lettersOf(dealFor(code).board));
      const session = machine(earlier.text().replaceAll(dealt, other)).card('1');
      const {screen} = session.state;
      expect([lettersOf(screen.card.board), shareText(screen)]).toEqual([other, []]);
      expect(questionAt(session.state).choices.map(({value}) => value)).not.toContain('copy');
      expect(lettersOf(answer(session, 'practice').screen.card.board)).toBe(other);
      playBest(session);
      answer(session, 'menu');
      expect(await transcript('', session)).not.toMatch(/share|Game Room Board/);
    },
  );
});
