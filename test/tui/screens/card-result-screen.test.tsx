import {describe, expect, test} from 'vitest';
import {adviceOn, SIGHT} from '../../../source/engine/board/advice.js';
import {EVERY_SQUARE, ROW_LENGTH} from '../../../source/engine/board/board.js';
import {afterStep, isFinished, newCard, roundsOf} from '../../../source/engine/board/card.js';
import {dealFor} from '../../../source/engine/board/code.js';
import {mistakesIn} from '../../../source/engine/board/review.js';
import {solveBestPlay} from '../../../source/engine/board/solver.js';
import {between, randomFor} from '../../../source/engine/chance/random.js';
import {gameOf, playRound, pointsOf} from '../../../source/engine/games/games.js';
import {mostBy, range, sum} from '../../../source/engine/lists.js';
import {cardResult} from '../../../source/engine/results.js';
import {KEY} from '../../../source/terminal/keys.js';
import {luckWords, parVerdict} from '../../../source/text/board/result.js';
import {briefVerdict, choiceHeading, choiceWords} from '../../../source/text/board/review.js';
import {shareText} from '../../../source/text/results.js';
import {VALIDITY} from '../../../source/text/stats/placings.js';
import {reviewLabels} from '../../../source/tui/board/labels.js';
import {boardWith, cardAfter, ROUNDS} from '../../support/boards.js';
import {asSolved, atRandom, attemptAt, savedCard} from '../../support/made-up-cards.js';
import {frozenAt, openScreen, SIZES} from '../../support/screen.js';
import {factsWith, newSession} from '../../support/session.js';
import {styleOf} from '../../support/styles.js';
import {
  besideBoard,
  LONG_CODES,
  LONG_NAMES,
  labelsIn,
  layoutAt,
  pegIn,
  SWEPT_SIZES,
  sessionAt,
  spillsOf,
  squaresIn,
  starsIn,
  wordsIn,
  wrongMarksIn,
} from '../../support/tables.js';

const {up, down, right, enter, tab, shiftTab, escape: esc} = KEY;

/** The results of some cards on one board. Each choice is the best, except for so many in a hundred made at random. */
function resultsOn(code, count, carelessness) {
  const deal = dealFor(code);
  const best = asSolved(solveBestPlay(deal.board));
  return range(1, count).map((seed) => {
    const random = randomFor('card result', code, seed);
    let card = newCard(deal, attemptAt(code));
    while (!isFinished(card)) {
      const choice = between(random, 1, 100) <= carelessness ? atRandom(card, random) : best(card);
      card = afterStep(card, card.miss ? choice : playRound(gameOf(choice), choice, random));
    }
    return cardResult(factsWith(), 'Ada', card);
  });
}

// These three boards are one of each kind.
const RESULTS = ['1', '2', '3'].flatMap((code) => resultsOn(code, 50, 70));
const FLAWLESS = resultsOn('1', 30, 0);
const UNLUCKY = mostBy(FLAWLESS, ({review}) => -review.stars);
const [CARELESS] = RESULTS;

const MISTAKES = RESULTS.flatMap((result) =>
  mistakesIn(result.review).map((choice) => ({
    result,
    choice,
    advice: adviceOn(result.review.solution, choice),
    words: choiceWords(result.review, choice),
  })),
);

const open = (result, {name = 'Ada', ...options} = {}) =>
  openScreen({session: frozenAt({...newSession().state, name, screen: result, events: []}), ...options});
const wordsAt = ({text}, size) => wordsIn(besideBoard(text, size));
const withAttempt = (result, changes) => ({
  ...result,
  card: {...result.card, attempt: {...result.card.attempt, ...changes}},
});
const withSkill = (result, skill) => ({...result, review: {...result.review, skill}});

/** A small window shows five rows of the board on a page of the review, and has whole squares only if it is tall. */
const squaresOnPage = ({text}, size, from) =>
  squaresIn(text, size, layoutAt(size).hasPanel ? {} : {from, rows: 5, height: size[1] >= 22 ? 2 : 1});

