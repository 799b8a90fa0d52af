import {describe, expect, test} from 'vitest';
import {lettersOf} from '../../../source/engine/board/board.js';
import {dealFor} from '../../../source/engine/board/code.js';
import {cardPlacings} from '../../../source/engine/stats/placings.js';
import {cardRows, placingsOf, standingOf} from '../../../source/text/results.js';
import {rankText, VALIDITY, validityText} from '../../../source/text/stats/placings.js';
import {machine} from '../../support/machine.js';
import {attemptAt, boardOf, savedCard} from '../../support/made-up-cards.js';
import {answer, factsWith, playCard, transcript} from '../../support/session.js';

const BOARD = boardOf('.*3x');

/** What a standing says: the place, and the rival and the figure that broke a tie. */
const saidIn = (text) =>
  text?.match(/(tied )?\d\w\w of \d|Bob|Cy|Di|(more|less|fewer) (skill|lives)/g).join(', ');

test.each([
  [{Ada: [20, 90]}, undefined],
  [{Bob: [20, 90], Cy: [19, 90]}, undefined],
  [{Ada: [20, 10], Bob: [19, 100]}, '1st of 2'],
  [{Ada: [19, 90], Bob: [20, 90]}, '2nd of 2'],
  [{Ada: [20, 90], Bob: [20, 90]}, 'tied 1st of 2'],
  [{Ada: [20, 91], Bob: [20, 90]}, '1st of 2, Bob, less skill'],
  [{Ada: [20, 90], Bob: [20, 91]}, '2nd of 2, Bob, more skill'],
  [{Ada: [20, 80], Bob: [20, 99], Cy: [20, 90], Di: [20, 70]}, '3rd of 4, Cy, more skill'],
  [{Ada: [20, 80], Bob: [25, 99], Cy: [20, 60], Di: [20, 70]}, '2nd of 4, Di, less skill'],
  [{Ada: [20, 80], Bob: [20, 80], Cy: [20, 90]}, 'tied 2nd of 3, Cy, more skill'],
])("with the stars and skills %j, Ada's standing says %j", (scores, said) => {
  const {history} = factsWith(
    Object.entries(scores).map(([name, [stars, skill]]) => savedCard('1', {name, stars, skill})),
  );
  expect(saidIn(rankText(cardRows(cardPlacings(history, '1', BOARD)), 'ADA'))).toBe(said);
});

test.each([
  ['tWww', 'lWww', '1st of 2, Bob, fewer lives'],
  ['lWww', 'tWww', '2nd of 2, Bob, more lives'],
  ['lWww', 'lWww', 'tied 1st of 2'],
  ['llWww', 'tttWww', '1st of 2'],
  ['ttWww', 'lllll', '1st of 2'],
  ['wlllll', 'tlllll', '1st of 2'],
  ['lllll', 'ttlllll', 'tied 1st of 2'],
])("at a Stranger, Ada's %s against Bob's %s stands %j", (adas, bobs, said) => {
  const home = machine();
  home.stranger('Bob', bobs);
  expect(saidIn(standingOf(home.stranger('Ada', adas).screen, 'Ada'))).toBe(said);
});

test('two wins in as many throws are shown with the lives that part them', () => {
  const home = machine();
  home.stranger('Bob', 'llllWww');
  expect(placingsOf(home.stranger('Ada', 'ttttWww').screen).map(({score}) => score)).toEqual([
    expect.stringMatching(/7 throws.* 5 lives/),
    expect.stringMatching(/7 throws.* 1 life/),
  ]);
});

describe.each([
  ['board 1', (home, name) => home.card('1', name).state],
  ['daily', (home, name) => home.card('today', name).state],
  ['stranger', (home, name) => home.stranger(name)],
])('at %j', (words, finish) => {
  const RANK = /\b(1st|2nd)\b/;

  test('one player alone is no ranking, in the result or in Stats, and two are', async () => {
    const home = machine();
    expect(standingOf(finish(home, 'Ada').screen, 'Ada')).toBeUndefined();
    expect(await transcript(`stats\n${words}`, home.open(), {isPlain: true})).not.toMatch(RANK);
    finish(home, 'Bob');
    expect(await transcript(words, home.open())).toMatch(
      /tied 1st of 2.*\n.*tied 1st: Ada.*\n.*tied 1st: Bob/,
    );
  });
});

test('practice is told that it is practice, and not where it stands', () => {
  const home = machine();
  home.card('1', 'Bob');
  const session = home.card('1');
  answer(session, 'practice');
  expect(standingOf(playCard(session).screen, 'Ada')).toBe(VALIDITY.practice);
});

test.each([1, 3, 49])('attempts whose boards differ only on square %i do not rank together', (square) => {
  const other = BOARD.with(square, 3 - BOARD[square]);
  const {history} = factsWith([
    savedCard('1', {name: 'Ada'}),
    savedCard('1', {name: 'Bob', board: other}),
    savedCard('1', {name: 'Cy'}),
    savedCard('2', {name: 'Di'}),
  ]);
  const namesOn = (board) => cardPlacings(history, '1', board).map(({name}) => name);
  expect([namesOn(BOARD), namesOn(other)]).toEqual([['Ada', 'Cy'], ['Bob']]);
});

test("a result ranks on its own squares, and the leaderboard on those that today's code deals", async () => {
  const earlier = machine();
  for (const name of ['Bob', 'Cy']) earlier.card('today', name);
  const [dealt, other] = ['2026-12-25', '5'].map((code) => lettersOf(dealFor(code).board));
  const home = machine(earlier.text().replaceAll(dealt, other));
  const namesFor = (name) => home.card('today', name).state.screen.placings.map((placing) => placing.name);
  expect(['Ada', 'Bob'].map(namesFor)).toEqual([['Ada'], ['Bob', 'Cy']]);
  expect(await transcript('stats', home.open(), {isPlain: true})).toMatch(/\nToday's board\nAda, .*\n\n/);
});

test.each([
  ['7', false],
  ['2026-12-25', false],
  ['07', true],
  ['10000', true],
  ['2027-02-30', true],
  ['picnic', true],
])('the code %s is pointed out as being only a word: %s', (code, isPointedOut) => {
  const text = validityText(attemptAt(code));
  expect([text.includes(code), text]).toEqual([isPointedOut, expect.stringContaining(VALIDITY.counts)]);
});
