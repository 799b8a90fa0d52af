import {isPractice} from './card.js';
import {addToTally, type Match, NO_TALLY, type Tally} from './duel.js';
import type {Entry} from './entry.js';
import {CHANCE_TO_WIN} from './modified-rpsls.js';
import {outcomeOf} from './moves.js';
import {chanceOfSum, sumOf} from './number-guess.js';
import {fold} from './plain-text.js';
import {type Game, pointsOf, type Round} from './round.js';
import {type SavedCard, savedCards} from './saved-cards.js';

export interface Totals {
  rounds: number;
  points: number;
}

export interface Streak {
  readonly length: number;
  /** The chance that these rounds would all have been won. */
  readonly chance: number;
}

/** All that statistics need of one player. Practice rounds repeat known draws, so they are kept apart. */
export interface Account {
  readonly name: string;
  docked: number;
  readonly games: Record<Game | 'practice', Totals>;
  /** How often each number was guessed, and each sum rolled. */
  readonly guesses: Map<number, number>;
  readonly sums: Map<number, number>;
  readonly coinBests: {flips: number; points: number};
  readonly streaks: Record<'dice' | 'mrpsls', {now: Streak; best: Streak}>;
  readonly duels: Map<string, Match & {readonly tally: Tally}>;
  /** First attempts, in the order begun. */
  readonly cards: SavedCard[];
}

/** Everyone who has played, sorted by name. */
export type Ledger = readonly Account[];

const NO_STREAK: Streak = {length: 0, chance: 1};

export function newAccount(name: string): Account {
  const totals = (): Totals => ({rounds: 0, points: 0});
  return {
    name,
    docked: 0,
    games: {dice: totals(), mrpsls: totals(), coin: totals(), practice: totals()},
    guesses: new Map(),
    sums: new Map(),
    coinBests: {flips: 0, points: 0},
    streaks: {dice: {now: NO_STREAK, best: NO_STREAK}, mrpsls: {now: NO_STREAK, best: NO_STREAK}},
    duels: new Map(),
    cards: [],
  };
}

/** The entries come oldest first. */
export function ledgerOf(entries: readonly Entry[]): Ledger {
  const accounts = new Map<string, Account>();
  const slotsMet = new Set<string>();
  for (const entry of entries) {
    if (entry.kind === 'visit') continue;
    const key = fold(entry.name);
    const account = accounts.get(key) ?? newAccount(entry.name);
    accounts.set(key, account);
    if (entry.kind === 'dock') {
      account.docked += entry.points;
    } else if (entry.kind === 'duel') {
      const {rules, opponent} = entry;
      const tally = account.duels.get(`${rules} ${opponent}`)?.tally ?? NO_TALLY;
      account.duels.set(`${rules} ${opponent}`, {rules, opponent, tally: addToTally(tally, entry)});
    } else {
      const slot = entry.card && `${entry.card.slot} ${key}\n${entry.card.code}`;
      enterRound(account, entry, !slot || !(isPractice(entry.card) || slotsMet.has(slot)));
      if (slot && !isPractice(entry.card)) slotsMet.add(slot);
    }
  }
  for (const card of savedCards(entries))
    if (!isPractice(card)) accounts.get(fold(card.name))?.cards.push(card);
  const order = new Intl.Collator('en');
  return [...accounts.values()].sort((one, other) => order.compare(one.name, other.name));
}

/** A round is fresh the first time that the player meets its draw. */
function enterRound(account: Account, round: Round, isFresh: boolean): void {
  const points = pointsOf(round);
  const totals = account.games[isFresh ? round.kind : 'practice'];
  totals.rounds += 1;
  totals.points += points;
  if (!isFresh) return;

  if (round.kind === 'dice') {
    const sum = sumOf(round.dice);
    account.guesses.set(round.guess, (account.guesses.get(round.guess) ?? 0) + 1);
    account.sums.set(sum, (account.sums.get(sum) ?? 0) + 1);
    extend(account.streaks.dice, round.guess === sum, chanceOfSum(sum));
  } else if (round.kind === 'mrpsls') {
    extend(account.streaks.mrpsls, outcomeOf('mrpsls', round) === 'win', CHANCE_TO_WIN);
  } else {
    account.coinBests.flips = Math.max(account.coinBests.flips, round.flips.length);
    account.coinBests.points = Math.max(account.coinBests.points, points);
  }
}

function extend(streaks: {now: Streak; best: Streak}, isWon: boolean, chance: number): void {
  const {now, best} = streaks;
  streaks.now = isWon ? {length: now.length + 1, chance: now.chance * chance} : NO_STREAK;
  if (streaks.now.length > best.length) streaks.best = streaks.now;
}

/** Every scored round, practice too, less what was docked. */
export function totalsOf({games, docked}: Account): Totals {
  return Object.values(games).reduce(
    (total, {rounds, points}) => ({rounds: total.rounds + rounds, points: total.points + points}),
    {rounds: 0, points: 0 - docked},
  );
}