function expectPage(screen, size, {choice, advice, words}) {
  const at = `${size}\n${screen.text}\n`;
  const {hasPanel} = layoutAt(size);
  const told = hasPanel
    ? [
        `[${choice.position.turn + 1}]`,
        `${choiceHeading(choice)}:`,
        words.chosen,
        words.verdict,
        words.better,
        words.why,
      ]
    : [`Turn ${choice.position.turn + 1} •`, briefVerdict(choice), words.chosen, words.better, words.why];
  for (const sentence of told) expect(wordsAt(screen, size), at).toContain(sentence);
  if (hasPanel) {
    const [grade, colour] =
      choice.givenUp >= 1
        ? ['A blunder', '167']
        : choice.givenUp > 0.25
          ? ['A slip', '172']
          : ['Nearly best', '35'];
    expect(styleOf(screen.styled, `${grade}:`), at).toBe(colour);
  }
  const squares = squaresOnPage(screen, size, choice.position.square);
  const labels = Object.fromEntries(reviewLabels(choice, advice).map(({square, text}) => [square, text]));
  const inView = Object.entries(labels).filter(([square, text]) => text && squares.has(Number(square)));
  expect(labelsIn(squares), at).toMatchObject(Object.fromEntries(inView));
  expect([pegIn(squares), spillsOf(screen.text, size)], at).toEqual([choice.position.square, []]);
}

describe.each(SIZES)('at %ix%i', (...size) => {
  const {hasPanel} = layoutAt(size);

  test('↓ steps through every mistake and back to the result, and ↑ goes the other way', async () => {
    const result = RESULTS.find(({review}) => {
      const turns = mistakesIn(review).map(({position}) => position.turn);
      return turns.length === 6 && new Set(turns).size < 6;
    });
    const pages = MISTAKES.filter((each) => each.result === result);
    const screen = await open(result, {size});
    const summary = screen.text;
    expect(summary).toMatch(/Press ↓[\s\S]*↑↓ review/);
    for (const [place, key] of [down, down, down, tab, 'j', down].entries()) {
      await screen.type(key);
      expectPage(screen, size, pages[place]);
    }
    await screen.type(down);
    expect(screen.text).toBe(summary);
    await screen.type(up, shiftTab, 'k');
    expectPage(screen, size, pages[3]);
  });

  test('the place in the review is kept across the rules, and a new result starts at its top', async () => {
    const session = sessionAt(CARELESS);
    const screen = await openScreen({size, session});
    await screen.type(down, down);
    const page = screen.text;
    await screen.type('?');
    expect(screen.words).toMatch(/^ Rules Ada Boards/);
    await screen.type(esc);
    expect(screen.text).toBe(page);
    await screen.type('practice\r', up, enter.repeat(10));
    expect(screen.text).toContain('Press ↓');
  });

  test.each([
    ['97%', withSkill(CARELESS, 97), 'GOLD'],
    ['96%', withSkill(CARELESS, 96), '97% wins gold'],
    ['the best play that fell short of par', UNLUCKY, 'GOLD'],
    ['the best play in practice', withAttempt(UNLUCKY, {isPractice: true}), 'practice'],
  ])('beside the skill, it says whether %s won gold', async (_, result, words) => {
    const screen = await open(result, {size});
    expect(wordsAt(screen, size)).toContain(`Skill ${result.review.skill}% ${words}`);
    expect(screen.text.includes('GOLD')).toBe(words === 'GOLD');
    if (words === 'GOLD') expect(styleOf(screen.styled, 'GOLD')).toBe('234 bold on-220');
  });

  test.each([{hasColour: false}, {isAscii: true}])(
    'with %j, no page names a colour or has a fill',
    async (look) => {
      const screen = await open(CARELESS, {size, ...look});
      for (const key of ['', down, down]) {
        await screen.type(key);
        expect(screen.text).not.toMatch(/blue|pink/i);
        expect(screen.styled).not.toContain('[48;');
        expect(screen.text).toMatch(key ? /\(YOU\)[\s\S]*Better|Better[\s\S]*\(YOU\)/ : /\[Next board]/);
        if (look.isAscii) expect(screen.text).toMatch(/^[\n -~]+$/);
      }
    },
  );

  test('with no mistake there is no review to offer', async () => {
    expect([UNLUCKY.review.skill, UNLUCKY.review.stars < UNLUCKY.review.par]).toEqual([100, true]);
    const screen = await open(UNLUCKY, {size});
    const summary = screen.text;
    expect(summary).toContain('Every choice was the best one.');
    expect(summary).not.toMatch(/review|Press ↓/);
    await screen.type(down);
    expect(screen.text).toBe(summary);
  });

  test.each([
    [0, 'Next board', {kind: 'board', card: {attempt: {code: '2', isPractice: false}}}],
    [1, 'Practice', {kind: 'board', card: {attempt: {code: '1', isPractice: true}, steps: []}}],
    [2, 'Copy', {kind: 'card-result'}],
  ])('option %i is %s, by the arrows and by typing its name', async (place, name, next) => {
    for (const keys of [right.repeat(place), name]) {
      const screen = await openScreen({size, session: sessionAt(CARELESS)});
      await screen.type(keys);
      expect(screen.text).toContain(`[${name}]`);
      await screen.type(enter);
      expect(screen.session.state.screen).toMatchObject(next);
      expect(screen.onCopy.mock.calls).toEqual(
        name === 'Copy' ? [[shareText(CARELESS, false).join('\n')]] : [],
      );
    }
  });

  test('on a page of the review, Enter and → act only on options that are in view', async () => {
    const screen = await openScreen({size, session: sessionAt(CARELESS)});
    await screen.type(down, right);
    expect(screen.text).toContain('[Practice]');
    await screen.type(down);
    expect(screen.text).toContain(hasPanel ? '[Practice]' : 'Enter result');
    await screen.type(enter);
    expect(screen.text).toMatch(hasPanel ? 'Board 1, practice' : /Skill[\s\S]*\[Practice]/);
  });
});

