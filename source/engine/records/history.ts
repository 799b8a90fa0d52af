import {dayNumber} from '../dates.js';
import type {DuelRules, Setup} from '../duels/duel.js';
import {REMEMBERED_ROUNDS} from '../duels/mind.js';
import type {ParCache} from '../duels/par.js';
import {addToTally, NO_TALLY, type Tally} from '../duels/progress.js';
import {traitsOf} from '../duels/roster.js';
import {pointsOf} from '../games/games.js';
import {type Hands, outcomeOf} from '../games/moves.js';
import {isSamePlayer} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import {enterRound, noTotals, type PlayerTotals} from '../stats/totals.js';
import {earnsStreak} from './attempt.js';
import {
  type DuelThrow,
  type Entry,
  type MatchThrow,
  type NameChange,
  type NameChangeEntry,
  orderingTimeOf,
} from './entry.js';
import {isNameChange, mustFollow, NOBODY} from './name-changes.js';
import {enterOldRound, OLD_CARD_ROUNDS, type OldCards} from './old-cards.js';
import {enterFinishedCard, enterMark, type SavedCards} from './saved-cards.js';
import {
  asTheFriendSawIt,
  attemptOf,
  enterSummary,
  enterThrow,
  noMatches,
  type SavedMatches,
} from './saved-matches.js';

// Each entry is added, as it arrives, to the totals that the game asks about. The reducer reads those totals and
// never changes them.

export interface PlayerHistory extends PlayerTotals, SavedCards, SavedMatches {
  /** The name is spelled as it was when they first played. */
  name: string;
  hasPlayed: boolean;
  /** This is the latest ordering time of any entry that has their name in it. */
  lastSeenAt: number;
  readonly oldCards: OldCards;
  readonly duels: Map<string, Setup & {readonly tally: Tally}>;
  /** The Mind Reader starts each duel from these, the player's latest throws. */
  readonly memories: Record<DuelRules, Hands[]>;
  /** On these days, counted from 1970, they finished that day's Card or Stranger. */
  readonly days: Set<number>;
}

/** Counts the lines of the file that could not be read, by cause. */
export interface Skipped {
  damaged: number;
  newer: number;
  misencoded: number;
}

export interface History {
  /** The key is the name after `fold`, so that case and Unicode normalisation make no difference. */
  readonly players: Map<string, PlayerHistory>;
  readonly visits: Entry[];
  readonly ids: Set<string>;
  readonly skipped: Skipped;
  /** This is the time of the latest entry. */
  latestAt: number;
  readonly changes: NameChangeEntry[];
}

/** None of these problems with the saved history stops play. */
export type HistoryProblem =
  | {readonly kind: 'unwritable' | 'unreadable'; readonly file: string; readonly cause: string}
  | {readonly kind: 'oversized'; readonly file: string; readonly limit: number}
  | {readonly kind: 'misplaced'; readonly file: string; readonly ignoredFile: string}
  | {readonly kind: 'skipped'; readonly skipped: Skipped};

/** The reducer is given these facts about the outside world with every action. */
export interface Facts {
  readonly history: History;
  readonly pars: ParCache;
  readonly today: string;
  /** The time is in milliseconds since 1970. */
  readonly now: number;
  /** Says whether what is played now will be saved to the file. */
  readonly isSaved: boolean;
  /** If the file could not be read, this says why. */
  readonly unread?: HistoryProblem;
  /** Other windows made these renames and removals since the last action. */
  readonly changesElsewhere?: readonly NameChange[];
}

export const noneSkipped = (): Skipped => ({damaged: 0, newer: 0, misencoded: 0});

export function emptyHistory(): History {
  return {
    players: new Map(),
    visits: [],
    ids: new Set(),
    skipped: noneSkipped(),
    latestAt: 0,
    changes: [],
  };
}

