import {describe, expect, test} from 'vitest';
import {adviceOn, SIGHT} from '../../../source/engine/board/advice.js';
import {aimOf} from '../../../source/engine/board/aim.js';
import {ROW_LENGTH, ROWS} from '../../../source/engine/board/board.js';
import {afterStep, isFinished, newCard, positionOf} from '../../../source/engine/board/card.js';
import {dealFor} from '../../../source/engine/board/code.js';
import {bestBetAt, solveBestPlay, worthAt} from '../../../source/engine/board/solver.js';
import {between, randomFor} from '../../../source/engine/chance/random.js';
import {BETS, gameOf, playRound} from '../../../source/engine/games/games.js';
import {mostBy, range} from '../../../source/engine/lists.js';
import {newCardResult} from '../../../source/engine/results.js';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {KEY} from '../../../source/terminal/keys.js';
import {adviceWords, luckText, parVerdict, praiseOf} from '../../../source/text/board/review.js';
import {caveatOf, shareText} from '../../../source/text/results.js';
import {adviceLabels, pegLabel, pointerOn, routeLabels} from '../../../source/tui/board/labels.js';
import {layoutFor} from '../../../source/tui/layout.js';
import {KNOWN_BOARD} from '../../support/boards.js';
import {scratchFile} from '../../support/program.js';
import {expectWhole, frozenAt, openScreen, SIZES} from '../../support/screen.js';
import {answer, factsWith, newSession, playCard} from '../../support/session.js';
import {crowdedIn, squaresIn, textOn} from '../../support/tables.js';

const SOLVED = ['2027-01-01', '2027-01-02', '2027-01-03']
  .map(dealFor)
  .map((deal) => ({deal, solution: solveBestPlay(deal.board)}));

/** The result of a card on which each choice is the best, except for so many in a hundred that are made at random. */
function resultOf(seed, carelessness) {
  const random = randomFor('card result', seed);
  const anyOf = (items) => items[between(random, 0, items.length - 1)];
  const {deal, solution} = anyOf(SOLVED);
  let card = newCard(deal, 'test');
  const worthOf = (decision) =>
    (decision === 'keep' ? card.miss.gain : 0) + worthAt(solution, positionOf(afterStep(card, decision)));
  while (!isFinished(card)) {
    const isCareless = between(random, 1, 100) <= carelessness;
    if (card.miss)
      card = afterStep(card, isCareless ? anyOf(['keep', 'retry']) : mostBy(['keep', 'retry'], worthOf));
    else {
      const bet = isCareless ? anyOf(BETS) : bestBetAt(solution, positionOf(card));
      card = afterStep(card, playRound(gameOf(bet), bet, random));
    }
  }
  return newCardResult(factsWith(), 'Ada', card);
}

/** Puts advice into words, and lists the squares that those name. */
function wordsOf(board, advice) {
  const named = [];
  const words = adviceWords(board, advice, (square, role) => {
    named.push({square, role, name: pointerOn(board)(square, role)});
    return named.at(-1).name;
  });
  return {words, named};
}

function adviceAt(result, index) {
  const turn = result.review.turns[index];
  const advice = adviceOn(result.review.solution, turn);
  return {result, index, turn, advice, ...wordsOf(result.card.board, advice)};
}

const RESULTS = range(1, 150).map((seed) => resultOf(seed, 70));
const ADVICE = RESULTS.flatMap((result) => range(0, 8).map((index) => adviceAt(result, index)));

const open = (result, options) =>
  openScreen({session: frozenAt({...newSession().state, screen: result, events: []}), ...options});
const costliestOf = ({review: {turns}}) => turns.indexOf(mostBy(turns, ({givenUp}) => givenUp));

function boardSizeAt([columns, rows], page) {
  const {size, board} = layoutFor({columns, rows}, false, 'card-result');
  if (size !== 'small') return {...board, rows: ROWS};
  return page === 'route' ? {rows: ROWS, squareWidth: 4} : {rows: 1 + SIGHT / ROW_LENGTH, squareWidth: 7};
}

/** The better square is the one that is lit with a chance. Any other is named by the very text that it shows. */
const isMarked = ({role, name}, text = '') =>
  role === 'better' ? text.endsWith('%') : text.includes(name.split(' ').at(-1));

test('↓ steps through all nine turns from the costliest and back to the route, and ↑ goes the other way', async () => {
  const result = RESULTS.find((each) => costliestOf(each) === 6);
  const screen = await open(result);
  const route = screen.text;
  const titles = [];
  for (const key of [...Array(7).fill(KEY.down), KEY.tab, 'j']) {
    await screen.type(key);
    titles.push(Number(/Turn (\d) of/.exec(screen.text)[1]));
  }
  expect(titles).toEqual([7, 8, 9, 1, 2, 3, 4, 5, 6]);
  await screen.type(KEY.down);
  expect(screen.text).toBe(route);
  await screen.type(KEY.up, KEY.shiftTab, 'k');
  expect(screen.text).toContain('Turn 4 of');
});

test('over many cards, every square that the advice names is marked as it says, within the smallest picture', () => {
  const faults = ADVICE.flatMap(({result, turn, advice, words, named}) => {
    const labels = [...adviceLabels(result.card.board, advice), pegLabel(turn.from)];
    const isShown = (each) =>
      (each.square - turn.from + 50) % 50 <= SIGHT &&
      isMarked(each, labels.findLast(({square}) => square === each.square)?.text);
    return named.every(isShown) ? [] : words.join(' ');
  });
  expect([...new Set(faults)]).toEqual([]);
});

