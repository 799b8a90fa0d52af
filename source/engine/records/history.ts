import {dayNumber} from '../dates.js';
import type {DuelRules, Setup} from '../duels/duel.js';
import {REMEMBERED_ROUNDS} from '../duels/mind.js';
import type {ParCache} from '../duels/par.js';
import {addToTally, NO_TALLY, type Tally} from '../duels/progress.js';
import {traitsOf} from '../duels/roster.js';
import {CARD_GAMES, isPractice} from '../games/card.js';
import {type Hands, outcomeOf} from '../games/moves.js';
import {isSamePlayer} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import {enterRound, noTotals, type PlayerTotals} from '../stats/totals.js';
import {type DuelThrow, type Entry, type MatchThrow, sessionOf} from './entry.js';
import {NOBODY} from './name-changes.js';
import {enterSlot, type SavedCards} from './saved-cards.js';
import {asTheFriendSawIt, enterSummary, enterThrow, noMatches, type SavedMatches} from './saved-matches.js';

// Entries are folded, as they arrive, into what the game asks about. The reducer only reads the outcome.

export interface PlayerHistory extends PlayerTotals, SavedCards, SavedMatches {
  /** As it was spelled when they first played. */
  name: string;
  hasPlayed: boolean;
  readonly duels: Map<string, Setup & {readonly tally: Tally}>;
  /** Their latest throws, for the Mind Reader. */
  readonly memories: Record<DuelRules, Hands[]>;
  /** The numbers of the days on which they finished that day's Card or Stranger. */
  readonly days: Set<number>;
}

/** How many lines were left out, by cause. */
export interface Skipped {
  damaged: number;
  newer: number;
  misencoded: number;
}

export interface History {
  /** By folded name. */
  readonly players: Map<string, PlayerHistory>;
  readonly visits: Entry[];
  readonly ids: Set<string>;
  readonly skipped: Skipped;
  /** The times of the latest entry, and of the latest change of name. */
  latestAt: number;
  changedAt: number;
}

/** Something wrong with the saved history. None of it stops play. */
export type HistoryProblem =
  | {readonly kind: 'unwritable' | 'unreadable'; readonly file: string; readonly cause: string}
  | {readonly kind: 'oversized'; readonly file: string; readonly limit: number}
  | {readonly kind: 'skipped'; readonly skipped: Skipped};

/** What the reducer is given with every action. */
export interface Facts {
  readonly history: History;
  readonly pars: ParCache;
  readonly today: string;
  /** In milliseconds since 1970. */
  readonly now: number;
  /** Whether what is played now will outlast this prefix. */
  readonly isSaved: boolean;
  /** Why the history lacks what is in its file, if it does. */
  readonly unread?: HistoryProblem;
}

export const noneSkipped = (): Skipped => ({damaged: 0, newer: 0, misencoded: 0});

export function emptyHistory(): History {
  return {
    players: new Map(),
    visits: [],
    ids: new Set(),
    skipped: noneSkipped(),
    latestAt: 0,
    changedAt: Number.NEGATIVE_INFINITY,
  };
}

/** Somebody new has an empty one. */
export function historyOf({players}: History, name: string): PlayerHistory {
  return (
    players.get(fold(name)) ?? {
      name,
      hasPlayed: false,
      ...noTotals(),
      ...noMatches(),
      cards: new Map(),
      practiceCards: new Map(),
      duels: new Map(),
      memories: {rps: [], rpsls: []},
      days: new Set(),
    }
  );
}

function findOrAddPlayer(history: History, name: string, isPlaying: boolean): PlayerHistory {
  const player = historyOf(history, name);
  if (player.hasPlayed || name === NOBODY) return player;
  history.players.set(fold(name), player);
  return Object.assign(player, {name, hasPlayed: isPlaying});
}

/** An entry with an id counts once, however many copies there are. Two alike without one may both be real. */
export function enter(history: History, entry: Entry): void {
  const known = history.ids.size;
  if (entry.id && history.ids.add(entry.id).size === known) return;
  history.latestAt = Math.max(history.latestAt, entry.at);
  // These have had their effect on the entries before them, in `underLatestNames`.
  if (entry.kind === 'rename' || entry.kind === 'remove') {
    history.changedAt = entry.at;
    return;
  }
  const player = findOrAddPlayer(history, entry.name, entry.kind !== 'visit');
  switch (entry.kind) {
    case 'visit':
      if (entry.name !== NOBODY) history.visits.push(entry);
      return;
    case 'dock':
      player.docked += entry.points;
      return;
    case 'duel': {
      const {rules, opponent} = entry;
      const tally = player.duels.get(`${rules} ${opponent}`)?.tally ?? NO_TALLY;
      player.duels.set(`${rules} ${opponent}`, {
        rules,
        opponent,
        tally: addToTally(tally, outcomeOf(rules, entry.hands)),
      });
      remember(player, entry);
      return;
    }
    case 'match': {
      const summary = enterThrow(player, entry);
      if (summary === 'damaged') {
        history.skipped.damaged += 1;
        return;
      }
      remember(player, entry);
      if (entry.final && entry.stranger?.daily) player.days.add(dayNumber(entry.stranger.code));
      // Two who have since been joined cannot have beaten each other.
      if (!summary || (summary.friend && isSamePlayer(summary.friend, entry.name))) return;
      enterSummary(player, summary);
      if (summary.friend)
        enterSummary(findOrAddPlayer(history, summary.friend, true), asTheFriendSawIt(summary, entry.name));
      return;
    }
    default: {
      const {card} = entry;
      const isNewDraw =
        !card || (enterSlot(player, entry, card, followsLoss(history, entry)) && !isPractice(card));
      enterRound(player, entry, isNewDraw);
      if (card?.daily && card.slot === CARD_GAMES.length) player.days.add(dayNumber(card.code));
    }
  }
}

/** What was thrown at a regular is a solved puzzle and not a habit, so the Mind Reader leaves it out. */
function remember({memories}: PlayerHistory, thrown: DuelThrow | MatchThrow): void {
  if (!traitsOf(thrown.opponent).showsHabits) return;
  if (memories[thrown.rules].push(thrown.hands) > REMEMBERED_ROUNDS) memories[thrown.rules].shift();
}

/** Whether the entry just before this one in its prefix is missing. Without ids it may be. */
function followsLoss({ids}: History, entry: Entry): boolean {
  const prefix = sessionOf(entry);
  return !ids.has(`${prefix}${Number(entry.id?.slice(prefix.length)) - 1}`);
}

const VISITS_LATELY = 200;

/** Everyone, the latest to visit first. A clock that was once wrong does not make its player the last for years. */
export function namesIn({history: {visits, players}, now}: Facts): string[] {
  const lately = visits.slice(-VISITS_LATELY).reverse();
  const names = new Map<string, string>();
  for (const {name} of [...lately.filter(({at}) => at <= now), ...lately, ...players.values()])
    if (!names.has(fold(name))) names.set(fold(name), name);
  return [...names.values()];
}
