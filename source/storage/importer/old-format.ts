import type {Docking} from '../../engine/docking.js';
import {goalsOf, type Setup} from '../../engine/duels/duel.js';
import {CALL} from '../../engine/duels/progress.js';
import {hasTell} from '../../engine/duels/roster.js';
import type {Round} from '../../engine/games/games.js';
import {type Hands, outcomeOf} from '../../engine/games/moves.js';
import {isSamePlayer} from '../../engine/input/names.js';
import type {DuelThrow, Stamp} from '../../engine/records/entry.js';
import {type NameChange, NOBODY} from '../../engine/records/name-change.js';
import * as read from '../fields.js';

// Reads one record of format versions 1 to 3. import-old.ts turns these into today's entries.

/** Marks a round as one of the nine of a card. Attempts and slots count from 1. */
export interface Slot {
  readonly code: string;
  readonly attempt: number;
  readonly slot: number;
  /** The card was opened on the date that its code names. */
  readonly daily?: true;
}

export interface OldThrow extends Setup, Stamp {
  readonly kind: 'match';
  readonly match: string;
  readonly throw: number;
  readonly hands: Hands;
  readonly call?: number;
  readonly stranger?: {readonly code: string; readonly attempt: number; readonly daily?: true};
  /** The last throw holds each seat's wins. */
  readonly final?: readonly [number, number];
  /** It also holds the lives left, if the match had a call. Otherwise they follow from the losses. */
  readonly lives?: number;
}

export type OldRound = Round & Stamp & {readonly slot?: Slot};

/** Release 1 gave a visit a `key`, which holds the name too. */
type OldVisit = {readonly kind: 'visit'; readonly hasKey: boolean};

export type OldRecord = (OldThrow | OldRound | (Stamp & (Docking | DuelThrow | NameChange | OldVisit))) & {
  /** If a clock was wrong, this time is used in place of `at` to put the record before or after a name change. */
  readonly orderedAt?: number;
  /** A rewrite wrote the names in these fields, so no saved rename or removal applies to them. */
  readonly settled?: readonly NameField[];
};

export type NameField = 'name' | 'friend' | 'to';

export function nameFieldsOf(record: OldRecord): NameField[] {
  if (record.kind === 'rename') return ['name', 'to'];
  return record.kind === 'match' && record.friend !== undefined ? ['name', 'friend'] : ['name'];
}

export function savedName(record: OldRecord, field: NameField): string {
  if (field === 'name') return record.name;
  if (field === 'to') return record.kind === 'rename' ? record.to : NOBODY;
  return (record.kind === 'match' && record.friend) || NOBODY;
}

/** Throws `DAMAGE` if the rules do not allow what was saved. */
export function oldRecordIn(saved: read.Fields): OldRecord {
  let record = playIn(saved);
  if (saved.orderedAt !== undefined) record = {...record, orderedAt: read.time(saved.orderedAt)};
  if (saved.settled === undefined) return record;
  return {...record, settled: nameFieldsOf(record).filter((field) => isSettled(saved, field))};
}

function isSettled({settled}: read.Fields, field: NameField): boolean {
  return Array.isArray(settled) && settled.includes(field);
}

/** Only a rewrite leaves a name empty. */
function nameIn(saved: read.Fields, field: NameField): string {
  return saved[field] === NOBODY && isSettled(saved, field) ? NOBODY : read.name(saved[field]);
}

const SLOTS = {dice: [1, 4, 7], mrpsls: [2, 5, 8], coin: [3, 6, 9]};

function playIn(saved: read.Fields): OldRecord {
  const {kind} = saved;
  const name = nameIn(saved, 'name');
  const at = read.time(saved.at);
  const id = read.id(saved.id);
  switch (kind) {
    case 'visit':
      return {name, at, id, kind, hasKey: saved.key !== undefined};
    case 'remove':
      return {name, at, id, kind};
    case 'rename':
      return {name, at, id, kind, to: nameIn(saved, 'to')};
    case 'dock':
      return read.docking(saved, {name, at, id});
    case 'duel':
      return read.duelThrow(saved, {name, at, id});
    case 'dice':
    case 'mrpsls':
    case 'coin': {
      const round = read.round(kind, saved, {name, at, id});
      return saved.card === undefined ? round : Object.assign(round, {slot: slotIn(saved.card, SLOTS[kind])});
    }
    case 'match':
      return throwIn(saved, {name, at, id});
    default:
      return read.damaged();
  }
}

function slotIn(card: unknown, slots: readonly number[]): Slot {
  const {code, daily, attempt, slot} = read.fields(card);
  return {
    code: daily ? read.date(read.code(code)) : read.code(code),
    daily: read.flag(daily),
    attempt: read.whole(attempt),
    slot: slots.find((each) => each === slot) ?? read.damaged(),
  };
}

function throwIn(saved: read.Fields, {name, at, id}: Stamp): OldThrow {
  const {rules, opponent, friend, to, ladder} = read.matchSetup(saved);
  const thrown: OldThrow = {
    name,
    at,
    id,
    kind: 'match',
    match: read.text(saved.match),
    rules,
    opponent,
    friend,
    to,
    ladder,
    throw: read.whole(saved.throw),
    hands: read.hands(saved, rules),
    call: saved.call === undefined ? undefined : read.whole(saved.call, 1, 3),
    stranger: saved.stranger === undefined ? undefined : strangerIn(saved.stranger),
    final: saved.final === undefined ? undefined : read.pair(saved.final, 0, 99),
    lives: saved.lives === undefined ? undefined : read.whole(saved.lives, 0, 5),
  };
  // Only a rewrite removes a friend, or joins them to the player.
  if (friend !== undefined && !saved.settled && (friend === NOBODY || isSamePlayer(friend, name)))
    read.damaged();
  if (!hasTell(opponent) && (thrown.call ?? thrown.lives) !== undefined) read.damaged();
  return isPossibleEnd(thrown) ? thrown : read.damaged();
}

function strangerIn(stranger: unknown): OldThrow['stranger'] {
  const {date, code, attempt} = read.fields(stranger);
  return date === undefined
    ? {code: read.code(code), attempt: read.whole(attempt)}
    : {code: read.date(date), attempt: read.whole(attempt), daily: true};
}

/** A throw that claims to be the last must really end the match, and for one side only. */
function isPossibleEnd(thrown: OldThrow): boolean {
  const {final, call} = thrown;
  const goals = final && goalsOf(thrown);
  if (!final || !goals) return thrown.lives === undefined;
  const [wins, losses] = final;
  const {lives = goals.opponent - losses} = thrown;
  if (wins + losses > thrown.throw || wins > goals.player || lives > goals.opponent - losses) return false;
  const outcome = outcomeOf(thrown.rules, thrown.hands);
  if (outcome === 'win')
    return lives > 0 && (wins === goals.player || (call === CALL.throws && wins >= call));
  return lives === 0 && wins < goals.player && (outcome === 'loss' || call !== undefined);
}