test('over many cards, every square that the advice points at is within the smallest picture', () => {
  const outOfSight = MISTAKES.flatMap(({choice, advice}) =>
    reviewLabels(choice, advice).filter(
      ({square, role}) => role === 'aim' && (square - choice.position.square + 50) % 50 > SIGHT,
    ),
  );
  expect([outOfSight, SIGHT / ROW_LENGTH + 1]).toEqual([[], 5]);
});

describe('over many cards', () => {
  /** How a page wraps depends only on the length of its words, so one of each shape stands for all. */
  function wordiest(width) {
    const rowsFor = (text) => text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g')).length;
    const shapeOf = ({advice, words}) =>
      `${advice.kind} ${advice.reason} ${Object.values(words).map(rowsFor)}`;
    return [...new Map(MISTAKES.map((each) => [shapeOf(each), each])).values()];
  }

  test.each([
    [[40, 14], 38],
    [[80, 22], 34],
  ])('every shape of mistake is whole at %j, with its squares', async (size, width) => {
    const mistakes = wordiest(width);
    expect([MISTAKES.length > 1000, mistakes.length > 10]).toEqual([true, true]);
    for (const mistake of mistakes) {
      const screen = await openAt(mistake, size);
      expectPage(screen, size, mistake);
    }
  });

  test.each(SIZES.slice(0, 2))('every page of a dozen reviews is whole at %ix%i', async (...size) => {
    for (const result of RESULTS.filter((_, place) => place % 13 === 0)) {
      const screen = await open(result, {size});
      for (const mistake of MISTAKES.filter((each) => each.result === result)) {
        await screen.type(down);
        expectPage(screen, size, mistake);
      }
    }
  });

  /** Cuts the review down to this one choice, which saves turning the pages before it. */
  async function openAt({result, choice}, size) {
    const turns = result.review.turns.map((turn) => ({
      ...turn,
      choices: turn.choices.filter((each) => each === choice),
    }));
    const screen = await open({...result, review: {...result.review, turns}}, {size});
    await screen.type(down);
    return screen;
  }

  test.each(['bet', 'keep', 'retry'])('the longest advice to %s is whole at every size', async (kind) => {
    const mistake = mostBy(
      MISTAKES.filter(({advice}) => advice.kind === kind),
      ({words}) => Object.values(words).join().length,
    );
    const screen = await openAt(mistake);
    for (const size of [...SWEPT_SIZES, [40, 21], [40, 22]]) {
      await screen.resize(...size);
      expectPage(screen, size, mistake);
    }
  });
});

test.each(SIZES.slice(1))(
  'at %ix%i the route numbers every turn on its square, beside the stars of each',
  async (...size) => {
    const mostRepeats = mostBy(RESULTS, ({card}) => -new Set(card.turns.map(({to}) => to)).size);
    for (const result of [mostRepeats, CARELESS]) {
      const {text} = await open(result, {size});
      const squares = squaresIn(text, size);
      const numbered = [...squares].flatMap(([square, {label}]) =>
        (label.match(/\d/g) ?? []).map((number) => [Number(number), square]),
      );
      const {turns} = result.review;
      expect(numbered.sort(), text).toEqual(turns.map(({to}, index) => [index + 1, to]));
      expect(wrongMarksIn(squares, result.card.board)).toEqual([]);
      const marks = turns.map(({grade}) => ({best: '●', slip: '○', blunder: 'x'})[grade]);
      expect(wordsAt({text}, size)).toContain(
        `Stars ${turns.map(({gain}) => gain).join(' ')} Choice ${marks.join(' ')}`,
      );
    }
  },
);

