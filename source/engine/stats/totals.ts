import {type Bet, betIn, type Game, pointsOf, type Round} from '../games/games.js';
import {sumOf} from '../games/number-guess.js';

export interface Totals {
  rounds: number;
  points: number;
}

/**
 * One player's totals for the scored games. Practice rounds repeat draws that are already known, so
 * they are kept apart.
 */
export interface PlayerTotals {
  docked: number;
  readonly games: Record<Game | 'practice', Totals & {readonly bets: Map<Bet, number>}>;
  /** How often each sum was rolled. */
  readonly sums: Map<number, number>;
}

export function noTotals(): PlayerTotals {
  const totals = (): PlayerTotals['games'][Game] => ({rounds: 0, points: 0, bets: new Map()});
  return {
    docked: 0,
    games: {dice: totals(), mrpsls: totals(), coin: totals(), practice: totals()},
    sums: new Map(),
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
  if (round.kind === 'dice') stats.sums.set(sumOf(round.dice), (stats.sums.get(sumOf(round.dice)) ?? 0) + 1);
}

/** Adds up every scored round, practice included, and takes off what was docked. */
export function totalsOf({games, docked}: PlayerTotals): Totals {
  return Object.values(games).reduce<Totals>(
    (total, {rounds, points}) => ({rounds: total.rounds + rounds, points: total.points + points}),
    {rounds: 0, points: 0 - docked},
  );
}

/** The leaderboard leaves out practice, whose draws are known. */
export function rankedPoints(totals: PlayerTotals): number {
  return totalsOf(totals).points - totals.games.practice.points;
}
