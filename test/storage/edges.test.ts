import {expect, test} from 'vitest';
import {household, linesOf} from '../support/household.js';

const record = (v, minute, name, fields) => ({
  v,
  at: `2026-12-25T10:0${minute}:00.000Z`,
  id: `a-${minute}`,
  name,
  ...fields,
});
const statsOf = (...records) => household(linesOf(records)).stats();

test('a card that ends below zero is no damage', () => {
  const card = {
    id: 'x',
    kind: 'briars',
    board: `.${'x'.repeat(49)}`,
    par: 16,
    steps: Array(9).fill('TT').join(' '),
  };
  expect(
    statsOf(record(5, 1, 'Ada', {kind: 'card', stars: -9, par: 16, skill: 0, bestTurns: 0, card})),
  ).toMatchObject({
    players: [{cards: {finished: 1, bestOverPar: -25}}],
    skippedLines: 0,
  });
});

test('a card of version 4 finishes once, however its player is spelt', () => {
  const card = {code: 'picnic', begunOn: '2026-12-25', board: '.'.repeat(50), bets: [7]};
  const finished = (stars) => ({kind: 'card', stars, par: 8, givenUp: 0, bestTurns: 9, card});
  const {players} = statsOf(record(4, 1, 'Ada', finished(7)), record(4, 2, 'ADA', finished(12)));
  expect(players).toMatchObject([{cards: {finished: 1, bestOverPar: -1}}]);
});

test('a Stranger earns its day when a later record shows that it was begun on its date', () => {
  const terms = (match, begunOn, throws) => ({
    ...{match, rules: 'rps', opponent: 'stranger', to: 10, ladder: true},
    stranger: {code: '2026-12-24', begunOn, throws},
  });
  const late = {
    kind: 'result',
    ...terms('one', '2026-12-25', 'rp'),
    wins: 0,
    losses: 5,
    throws: 5,
    lives: 0,
    par: 9,
  };
  const begunInTime = {
    kind: 'match',
    ...terms('other', '2026-12-24', 'rp'),
    player: 'rock',
    computer: 'paper',
  };
  const streakOf = (...records) =>
    statsOf(...records.map((each, minute) => record(5, minute, 'Ada', each))).players[0].streak;
  expect([streakOf(late), streakOf(late, begunInTime), streakOf(begunInTime, late)]).toEqual([0, 1, 1]);
});
