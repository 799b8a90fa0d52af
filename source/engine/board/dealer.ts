import {between, type Random} from '../chance/random.js';
import {itemAt, mostBy, range} from '../lists.js';
import {type Board, EVERY_SQUARE, type Mark, ROW_LENGTH, squareAfter} from './board.js';
import {alwaysAmong, greedyStrategy, solve} from './solver.js';
import {DISTINCT_BETS} from './strides.js';

export interface Deal {
  readonly board: Board;
  /** The stars that best play expects, before they are rounded to give par. */
  readonly exactPar: number;
}

const DRAWN_AT_ONCE = 3;

/** On a board worth playing, these two thoughtless ways to play expect no more than this share of par. */
const MOST_SHARE = {greedy: 0.84, oneBet: 0.68};

/**
 * Most random boards are won by grabbing the nearest star, so several are drawn and the one that most rewards
 * planning is kept. If even that one can be played without thought, more are drawn.
 */
export function dealBoard(random: Random): Deal {
  for (;;) {
    const drawn = range(1, DRAWN_AT_ONCE).map(() => withGreedyShare(drawBoard(random)));
    const {greedyShare, ...deal} = mostBy(drawn, (each) => -each.greedyShare);
    if (greedyShare <= MOST_SHARE.greedy && oneBetShare(deal) <= MOST_SHARE.oneBet) return deal;
  }
}

/** Solves a board, and adds the share of par that a player expects who looks no further than the next landing. */
export function withGreedyShare(board: Board): Deal & {readonly greedyShare: number} {
  const best = solve(board);
  const greedy = solve(board, greedyStrategy(best));
  return {board, exactPar: best.expected, greedyShare: greedy.expected / best.expected};
}

/** Gives the largest share of par that one bet expects, if it is repeated on every turn. */
export function oneBetShare({board, exactPar}: Deal): number {
  return Math.max(...DISTINCT_BETS.map((bet) => solve(board, alwaysAmong([bet])).expected)) / exactPar;
}

const LIKELIEST_STEPS = [1, 2, 5, 10];

function drawBoard(random: Random): Board {
  const board = EVERY_SQUARE.map((): Mark | undefined => undefined);
  function scatter(mark: Mark, count: number, isAllowed: (square: number) => boolean): void {
    const free = EVERY_SQUARE.filter((square) => square > 0 && !board[square] && isAllowed(square));
    for (let placed = 0; placed < count; placed++)
      board[itemAt(free.splice(between(random, 0, free.length - 1), 1), 0)] = mark;
  }
  // Modified RPSLS never leaves its column, so no triple star lies under the starting square, where it would need
  // no plan. At least two share a column, which makes that column worth steering for.
  const richColumn = between(random, 1, ROW_LENGTH - 1);
  scatter('triple', 2, (square) => square % ROW_LENGTH === richColumn);
  scatter('triple', 2, (square) => square % ROW_LENGTH > 0);
  // No star lies on the way to a triple star, so the player has to choose between them.
  scatter('star', 12, (square) =>
    LIKELIEST_STEPS.every((steps) => board[squareAfter(square, steps)] !== 'triple'),
  );
  scatter('thorn', 8, () => true);
  return board;
}
