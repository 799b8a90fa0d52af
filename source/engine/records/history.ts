import type {DuelRules, Setup} from '../duels/duel.js';
import type {Tally} from '../duels/progress.js';
import type {Hands} from '../games/moves.js';
import {fold} from '../input/plain-text.js';
import {noTotals, type PlayerTotals} from '../stats/totals.js';
import type {Stamp} from './entry.js';
import {noneSkipped, type Skipped} from './problems.js';
import {noCards, type SavedCards} from './saved-cards.js';
import {noMatches, type SavedMatches} from './saved-matches.js';
import type {SavedStrangers} from './saved-strangers.js';

// The history is what all the entries add up to. enter.ts adds each one. The reducer only reads it.

export interface PlayerHistory extends PlayerTotals, SavedCards, SavedMatches, SavedStrangers {
  /** The name is spelled as it was when they first played. */
  name: string;
  hasPlayed: boolean;
  /** The points of their finished cards that had no board, by code. */
  readonly nineRoundCards: Map<string, number>;
  readonly duels: Map<string, Setup & {readonly tally: Tally}>;
  /** The Mind Reader starts each duel from these, the player's latest throws. */
  readonly memories: Record<DuelRules, Hands[]>;
  /** A Card or a Stranger has added these days, counted from 1970, to their streak. */
  readonly days: Set<number>;
}

export interface History {
  /** The key is the name after `fold`, so that case and Unicode normalisation make no difference. */
  readonly players: Map<string, PlayerHistory>;
  readonly visits: Stamp[];
  readonly skipped: Skipped;
}

export function emptyHistory(skipped = noneSkipped()): History {
  return {players: new Map(), visits: [], skipped};
}

/** A player who has never played gets an empty history. */
export function historyOf({players}: History, name: string): PlayerHistory {
  return (
    players.get(fold(name)) ?? {
      name,
      hasPlayed: false,
      ...noTotals(),
      ...noMatches(),
      ...noCards(),
      strangers: new Map(),
      nineRoundCards: new Map(),
      duels: new Map(),
      memories: {rps: [], rpsls: []},
      days: new Set(),
    }
  );
}

const VISITS_LATELY = 200;

/**
 * Lists every player, the latest visitor first. Visits that are stamped in the future come after the others, or
 * a wrong clock would keep its player on top for years.
 */
export function namesIn({visits, players}: History, now: number): string[] {
  const lately = visits.slice(-VISITS_LATELY).reverse();
  const names = new Map<string, string>();
  for (const {name} of [...lately.filter(({at}) => at <= now), ...lately, ...players.values()])
    if (!names.has(fold(name))) names.set(fold(name), name);
  return [...names.values()];
}
