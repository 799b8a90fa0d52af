import {between, drawFrom, type Random} from '../chance/random.js';
import {type Board, boardFrom, SQUARES} from './board.js';
import {solveBestPlay, solveGreedyPlay, worthAt} from './solver.js';

export const BOARD_KINDS = ['orchard', 'twins', 'briars'] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

export interface Deal {
  readonly kind: BoardKind;
  readonly board: Board;
  /** The stars that best play expects, rounded down. */
  readonly par: number;
}

/**
 * A board is five stretches of ten squares, each with one piece somewhere in it. Three richer stretches are followed
 * by two lean ones, whose small stars lure a player into lingering where best play hurries on. The pieces are written
 * in the letters of board.ts.
 */
const STRETCHES = ['rich', 'rich', 'middling', 'lean', 'lean'] as const;
const STRETCH_LENGTH = SQUARES / STRETCHES.length;

const PIECES: Readonly<Record<BoardKind, Readonly<Record<(typeof STRETCHES)[number], readonly string[]>>>> = {
  // A triple inside a run tempts a player to aim at it, when stopping short lets the coin sweep the whole run.
  orchard: {
    rich: ['**3**3', '3***3', '*3*3*', '**3*3*', '3**3**', '*3**3*'],
    middling: ['**3**', '*3***', '***3*', '****x3', '3x****'],
    lean: ['x***', '***x', '**x**', 'x****', '****x'],
  },
  twins: {
    rich: ['33..33', '33x33', '33', 'x33', '33x', '33*', '3*3'],
    middling: ['33', '3.3', '3x3', 'x33', '33x'],
    lean: ['*x*', '*..*x', 'x*..*', '*.x.*'],
  },
  briars: {
    rich: ['3xx*3*x', 'x*3*xx3', 'x3x*3*x', 'x*3*x3x'],
    middling: ['xx*3*xx', 'x*3*xxx', 'xxx*3*x'],
    lean: ['xx*xx', 'x*xx*', '*xx*x', 'xxx*x', 'x*xxx'],
  },
};

/** A board is dealt only if a player who always grabs the most stars now ends at least this far behind best play. */
const LEAST_COST_OF_GREED = 1;

/** Boards are drawn until one rewards planning, which takes one or two as a rule. */
export function dealBoard(random: Random, kind: BoardKind): Deal {
  for (;;) {
    const board = drawBoard(random, kind);
    const best = solveBestPlay(board);
    const greedy = solveGreedyPlay(best);
    if (worthAt(best) - worthAt(greedy) >= LEAST_COST_OF_GREED)
      return {kind, board, par: Math.floor(worthAt(best))};
  }
}

function drawBoard(random: Random, kind: BoardKind): Board {
  // The peg never starts in a lean stretch, so the first turn has something worth aiming at.
  const first = between(random, 0, STRETCHES.indexOf('lean') - 1);
  const stretches = [...STRETCHES.slice(first), ...STRETCHES.slice(0, first)].map((stretch) => {
    const piece = drawFrom(random, PIECES[kind][stretch]);
    // A stretch's first square stays empty, which keeps the pieces apart and square 0 clear.
    const end = between(random, piece.length + 1, STRETCH_LENGTH);
    return piece.padStart(end, '.').padEnd(STRETCH_LENGTH, '.');
  });
  return boardFrom(stretches.join(''));
}
