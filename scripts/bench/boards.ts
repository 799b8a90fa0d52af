import {EVERY_SQUARE, TURNS} from '../../source/engine/board/board.js';
import {dealFor, parOf} from '../../source/engine/board/card.js';
import {type Deal, oneBetShare, withGreedyShare} from '../../source/engine/board/dealer.js';
import {bestBet, solve, worthOf} from '../../source/engine/board/solver.js';
import {landingsOf} from '../../source/engine/board/strides.js';
import {addDays} from '../../source/engine/dates.js';
import type {Bet} from '../../source/engine/games/games.js';
import {itemAt, range, sum} from '../../source/engine/lists.js';
import {printTable} from './probes.js';

/** If even the best bet expects fewer stars than this, there is nothing to be gained on a last turn. */
const NOTHING_TO_GAIN = 0.1;

const KINDS_OF_BET = {
  'Coin Flips': (bet: Bet) => bet === 'flip',
  'Modified RPSLS': (bet: Bet) => bet === 'rock',
  'a guess of 5 to 9': (bet: Bet) => Number(bet) >= 5,
  'a guess further out': (bet: Bet) => Number(bet) < 5,
};

interface BestTurn {
  readonly bet: Bet;
  /** The chance that best play comes to this turn on this square. */
  readonly chance: number;
  readonly isDeadEnd: boolean;
}

function turnsOfBestPlay({board}: Deal): BestTurn[] {
  const solution = solve(board);
  let chances = EVERY_SQUARE.map((square) => Number(square === 0));
  return range(0, TURNS - 1).flatMap((turn) => {
    const next = EVERY_SQUARE.map(() => 0);
    const turns = chances.map((chance, square) => {
      const bet = bestBet(solution, turn, square);
      for (const landing of landingsOf(bet, square))
        next[landing.square] = itemAt(next, landing.square) + chance * landing.chance;
      const isDeadEnd = turn === TURNS - 1 && worthOf(solution, turn, square, bet) < NOTHING_TO_GAIN;
      return {bet, chance, isDeadEnd};
    });
    chances = next;
    return turns;
  });
}

/** Prints how much the Daily Cards of 2027 reward planning. Every figure is exact, and none is sampled. */
export function benchBoards(): void {
  const deals = range(0, 364).map((day) => dealFor(addDays('2027-01-01', day)));
  const turns = deals.flatMap(turnsOfBestPlay);
  const perCard = (isCounted: (turn: BestTurn) => boolean): number =>
    sum(turns.filter(isCounted).map(({chance}) => chance)) / deals.length;
  const greedy = deals.map(({board}) => withGreedyShare(board).greedyShare);
  const pars = deals.map(parOf);
  const shares: [string, number][] = [
    ['Greedy play, as a share of par, on average', sum(greedy) / deals.length],
    ['The same at most', Math.max(...greedy)],
    ['One bet on every turn, at most', Math.max(...deals.map(oneBetShare))],
    ...Object.entries(KINDS_OF_BET).map(([kind, isOfKind]): [string, number] => [
      `Best play's turns that are ${kind}`,
      perCard(({bet}) => isOfKind(bet)) / TURNS,
    ]),
    ['Last turns with nothing to gain', perCard(({isDeadEnd}) => isDeadEnd)],
  ];
  printTable([
    ['The Daily Cards of 2027', 'Figure'],
    ...shares.map(([label, share]) => [label, `${(100 * share).toFixed(1)}%`]),
    ['Par', `${Math.min(...pars)} to ${Math.max(...pars)}`],
  ]);
}
