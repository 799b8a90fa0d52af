import {EVERY_SQUARE, squareAfter, starsOn} from '../../source/engine/board/board.js';
import {dealFor} from '../../source/engine/board/code.js';
import {BOARD_KINDS, type BoardKind} from '../../source/engine/board/dealer.js';
import {possibleMotions} from '../../source/engine/board/motion.js';
import {
  MOST_RETRIES,
  type Position,
  retriesAfterKeeping,
  START,
  TURNS,
} from '../../source/engine/board/position.js';
import {
  bestBetAt,
  type Solution,
  solveBestPlay,
  solveGreedyPlay,
  worthAt,
} from '../../source/engine/board/solver.js';
import {addDays} from '../../source/engine/dates.js';
import {type Bet, gameOf} from '../../source/engine/games/games.js';
import {range, sum} from '../../source/engine/lists.js';
import {printTable} from './probes.js';

const isMiddleGuess = (bet: Bet): boolean => Number(bet) >= 5 && Number(bet) <= 9;

const KINDS_OF_BET = {
  'Modified RPSLS': (bet: Bet) => gameOf(bet) === 'mrpsls',
  'Coin Flips': (bet: Bet) => bet === 'flip',
  'a guess of 5 to 9': isMiddleGuess,
  'another guess': (bet: Bet) => gameOf(bet) === 'dice' && !isMiddleGuess(bet),
};

/** Gives how many rounds of each bet best play expects to make in a card. */
function roundsOfBestPlay(solution: Solution): Map<Bet, number> {
  const rounds = new Map<Bet, number>();
  const keyOf = ({turn, retries, square}: Position): string => `${turn} ${retries} ${square}`;
  const chances = new Map([[keyOf(START), 1]]);
  // In this order, every position comes after all those that lead to it.
  const positions = range(0, TURNS - 1).flatMap((turn) =>
    range(0, MOST_RETRIES)
      .reverse()
      .flatMap((retries) => EVERY_SQUARE.map((square) => ({turn, retries, square}))),
  );
  for (const position of positions) {
    const chance = chances.get(keyOf(position));
    if (!chance) continue;
    const bet = bestBetAt(solution, position);
    rounds.set(bet, (rounds.get(bet) ?? 0) + chance);
    for (const motion of possibleMotions(position.square, bet)) {
      const landed = {
        ...position,
        turn: position.turn + 1,
        square: squareAfter(position.square, motion.steps),
      };
      const key = keyOf(motion.kind === 'miss' ? afterMiss(solution, position, landed) : landed);
      chances.set(key, (chances.get(key) ?? 0) + chance * motion.chance);
    }
  }
  return rounds;
}

function afterMiss(solution: Solution, position: Position, landed: Position): Position {
  const kept = {...landed, retries: retriesAfterKeeping(position.retries)};
  const retried = {...position, retries: position.retries - 1};
  const keepsWorth = starsOn(solution.board, kept.square) + worthAt(solution, kept);
  return position.retries > 0 && worthAt(solution, retried) > keepsWorth ? retried : kept;
}

interface Measured {
  readonly kind: BoardKind;
  readonly par: number;
  readonly costOfGreed: number;
  readonly rounds: Map<Bet, number>;
}

function measure(code: string): Measured {
  const {kind, board, par} = dealFor(code);
  const best = solveBestPlay(board);
  const costOfGreed = worthAt(best) - worthAt(solveGreedyPlay(best));
  return {kind, par, costOfGreed, rounds: roundsOfBestPlay(best)};
}

function shareOf(cards: readonly Measured[], isCounted: (bet: Bet) => boolean): string {
  const all = cards.flatMap(({rounds}) => [...rounds]);
  const counted = sum(all.map(([bet, count]) => (isCounted(bet) ? count : 0)));
  return `${((100 * counted) / sum(all.map(([, count]) => count))).toFixed(1)}%`;
}

/** Prints how much the Daily Cards of 2027 reward planning. Every figure is exact, and none is sampled. */
export function benchBoards(): void {
  const year = range(0, 364).map((day) => measure(addDays('2027-01-01', day)));
  const groups = [year, ...BOARD_KINDS.map((kind) => year.filter((card) => card.kind === kind))];
  const row = (label: string, figure: (cards: readonly Measured[]) => string): string[] => [
    label,
    ...groups.map(figure),
  ];
  const costs = (cards: readonly Measured[]): number[] => cards.map(({costOfGreed}) => costOfGreed);
  const pars = (cards: readonly Measured[]): number[] => cards.map(({par}) => par);
  printTable([
    ['The Daily Cards of 2027', 'all', ...BOARD_KINDS],
    row('Stars that greedy play gives up, on average', (cards) =>
      (sum(costs(cards)) / cards.length).toFixed(2),
    ),
    row('The same at least', (cards) => Math.min(...costs(cards)).toFixed(2)),
    ...Object.entries(KINDS_OF_BET).map(([label, isOfKind]) =>
      row(`Best play's rounds that are ${label}`, (cards) => shareOf(cards, isOfKind)),
    ),
    row('Par', (cards) => `${Math.min(...pars(cards))} to ${Math.max(...pars(cards))}`),
  ]);
}
