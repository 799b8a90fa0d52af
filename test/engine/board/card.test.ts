import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {boardFrom, lettersOf, markOn, rowOf, squaresWith} from '../../../source/engine/board/board.js';
import {afterStep, isFinished, positionOf, roundsOf, starsOf} from '../../../source/engine/board/card.js';
import {notationOf, replay, turnsIn} from '../../../source/engine/board/notation.js';
import {pointsOf} from '../../../source/engine/games/games.js';
import {anyFinishedCard, boardOf, coin, dice, hands, played, unplayed} from '../../support/made-up-cards.js';

const BOARD = boardOf('.*x3*' + 'x.*3.' + '3x*..');
const MISS = dice(12, 2);

function canTake(card, step) {
  try {
    return afterStep(card, step).steps.length > card.steps.length;
  } catch ({message}) {
    expect(message).toContain('cannot take');
    return false;
  }
}

test('a board is written in letters, and knows its marks and rows', () => {
  expect(boardFrom('.*3x')).toEqual([0, 1, 3, -1]);
  expect(lettersOf([0, 1, 3, -1])).toBe('.*3x');
  expect([0, 1, 2, 3].map((square) => markOn(BOARD, square))).toEqual([undefined, 'star', 'thorn', 'triple']);
  expect(squaresWith(BOARD, 'triple')).toEqual([3, 8, 10]);
  expect([4, 5, 49].map(rowOf)).toEqual([0, 1, 9]);
});

describe('a round moves the peg', () => {
  test.each([
    ['an exact guess on a triple star', dice(8, 8), {kind: 'hit', to: 8, gain: 4, bonus: 1}],
    ['an exact guess on a star', dice(7, 7), {kind: 'hit', to: 7, gain: 2, bonus: 1}],
    ['an exact guess on a thorn', dice(5, 5), {kind: 'hit', to: 5, gain: -1, bonus: 0}],
    ['an exact guess on nothing', dice(6, 6), {kind: 'hit', to: 6, gain: 0, bonus: 0}],
    ['a guess that is off by 2', dice(8, 10), {kind: 'hit', to: 8, gain: 3, bonus: 0}],
    ['a guess that is off by 3', dice(7, 10), {kind: 'miss', to: 10, gain: 3, bonus: 0}],
    ['a guess that pays nothing', dice(12, 2), {kind: 'miss', to: 2, gain: -1, bonus: 0}],
    ['a win', hands('lizard', 'rock'), {kind: 'hit', to: 8, gain: 4, bonus: 1}],
    ['a tie', hands('scissors', 'scissors'), {kind: 'hit', to: 7, gain: 1, bonus: 0}],
    ['a loss', hands('rock', 'lizard'), {kind: 'miss', to: 8, gain: 3, bonus: 0}],
    ['a run that pays nothing', coin('TT'), {kind: 'walk', to: 1, gain: 1, bonus: 0}],
    ['a run of 3', coin('HTHTTH'), {kind: 'walk', to: 4, gain: 4, bonus: 0}],
    ['a run of 10', coin('THHHHHT'), {kind: 'walk', to: 11, gain: 9, bonus: 0}],
    [
      'a run that goes round the board',
      coin(`T${'H'.repeat(26)}T`),
      {kind: 'walk', to: 3, gain: 13, bonus: 0},
    ],
  ])('%s', (_, round, landing) => {
    const {turns, miss} = played(BOARD, round);
    expect(miss ?? turns[0]).toMatchObject({...landing, from: 0, round});
  });

  test('a hand aims at the next row from any column, and from the last row at the first', () => {
    const tie = (move) => hands(move, move);
    const squares = played(
      BOARD,
      dice(9, 9),
      tie('rock'),
      tie('spock'),
      ...[11, 11, 7].map((n) => dice(n, n)),
      tie('paper'),
    );
    expect(squares.turns.map(({to}) => to)).toEqual([9, 10, 19, 30, 41, 48, 1]);
  });
});

describe('after a miss', () => {
  test('the peg waits, and only a decision can follow', () => {
    const card = played(BOARD, MISS);
    expect(positionOf(card)).toEqual({turn: 0, square: 0, retries: 1});
    expect(['keep', 'retry', MISS].map((step) => canTake(card, step))).toEqual([true, true, false]);
    expect(['keep', 'retry', MISS].map((step) => canTake(unplayed(BOARD), step))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('a retry leaves the peg, and with none the next miss is kept at once and earns one', () => {
    const retried = played(BOARD, MISS, 'retry');
    expect([positionOf(retried), retried.miss]).toEqual([{turn: 0, square: 0, retries: 0}, undefined]);
    const kept = afterStep(retried, MISS);
    expect([positionOf(kept), kept.miss, starsOf(kept)]).toEqual([
      {turn: 1, square: 2, retries: 1},
      undefined,
      -1,
    ]);
    expect(roundsOf(kept)).toEqual([MISS, MISS]);
  });

  test('each that is kept earns a retry, up to three, and a hit earns none', () => {
    const steps = [MISS, 'keep', dice(7, 7), MISS, 'keep', MISS, 'keep'];
    const retries = [2, 3, 5, 7].map((count) => played(BOARD, ...steps.slice(0, count)).retries);
    expect(retries).toEqual([2, 2, 3, 3]);
  });

  test('the ninth turn is not over until it is kept', () => {
    const card = played(BOARD, ...Array(8).fill(coin('TT')), MISS);
    expect([card, afterStep(card, 'keep')].map(isFinished)).toEqual([false, true]);
    expect(canTake(afterStep(card, 'keep'), MISS)).toBe(false);
  });
});

test('in any card, each turn begins where the last ended, and 5 or 10 points is a hit', () => {
  fc.assert(
    fc.property(anyFinishedCard, ({turns}) => {
      expect(turns.map(({from}) => from)).toEqual([0, ...turns.slice(0, 8).map(({to}) => to)]);
      for (const {kind, round} of turns)
        expect(kind).toBe(round.kind === 'coin' ? 'walk' : pointsOf(round) >= 5 ? 'hit' : 'miss');
    }),
    {seed: 1},
  );
});

describe('the notation', () => {
  test('is spelt as it is saved', () => {
    const steps = [dice(7, 9), hands('scissors', 'rock'), 'keep', coin('THHT'), dice(12, 3), 'retry'];
    expect(notationOf(steps)).toBe('7:45 sc:ro keep THHT 12:12 retry');
  });

  test('gives any card back', () => {
    fc.assert(
      fc.property(anyFinishedCard, (card) => {
        expect(replay(unplayed(card.board), notationOf(card.steps))).toEqual(card);
        for (const count of [1, 5, card.steps.length]) {
          const steps = card.steps.slice(0, count);
          expect(turnsIn(notationOf(steps))).toBe(played(card.board, ...steps).turns.length);
        }
      }),
      {seed: 2},
    );
  });

  test.each([
    ...[
      '',
      '1:11',
      '13:66',
      '7:07',
      '7:345',
      'x7:34',
      'ro:xx',
      'xx:ro',
      'ro',
      'TH',
      'TTT',
      'H',
      'keep',
      '7:34 retry',
    ],
    '12:11 7:34',
    '12:11 retry 12:11 retry',
    Array(10).fill('TT').join(' '),
  ])('refuses "%s"', (notation) => {
    expect(turnsIn(notation)).toBeUndefined();
  });
});
