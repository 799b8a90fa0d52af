import {dayNumber} from '../dates.js';
import {REMEMBERED_ROUNDS} from '../duels/mind.js';
import {addToTally, NO_TALLY} from '../duels/progress.js';
import {traitsOf} from '../duels/roster.js';
import {outcomeOf} from '../games/moves.js';
import {isSamePlayer} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import {enterRound} from '../stats/totals.js';
import {earnsStreak, type SavedAttempt} from './attempt.js';
import type {DuelThrow, Entry, MatchResult, MatchThrow} from './entry.js';
import {type History, historyOf, type PlayerHistory} from './history.js';
import {NOBODY} from './name-change.js';
import {enterCard, enterFinishedCard} from './saved-cards.js';
import {asTheFriendSawIt, enterMatch} from './saved-matches.js';
import {enterStranger} from './saved-strangers.js';

/** Adds an entry to the history. Entries must come oldest first, and each only once. */
export function enter(history: History, entry: Entry): void {
  const player = findOrAddPlayer(history, entry.name, entry.kind !== 'visit');
  enterActivity(history, player, entry);
  // Any record of an attempt may earn its day, because it may show that the attempt was begun earlier than was known.
  if ('card' in entry && entry.card) addToStreak(player, player.cards.get(entry.card.attempt.code));
  if ('stranger' in entry && entry.stranger) addToStreak(player, player.strangers.get(entry.stranger.code));
}

function enterActivity(history: History, player: PlayerHistory, entry: Entry): void {
  switch (entry.kind) {
    case 'visit':
      history.visits.push(entry);
      return;
    case 'dock':
      player.docked += entry.points;
      return;
    case 'decision':
      enterCard(player, entry.card, entry);
      return;
    case 'card':
      enterFinishedCard(player, entry);
      return;
    case 'nine-round-card':
      if (!player.nineRoundCards.has(entry.code)) player.nineRoundCards.set(entry.code, entry.points);
      return;
    case 'day':
      player.days.add(dayNumber(entry.date));
      return;
    case 'duel':
      remember(player, entry);
      enterDuelThrow(player, entry);
      return;
    case 'match':
      remember(player, entry);
      enterForBothSides(history, player, entry);
      return;
    case 'result':
      enterForBothSides(history, player, entry);
      return;
    default:
      enterRound(player, entry, entry.card ? enterCard(player, entry.card, entry) : !entry.isPractice);
  }
}

function findOrAddPlayer(history: History, name: string, isPlaying: boolean): PlayerHistory {
  const player = historyOf(history, name);
  if (player.hasPlayed || name === NOBODY) return player;
  history.players.set(fold(name), player);
  return Object.assign(player, {name, hasPlayed: isPlaying});
}

function addToStreak({days}: PlayerHistory, attempt: SavedAttempt | undefined): void {
  if (attempt?.summary && earnsStreak(attempt)) days.add(dayNumber(attempt.code));
}

/**
 * Keeps a throw for the Mind Reader to learn from. Throws against a tell are left out, because they show what the
 * player worked out and not their habits.
 */
function remember({memories}: PlayerHistory, {opponent, rules, hands}: DuelThrow | MatchThrow): void {
  if (!traitsOf(opponent).showsHabits) return;
  if (memories[rules].push(hands) > REMEMBERED_ROUNDS) memories[rules].shift();
}

function enterDuelThrow({duels}: PlayerHistory, {rules, opponent, hands}: DuelThrow): void {
  const key = `${rules} ${opponent}`;
  const tally = addToTally(duels.get(key)?.tally ?? NO_TALLY, outcomeOf(rules, hands));
  duels.set(key, {rules, opponent, tally});
}

function enterForBothSides(
  history: History,
  player: PlayerHistory,
  entry: Entry & (MatchThrow | MatchResult),
): void {
  const {name, friend, stranger} = entry;
  if (stranger) {
    // A Stranger that is left waits to be resumed, so it becomes one of the matches only once it is over.
    if (enterStranger(player, entry, stranger) && entry.kind === 'result') enterMatch(player, entry);
    return;
  }
  // If two friends have been joined into one player, their matches against each other count for nobody.
  if (friend !== undefined && isSamePlayer(friend, name)) return;
  enterMatch(player, entry);
  if (friend) enterMatch(findOrAddPlayer(history, friend, true), asTheFriendSawIt(entry, name));
}