describe('in a window of any size, a result has its figures and says where the player stands', () => {
  /** Others have finished the same board, each with so many more stars and so much more skill. */
  function among(result, ...rivals) {
    const {card, review} = result;
    const entries = [['Ada', 0, 0], ...rivals].map(([name, stars, skill]) =>
      savedCard(card.attempt.code, {
        name,
        board: card.board,
        stars: review.stars + stars,
        skill: review.skill + skill,
      }),
    );
    return cardResult(factsWith(entries), 'Ada', card, review);
  }
  const onlyOn = (mark, points) =>
    cardResult(
      factsWith(),
      'Ada',
      cardAfter(
        Array(9).fill(ROUNDS.coin(points)),
        boardWith({[mark]: EVERY_SQUARE.slice(1, -1), ...(mark === 'thorn' && {triple: [49]})}),
      ),
    );

  test.each([
    ['alone', among(CARELESS), undefined],
    ['behind on stars', among(CARELESS, ['Bob', 1, -1]), 'You are 2nd of 2 players.'],
    ['level', among(CARELESS, ['Bob', 0, 0], ['Cy', -1, 0]), 'You are tied 1st of 3 players.'],
    [
      'behind on skill',
      among(CARELESS, [LONG_NAMES[0], 0, 1]),
      /2nd of 2 players\. W+… also got \d+ stars, with more skill\./,
    ],
    [
      'with gold, ahead on skill',
      among(UNLUCKY, [LONG_NAMES[1], 0, -1]),
      /1st of 2 players\. 李+… also got \d+ stars, with less skill\./,
    ],
    [
      'unsaved, with gold and a tie',
      withAttempt(among(UNLUCKY, [LONG_NAMES[0], 0, 0], [LONG_NAMES[1], 0, -1]), {isSaved: false}),
      /tied 1st of 3 players\. .* less skill\. This is not saved\./,
    ],
    ['in practice', withAttempt(CARELESS, {isPractice: true, code: LONG_CODES[0]}), VALIDITY.practice],
    ['late', withAttempt(CARELESS, {code: '2026-12-20'}), VALIDITY.late],
    ['early', withAttempt(UNLUCKY, {code: '2026-12-27'}), VALIDITY.early],
    ['with three digits of stars', withAttempt(onlyOn('triple', 4), {code: LONG_CODES[1]}), undefined],
    ['far below zero', onlyOn('thorn', 2), undefined],
  ])('%s', async (_, result, standing) => {
    const {card, review} = result;
    const screen = await open(result);
    for (const size of SWEPT_SIZES) {
      await screen.resize(...size);
      const at = `${size}\n${screen.text}\n`;
      const words = wordsAt(screen, size);
      expect([starsIn(screen.text, size), spillsOf(screen.text, size)], at).toEqual([review.stars, []]);
      for (const sentence of [
        `par ${review.par}`,
        `Skill ${review.skill}%`,
        parVerdict(review),
        ...luckWords(review),
        `gained ${sum(roundsOf(card).map(pointsOf))} points.`,
        '[Next board] Practice',
      ])
        expect(words, at).toContain(sentence);
      if (standing) expect(words, at).toMatch(standing);
      else expect(words, at).not.toMatch(/1st|players?\./);
      expect(screen.text, at).not.toMatch(/\b(card|over|under|flawless)\b/i);
    }
  });
});

test.each(SIZES.slice(1))(
  'at %ix%i confetti falls on gold and on nothing less, and none is left',
  async (...size) => {
    const still = await open(UNLUCKY, {size});
    const silver = await open(withSkill(UNLUCKY, 96), {size, isAnimated: true});
    const gold = await open(UNLUCKY, {size, isAnimated: true});
    await gold.watch();
    expect([gold, silver, still].map(({frames}) => frames.join().includes('*'))).toEqual([
      true,
      false,
      false,
    ]);
    expect(gold.text).toBe(still.text);
  },
);

test.each(SIZES.slice(2))(
  'at %ix%i a line under the board says what it shows, in its true colours',
  async (...size) => {
    const screen = await open(CARELESS, {size});
    expect(screen.text).toContain('Where each turn ended');
    await screen.type(down);
    expect(screen.text).toContain('Blue is what you did. Pink is better.');
    const did = /your hit|landed {2}|the miss/.exec(screen.text)[0];
    expect(styleOf(screen.styled, did)).toBe('234 bold on-117');
  },
);
