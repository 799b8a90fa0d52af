import {goalsOf} from '../engine/duels/duel.js';
import {NOTATION} from '../engine/duels/notation.js';
import type {AttemptSnapshot} from '../engine/records/attempt.js';
import type {
  Activity,
  Entry,
  ImportedKind,
  MatchResult,
  PlayedRound,
  Stamp,
  StrangerSnapshot,
} from '../engine/records/entry.js';
import {NOBODY} from '../engine/records/name-change.js';
import {cardFields, cardIn, finishedCardIn} from './card-format.js';
import * as read from './fields.js';
import type {ImportNote} from './importer/notes.js';

// Writes and reads one record of the current format, which docs/history-format.md describes.

export const VERSION = 5;

/** A note belongs to no player. This one says how many skipped lines the player has been told of. */
export interface Note {
  readonly kind: 'warned';
  readonly skipped: number;
}

/** The newline comes first, so that a write torn by a crash cannot spoil the record after it. */
export function encode(record: Entry | Note | ImportNote): string {
  if (!('id' in record)) return `\n${JSON.stringify({v: VERSION, ...record})}`;
  const {at, id, name, kind} = record;
  return `\n${JSON.stringify({v: VERSION, at: new Date(at).toISOString(), id, name, kind, ...fieldsOf(record)})}`;
}

function fieldsOf(activity: Activity): read.Fields {
  switch (activity.kind) {
    case 'visit':
      return {};
    case 'dock':
      return {points: activity.points};
    case 'day':
      return {date: activity.date};
    case 'nine-round-card':
      return {code: activity.code, points: activity.points};
    case 'decision':
      return {card: cardFields(activity.card)};
    case 'card': {
      const {stars, par, skill, bestTurns, card} = activity;
      return {stars, par, skill, bestTurns, card: card && cardFields(card)};
    }
    case 'duel': {
      const {rules, opponent, hands} = activity;
      return {rules, opponent, player: hands.player, computer: hands.opponent};
    }
    case 'match':
    case 'result': {
      const {match, rules, opponent, friend, to, ladder, stranger} = activity;
      const terms = {
        match,
        rules,
        opponent,
        friend,
        to,
        ladder,
        stranger: stranger && strangerFields(stranger),
      };
      if (activity.kind === 'match')
        return {
          ...terms,
          player: activity.hands.player,
          computer: activity.hands.opponent,
          call: activity.call,
        };
      const {wins, losses, throws, lives, par} = activity;
      return {...terms, wins, losses, throws, lives, par};
    }
    case 'dice':
      return {guess: activity.guess, dice: activity.dice, ...fieldsOfAnyRound(activity)};
    case 'mrpsls':
      return {player: activity.player, computer: activity.opponent, ...fieldsOfAnyRound(activity)};
    case 'coin':
      return {flips: activity.flips, ...fieldsOfAnyRound(activity)};
  }
}

function fieldsOfAnyRound({card, isPractice}: PlayedRound): read.Fields {
  return {card: card && cardFields(card), repeat: isPractice};
}

/** Throws `DAMAGE` if the rules do not allow what was saved. */
export function recordIn(saved: read.Fields): Entry | Note {
  if (saved.kind === 'warned') return {kind: 'warned', skipped: read.whole(saved.skipped)};
  // A removed player leaves no name, and their record stays only for the sake of their friend's result.
  const name =
    saved.name === NOBODY && saved.opponent === 'friend' && saved.friend ? NOBODY : read.name(saved.name);
  return entryIn(saved, {name, at: read.time(saved.at), id: read.id(saved.id)});
}

function entryIn(saved: read.Fields, stamp: Stamp): Entry {
  // The file may hold any value here. The type makes the compiler name a kind that has no case.
  const kind = saved.kind as Exclude<Entry['kind'], ImportedKind>;
  const {name, at, id} = stamp;
  switch (kind) {
    case 'visit':
      return {kind, name, at, id};
    case 'dock':
      return read.docking(saved, stamp);
    case 'dice':
    case 'mrpsls':
    case 'coin': {
      const round = read.round(kind, saved, stamp);
      if (saved.card !== undefined) return Object.assign(round, {card: cardIn(saved.card)});
      return read.flag(saved.repeat) ? {...round, isPractice: true} : round;
    }
    case 'decision':
      return {kind, name, at, id, card: cardIn(saved.card)};
    case 'card':
      return {name, at, id, ...finishedCardIn(saved)};
    case 'duel':
      return read.duelThrow(saved, stamp);
    case 'match': {
      const {rules, opponent, friend, to, ladder} = read.matchSetup(saved);
      const [match, stranger, hands] = [read.text(saved.match), strangerIn(saved), read.hands(saved, rules)];
      const call = saved.call === undefined ? undefined : read.whole(saved.call, 1, 3);
      return {kind, name, at, id, match, rules, opponent, friend, to, ladder, stranger, hands, call};
    }
    case 'result':
      return {name, at, id, ...resultIn(saved)};
    default:
      kind satisfies never;
      return read.damaged();
  }
}

function resultIn(saved: read.Fields): MatchResult {
  const setup = read.matchSetup(saved);
  const [match, stranger] = [read.text(saved.match), strangerIn(saved)];
  const livesAtFirst = goalsOf(setup)?.opponent ?? 0;
  const losses = read.whole(saved.losses, 0, livesAtFirst);
  const lives = read.whole(saved.lives, 0, livesAtFirst - losses);
  const isWon = lives > 0;
  const wins = isWon ? read.whole(saved.wins, 1, setup.to) : read.whole(saved.wins, 0, setup.to - 1);
  const throws = read.whole(saved.throws, Math.max(1, wins + losses));
  const par = saved.par === undefined ? undefined : read.whole(saved.par);
  const source = stranger?.code ?? match;
  return {kind: 'result', match, ...setup, stranger, source, wins, losses, throws, lives, isWon, par};
}

function attemptFields({code, isPractice, begunOn}: AttemptSnapshot): read.Fields {
  return {code, practice: isPractice || undefined, begunOn};
}

function strangerFields(stranger: StrangerSnapshot): read.Fields {
  return {...attemptFields(stranger), draw: stranger.draw, throws: stranger.notation};
}

function strangerIn({stranger}: read.Fields): StrangerSnapshot | undefined {
  if (stranger === undefined) return undefined;
  const saved = read.fields(stranger);
  const notation = saved.throws === undefined ? undefined : read.text(saved.throws);
  if (notation && !NOTATION.test(notation)) read.damaged();
  const draw = saved.draw === undefined ? undefined : read.whole(saved.draw);
  return Object.assign(read.attempt(saved), {notation, draw});
}