test('advice to retry is marked as it says, even if the next aim is the square that was missed onto', () => {
  const advice = {kind: 'retry', miss: {to: 5}, next: aimOf(KNOWN_BOARD, 0, 'rock')};
  const labels = adviceLabels(KNOWN_BOARD, advice);
  const {named} = wordsOf(KNOWN_BOARD, advice);
  expect(named.filter((each) => !isMarked(each, textOn(KNOWN_BOARD, labels, each.square)))).toEqual([]);
});

test('over many cards, no two squares of a route or of a piece of advice run together', () => {
  const {squareWidth} = boardSizeAt([80, 24]);
  const crowded = [
    ...RESULTS.flatMap(({card: {board, turns}}) =>
      crowdedIn(board, routeLabels(board, turns, false), squareWidth),
    ),
    ...ADVICE.flatMap(({result: {card}, advice}) =>
      crowdedIn(card.board, adviceLabels(card.board, advice), squareWidth),
    ),
  ];
  expect([...new Set(crowded)]).toEqual([]);
});

/** The wordiest advice of each sort is the likeliest to be clipped. */
function wordiestAdvice() {
  const sortOf = ({advice}) => `${advice.kind} ${advice.reason} ${advice.next !== undefined}`;
  return [...new Set(ADVICE.map(sortOf))].map((sort) =>
    mostBy(
      ADVICE.filter((each) => sortOf(each) === sort),
      ({words}) => words.join().length,
    ),
  );
}

const FLAWLESS = range(1, 30).map((seed) => ({...resultOf(seed, 0), isNewBest: false}));
const UNLUCKY = mostBy(FLAWLESS, ({review}) => review.par - review.stars);

function expectFigures({text}, result) {
  const {review} = result;
  expectWhole(text, [
    `${review.stars}`,
    `${review.par})`,
    parVerdict(review),
    `Skill ${review.skill}%`,
    luckText(review),
    praiseOf(result),
  ]);
}

describe.each([...SIZES, [79, 21], [116, 30], [116, 34]])('at %ix%i', (...size) => {
  test('the wordiest advice of every sort is whole, under a picture that has its squares', async () => {
    const wordiest = wordiestAdvice();
    expect(wordiest.length).toBeGreaterThan(7);
    for (const {result, index, turn, words, named} of wordiest) {
      const screen = await open(result, {size});
      const ahead = (index - costliestOf(result) + 9) % 9;
      await screen.type(ahead < 5 ? KEY.down.repeat(ahead + 1) : KEY.up.repeat(9 - ahead));
      expectWhole(screen.text, [`Turn ${index + 1} of 9`, ...words]);
      const squares = squaresIn(screen.text, boardSizeAt(size, 'turn'), turn.from);
      expect(
        named.filter((each) => !isMarked(each, squares.get(each.square))),
        screen.text,
      ).toEqual([]);
      expect(squares.get(turn.from)).toBe('YOU');
    }
  });

  test('the route numbers every turn on its square, beside the figures', async () => {
    const mostRepeats = mostBy(RESULTS, ({card}) => -new Set(card.turns.map(({to}) => to)).size);
    const extremes = [1, -1].map((sign) =>
      mostBy([...RESULTS, ...FLAWLESS], ({review}) => sign * review.stars),
    );
    for (const result of [mostRepeats, ...extremes]) {
      const screen = await open(result, {size});
      const squares = squaresIn(screen.text, boardSizeAt(size, 'route'));
      const numbered = [...squares].flatMap(([square, text]) =>
        (text.match(/\d/g) ?? []).map((number) => [Number(number), square]),
      );
      expect(numbered.sort(), screen.text).toEqual(result.card.turns.map(({to}, index) => [index + 1, to]));
      expectFigures(screen, result);
    }
  });

  test('flawless play is praised even when it falls short of par', async () => {
    expect([UNLUCKY.review.skill, UNLUCKY.review.stars < UNLUCKY.review.par]).toEqual([100, true]);
    const screen = await open(UNLUCKY, {size});
    expect(screen.text).toContain('Flawless');
    expectFigures(screen, UNLUCKY);
  });

  test.each(['2026-12-25', '2026-12-20', '2026-12-27', 'w'.repeat(32)])(
    'the card %s has room for its rank or the reason that it has none, and for its share text',
    async (code) => {
      const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
      const [, state] = ['Wilhelmina', 'Ada'].map((name, place) => {
        const session = newSession({history, name});
        answer(session, `card ${code}`);
        return playCard(session, place === 0 ? ['flip'] : [12]);
      });
      const screen = await openScreen({size, session: frozenAt(state)});
      const isSmall = boardSizeAt(size, 'route').squareWidth === 4;
      expectFigures(screen, state.screen);
      expectWhole(screen.text, [
        caveatOf(state.screen)[0] ?? 'of 2',
        'Copy Practice',
        ...(isSmall ? [] : shareText(state.screen)),
      ]);
    },
  );
});

test('confetti falls on flawless play, and none is left', async () => {
  const [still, screen] = [await open(UNLUCKY), await open(UNLUCKY, {isAnimated: true})];
  await screen.watch();
  expect(new Set(screen.frames).size).toBeGreaterThan(5);
  expect([screen.text, screen.text.split('\n')[1]]).toEqual([still.text, expect.stringMatching(/^│ +│$/)]);
});