/** A player who has never played gets an empty history. */
export function historyOf({players}: History, name: string): PlayerHistory {
  return (
    players.get(fold(name)) ?? {
      name,
      hasPlayed: false,
      lastSeenAt: Number.NEGATIVE_INFINITY,
      ...noTotals(),
      ...noMatches(),
      cards: new Map(),
      finishedCards: [],
      oldCards: new Map(),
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

/**
 * Adds an entry to the history. Copies of an entry with an id count once. Two equal entries without an id both
 * count, because both may be real.
 */
export function enter(history: History, entry: Entry): void {
  const known = history.ids.size;
  if (entry.id && history.ids.add(entry.id).size === known) return;
  history.latestAt = Math.max(history.latestAt, entry.at);
  // `underLatestNames` has already applied these changes to the entries before them.
  if (entry.kind === 'rename' || entry.kind === 'remove') {
    history.changes.push(entry);
    return;
  }
  const player = findOrAddPlayer(history, entry.name, entry.kind !== 'visit');
  noteTime(player, entry);
  if (entry.kind === 'match' && entry.friend) noteTime(historyOf(history, entry.friend), entry);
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
      const stranger = summary && entry.stranger && player.strangers.get(entry.stranger.code);
      if (stranger && earnsStreak(attemptOf(stranger))) player.days.add(dayNumber(attemptOf(stranger).code));
      // If two friends have since been joined into one player, their matches against each other no longer count.
      if (!summary || (summary.friend && isSamePlayer(summary.friend, entry.name))) return;
      enterSummary(player, summary);
      if (summary.friend)
        enterSummary(findOrAddPlayer(history, summary.friend, true), asTheFriendSawIt(summary, entry.name));
      return;
    }
    case 'card':
      if (enterFinishedCard(player, entry, !entry.isUnsaved) && entry.card && earnsStreak(entry.card))
        player.days.add(dayNumber(entry.card.code));
      return;
    default: {
      const {card, oldCard} = entry;
      const isNewDraw = oldCard
        ? enterOldRound(player.oldCards, oldCard, pointsOf(entry))
        : !card || enterMark(player, card, !entry.isUnsaved);
      enterRound(player, entry, isNewDraw);
      if (oldCard?.daily && oldCard.slot === OLD_CARD_ROUNDS) player.days.add(dayNumber(oldCard.code));
    }
  }
}

/**
 * Keeps a throw for the Mind Reader to learn from. Throws against a tell are left out, because they show what the
 * player worked out and not their habits.
 */
function remember({memories}: PlayerHistory, thrown: DuelThrow | MatchThrow): void {
  if (!traitsOf(thrown.opponent).showsHabits) return;
  if (memories[thrown.rules].push(thrown.hands) > REMEMBERED_ROUNDS) memories[thrown.rules].shift();
}

const VISITS_LATELY = 200;

/**
 * Lists every player, the latest visitor first. Visits that are stamped in the future come after the others, or
 * a wrong clock would keep its player on top for years.
 */
export function namesIn({history: {visits, players}, now}: Facts): string[] {
  const lately = visits.slice(-VISITS_LATELY).reverse();
  const names = new Map<string, string>();
  for (const {name} of [...lately.filter(({at}) => at <= now), ...lately, ...players.values()])
    if (!names.has(fold(name))) names.set(fold(name), name);
  return [...names.values()];
}

function noteTime(player: PlayerHistory, entry: Entry): void {
  player.lastSeenAt = Math.max(player.lastSeenAt, orderingTimeOf(entry));
}

/**
 * A rename or removal must be ordered after all of its player's entries, and a new entry must be ordered after
 * any change to its name. If a wrong clock has broken that, this gives the entry's `orderedAt`. Its true time,
 * and every other player's entries, stay as they are.
 */
export function orderingTimeFor(history: History, entry: Entry): number | undefined {
  const latest = Math.max(
    isNameChange(entry) ? historyOf(history, entry.name).lastSeenAt : Number.NEGATIVE_INFINITY,
    ...history.changes.filter((change) => mustFollow(entry, change)).map(orderingTimeOf),
  );
  return latest >= entry.at ? latest + 1 : undefined;
}
