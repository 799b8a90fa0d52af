import {type Bet, betIn, type Game, pointsOf, type Round} from '../games/games.js';
import {CHANCE_TO_WIN} from '../games/modified-rpsls.js';
import {outcomeOf} from '../games/moves.js';
import {chanceOfSum, sumOf} from '../games/number-guess.js';

export interface Totals {
  rounds: number;
  points: number;
}

export interface WinsInARow {
  readonly length: number;
  /** The chance that these rounds would all have been won. */
  readonly chance: number;
}

/**
 * These are one player's totals for the scored games. Practice rounds repeat draws that are already known, so
 * they are kept apart.
 */
export interface PlayerTotals {
  docked: number;
  readonly games: Record<Game | 'practice', Totals & {readonly bets: Map<Bet, number>}>;
  /** How often each sum was rolled. */
  readonly sums: Map<number, number>;
  readonly coinBests: {flips: number; points: number};
  readonly winsInARow: Record<'dice' | 'mrpsls', {now: WinsInARow; best: WinsInARow}>;
}

const NO_WINS: WinsInARow = {length: 0, chance: 1};

export function noTotals(): PlayerTotals {
  const totals = (): PlayerTotals['games'][Game] => ({rounds: 0, points: 0, bets: new Map()});
  return {
    docked: 0,
    games: {dice: totals(), mrpsls: totals(), coin: totals(), practice: totals()},
    sums: new Map(),
    coinBests: {flips: 0, points: 0},
    winsInARow: {dice: {now: NO_WINS, best: NO_WINS}, mrpsls: {now: NO_WINS, best: NO_WINS}},
  };
}

/** `isFresh` means that the player had not seen this round's draw before. Other rounds count as practice. */
export function enterRound(stats: PlayerTotals, round: Round, isFresh: boolean): void {
  const points = pointsOf(round);
  const totals = stats.games[isFresh ? round.kind : 'practice'];
  totals.rounds += 1;
  totals.points += points;
  if (!isFresh) return;
  const bet = betIn(round);
  totals.bets.set(bet, (totals.bets.get(bet) ?? 0) + 1);

  if (round.kind === 'dice') {
    const sum = sumOf(round.dice);
    stats.sums.set(sum, (stats.sums.get(sum) ?? 0) + 1);
    extend(stats.winsInARow.dice, round.guess === sum, chanceOfSum(sum));
  } else if (round.kind === 'mrpsls') {
    extend(stats.winsInARow.mrpsls, outcomeOf('mrpsls', round) === 'win', CHANCE_TO_WIN);
  } else if (round.kind === 'coin') {
    stats.coinBests.flips = Math.max(stats.coinBests.flips, round.flips.length);
    stats.coinBests.points = Math.max(stats.coinBests.points, points);
  }
}

function extend(winsInARow: {now: WinsInARow; best: WinsInARow}, isWon: boolean, chance: number): void {
  const {now, best} = winsInARow;
  winsInARow.now = isWon ? {length: now.length + 1, chance: now.chance * chance} : NO_WINS;
  if (winsInARow.now.length > best.length) winsInARow.best = winsInARow.now;
}

/** Adds up every scored round, practice included, and takes off what was docked. */
export function totalsOf({games, docked}: PlayerTotals): Totals {
  return Object.values(games).reduce<Totals>(
    (total, {rounds, points}) => ({rounds: total.rounds + rounds, points: total.points + points}),
    {rounds: 0, points: 0 - docked},
  );
}
