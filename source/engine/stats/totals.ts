import {isPractice} from '../cards/card.js';
import {type SavedCard, savedCards} from '../cards/saved-cards.js';
import {addToTally, NO_TALLY, type Setup, type Tally} from '../duels/duel.js';
import {type MatchResult, matchResults} from '../duels/saved-matches.js';
import type {Entry} from '../entry.js';
import {type Bet, betIn, type Game, pointsOf, type Round} from '../games/games.js';
import {CHANCE_TO_WIN} from '../games/modified-rpsls.js';
import {outcomeOf} from '../games/moves.js';
import {chanceOfSum, sumOf} from '../games/number-guess.js';
import {fold} from '../input/plain-text.js';
import {dailyFinishedBy} from './day.js';

export interface Totals {
  rounds: number;
  points: number;
}

export interface WinningRun {
  readonly length: number;
  /** The chance that these rounds would all have been won. */
  readonly chance: number;
}

/** All that statistics need of one player. Practice rounds repeat known draws, so they are kept apart. */
export interface PlayerStats {
  readonly name: string;
  docked: number;
  readonly games: Record<Game | 'practice', Totals & {readonly bets: Map<Bet, number>}>;
  /** How often each sum was rolled. */
  readonly sums: Map<number, number>;
  readonly coinBests: {flips: number; points: number};
  readonly winningRuns: Record<'dice' | 'mrpsls', {now: WinningRun; best: WinningRun}>;
  readonly duels: Map<string, Setup & {readonly tally: Tally}>;
  readonly matches: MatchResult[];
  /** The dates on which they finished that day's Card or Stranger. */
  readonly days: Set<string>;
  /** First attempts, in the order begun. */
  readonly cards: SavedCard[];
}

/** Everyone who has played, sorted by name. */
export type Stats = readonly PlayerStats[];

const NO_RUN: WinningRun = {length: 0, chance: 1};

export function newPlayerStats(name: string): PlayerStats {
  const totals = (): PlayerStats['games'][Game] => ({rounds: 0, points: 0, bets: new Map()});
  return {
    name,
    docked: 0,
    games: {dice: totals(), mrpsls: totals(), coin: totals(), practice: totals()},
    sums: new Map(),
    coinBests: {flips: 0, points: 0},
    winningRuns: {dice: {now: NO_RUN, best: NO_RUN}, mrpsls: {now: NO_RUN, best: NO_RUN}},
    duels: new Map(),
    matches: [],
    days: new Set(),
    cards: [],
  };
}

/** The entries come oldest first. */
export function statsOf(entries: readonly Entry[]): Stats {
  const everyone = new Map<string, PlayerStats>();
  const slotsMet = new Set<string>();
  const statsFor = (name: string): PlayerStats => {
    const key = fold(name);
    const stats = everyone.get(key) ?? newPlayerStats(name);
    everyone.set(key, stats);
    return stats;
  };
  for (const entry of entries) {
    if (entry.kind === 'visit') continue;
    const stats = statsFor(entry.name);
    const day = dailyFinishedBy(entry);
    if (day) stats.days.add(day);
    if (entry.kind === 'dock') {
      stats.docked += entry.points;
    } else if (entry.kind === 'duel') {
      const {rules, opponent} = entry;
      const tally = stats.duels.get(`${rules} ${opponent}`)?.tally ?? NO_TALLY;
      stats.duels.set(`${rules} ${opponent}`, {
        rules,
        opponent,
        tally: addToTally(tally, outcomeOf(rules, entry)),
      });
    } else if (entry.kind !== 'match') {
      const slot = entry.card && `${entry.card.slot} ${stats.name}\n${entry.card.code}`;
      enterRound(stats, entry, !slot || !(isPractice(entry.card) || slotsMet.has(slot)));
      if (slot && !isPractice(entry.card)) slotsMet.add(slot);
    }
  }
  for (const card of savedCards(entries)) {
    if (isPractice(card)) continue;
    const {cards, name} = statsFor(card.name);
    cards.push({...card, name});
  }
  for (const result of matchResults(entries)) statsFor(result.name).matches.push(result);
  const order = new Intl.Collator('en');
  return [...everyone.values()].sort((one, other) => order.compare(one.name, other.name));
}

/** A round is fresh the first time that the player meets its draw. */
function enterRound(stats: PlayerStats, round: Round, isFresh: boolean): void {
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
    extend(stats.winningRuns.dice, round.guess === sum, chanceOfSum(sum));
  } else if (round.kind === 'mrpsls') {
    extend(stats.winningRuns.mrpsls, outcomeOf('mrpsls', round) === 'win', CHANCE_TO_WIN);
  } else if (round.kind === 'coin') {
    stats.coinBests.flips = Math.max(stats.coinBests.flips, round.flips.length);
    stats.coinBests.points = Math.max(stats.coinBests.points, points);
  }
}

function extend(winningRuns: {now: WinningRun; best: WinningRun}, isWon: boolean, chance: number): void {
  const {now, best} = winningRuns;
  winningRuns.now = isWon ? {length: now.length + 1, chance: now.chance * chance} : NO_RUN;
  if (winningRuns.now.length > best.length) winningRuns.best = winningRuns.now;
}

/** Every scored round, practice too, less what was docked. */
export function totalsOf({games, docked}: PlayerStats): Totals {
  return Object.values(games).reduce<Totals>(
    (total, {rounds, points}) => ({rounds: total.rounds + rounds, points: total.points + points}),
    {rounds: 0, points: 0 - docked},
  );
}
