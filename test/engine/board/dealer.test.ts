import {describe, expect, test} from 'vitest';
import {lettersOf, squaresWith} from '../../../source/engine/board/board.js';
import {dealFor, kindFor, roundFor} from '../../../source/engine/board/code.js';
import {BOARD_KINDS, dealBoard} from '../../../source/engine/board/dealer.js';
import {solveBestPlay, solveGreedyPlay, worthAt} from '../../../source/engine/board/solver.js';
import {randomFor} from '../../../source/engine/chance/random.js';
import {addDays} from '../../../source/engine/dates.js';
import {range} from '../../../source/engine/lists.js';
import CARDS from '../../fixtures/cards.json' with {type: 'json'};

/** Names a board's kind as a player might, by its looks alone. */
function kindSeenIn(board) {
  if (squaresWith(board, 'thorn').length >= 15) return 'briars';
  return squaresWith(board, 'star').length >= 13 ? 'orchard' : 'twins';
}

describe.each(BOARD_KINDS)('%s', (kind) => {
  const dealt = () => range(1, 25).map((seed) => dealBoard(randomFor('dealer', seed), kind));

  test('every board is whole, looks like its kind, and rewards planning', () => {
    for (const {board, par, ...deal} of dealt()) {
      const best = solveBestPlay(board);
      expect([board.length, board[0], deal.kind, kindSeenIn(board)]).toEqual([50, 0, kind, kind]);
      expect(lettersOf(board)).toMatch(/^(?=(.*3){5})(?=.*\*)(?=.*x)/);
      expect(lettersOf(board).slice(0, 10)).toContain('3');
      expect(par).toBe(Math.floor(worthAt(best)));
      expect(worthAt(solveGreedyPlay(best))).toBeLessThanOrEqual(worthAt(best) - 1);
    }
  });
});

test('the first numbered boards are of every kind, and each of the kind that is told before it is dealt', () => {
  const codes = [...range(1, 8).map(String), '9999', '2026-12-25', 'picnic'];
  expect(codes.map(kindFor)).toEqual(codes.map((code) => kindSeenIn(dealFor(code).board)));
  expect(new Set(codes.slice(0, 3).map(kindFor))).toEqual(new Set(BOARD_KINDS));
});

test.each(['2026-12-29', '1969-12-28'])('successive dates from %s differ in kind and in board', (first) => {
  const deals = range(0, 6).map((day) => dealFor(addDays(first, day)));
  expect(deals.filter(({kind}, day) => kind === deals[day - 1]?.kind)).toEqual([]);
  expect(new Set(deals.map(({board}) => lettersOf(board))).size).toBe(deals.length);
});

test('a code deals the same board on every machine', () => {
  const codes = [...range(0, 11).map((day) => addDays('2027-01-01', day)), 'picnic', '李白', 'other'];
  const deals = codes.map((code) => ({code, ...dealFor(code)}));
  const rows = deals.map(({code, kind, board, par}) => `${lettersOf(board)} ${par} ${kind} ${code}\n`);
  return expect(rows.join('')).toMatchFileSnapshot('../../fixtures/boards.txt');
});

test.each(Object.entries(CARDS))(
  '%s keeps its rounds, in whatever order the games are played',
  (code, {rounds}) => {
    function drawsOf(bets) {
      const drawn = [];
      for (const bet of bets) drawn.push(roundFor(code, drawn, bet));
      return drawn.map((round) => ({
        ...round,
        draw: round.opponent ?? (round.dice ?? round.flips).join(' '),
      }));
    }
    const inOrder = (draws) =>
      ['dice', 'mrpsls', 'coin'].flatMap((game) =>
        draws.filter(({kind}) => kind === game).map(({draw}) => draw),
      );
    expect(inOrder(drawsOf([7, 7, 7, 'rock', 'rock', 'rock', 'flip', 'flip', 'flip']))).toEqual(rounds);
    expect(inOrder(drawsOf(['flip', 'spock', 2, 12, 'flip', 'paper', 'flip', 5, 'lizard']))).toEqual(rounds);
  },
);
