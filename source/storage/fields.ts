import {isDate} from '../engine/dates.js';
import type {Docking} from '../engine/docking.js';
import type {DuelRules, Setup} from '../engine/duels/duel.js';
import {hasTell, isRung, type OpponentName, traitsOf} from '../engine/duels/roster.js';
import {isWholeRun} from '../engine/games/coin-flips.js';
import type {Game, Round} from '../engine/games/games.js';
import {CYCLES, type Hands, type Move, type RuleSet} from '../engine/games/moves.js';
import {readCode} from '../engine/input/codes.js';
import {graphemes, tidy} from '../engine/input/plain-text.js';
import type {AttemptSnapshot} from '../engine/records/attempt.js';
import type {DuelThrow, Stamp} from '../engine/records/entry.js';

// Each function here checks what was saved and gives its value, or throws `DAMAGE`. They are written by hand because
// a schema library made reading a long history a quarter slower. Some checks ask the engine's rules, so a rule that
// is made stricter there would turn saved play into damage.

export type Fields = Readonly<Record<string, unknown>>;

export const DAMAGE = new Error('A saved record is damaged');

export function damaged(): never {
  throw DAMAGE;
}

export function fields(value: unknown): Fields {
  return typeof value === 'object' && value ? (value as Fields) : damaged();
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : damaged();
}

export function whole(value: unknown, least = 1, most = Number.MAX_SAFE_INTEGER): number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
    ? value
    : damaged();
}

export function pair(value: unknown, least: number, most: number): [number, number] {
  const items = list(value);
  return items.length === 2 ? [whole(items[0], least, most), whole(items[1], least, most)] : damaged();
}

export function flag(value: unknown): true | undefined {
  return value === true || value === undefined ? value : damaged();
}

export function text(value: unknown): string {
  return typeof value === 'string' && value !== '' ? value : damaged();
}

/** A time that is missing or unreadable costs a record only its place in the order. */
export function time(value: unknown): number {
  return (typeof value === 'string' && Date.parse(value)) || 0;
}

/** A record that was saved without an id has an empty one, until ids.ts works one out. */
export function id(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/**
 * Makes a reader for a field with a fixed set of values. They are given as keys, so that the compiler notices if
 * one is missing.
 */
export function oneOf<Value extends string>(
  values: Readonly<Record<Value, unknown>>,
): (value: unknown) => Value {
  const known = new Set<unknown>(Object.keys(values));
  return (value) => (known.has(value) ? (value as Value) : damaged());
}

/** Makes a reader for text that is slow to check. It keeps its last result, which the next record nearly always needs. */
export function cached<Result>(check: (saved: string) => Result | undefined): (value: unknown) => Result {
  let last: {value: unknown; result: Result} | undefined;
  return (value) => {
    if (!last || last.value !== value) last = {value, result: check(text(value)) ?? damaged()};
    return last.result;
  };
}

/** This does not ask whether the name could be typed today, because whoever has played under one keeps their play. */
export const name = cached((saved) => {
  const tidied = tidy(saved);
  return tidied !== '' && graphemes(tidied).length <= 32 ? tidied : undefined;
});
export const code = cached(readCode);
export const date = cached((saved) => (isDate(saved) ? saved : undefined));

export const move = oneOf<Move>({rock: true, paper: true, scissors: true, lizard: true, spock: true});
const side = oneOf({heads: true, tails: true});
const duelRules = oneOf<DuelRules>({rps: true, rpsls: true});
const endlessOpponent = oneOf({random: true, 'mind-reader': true});
const matchOpponent = oneOf<OpponentName>({
  random: true,
  'mind-reader': true,
  friend: true,
  mule: true,
  clock: true,
  parrot: true,
  gambler: true,
  fox: true,
  stranger: true,
});

export function stamp(saved: Fields): Stamp {
  return {name: name(saved.name), at: time(saved.at), id: id(saved.id)};
}

export function attempt(saved: Fields): AttemptSnapshot {
  return {code: code(saved.code), isPractice: flag(saved.practice) === true, begunOn: date(saved.begunOn)};
}

export function hands({player, computer}: Fields, rules: RuleSet): Hands {
  const thrown = {player: move(player), opponent: move(computer)};
  return CYCLES[rules].includes(thrown.player) && CYCLES[rules].includes(thrown.opponent)
    ? thrown
    : damaged();
}

export function round(kind: Game, saved: Fields, {name, at, id}: Stamp): Round & Stamp {
  switch (kind) {
    case 'dice':
      return {kind, name, at, id, guess: whole(saved.guess, 2, 12), dice: pair(saved.dice, 1, 6)};
    case 'mrpsls':
      return {kind, name, at, id, player: move(saved.player), opponent: move(saved.computer)};
    case 'coin': {
      const flips = list(saved.flips).map(side);
      return isWholeRun(flips) ? {kind, name, at, id, flips} : damaged();
    }
  }
}

export function docking({points}: Fields, {name, at, id}: Stamp): Docking & Stamp {
  return {kind: 'dock', name, at, id, points: whole(points, 1, 5)};
}

export function duelThrow(saved: Fields, {name, at, id}: Stamp): DuelThrow & Stamp {
  const rules = duelRules(saved.rules);
  return {
    kind: 'duel',
    name,
    at,
    id,
    rules,
    opponent: endlessOpponent(saved.opponent),
    hands: hands(saved, rules),
  };
}

/** The friend's name is empty if they have been removed. */
export function matchSetup(saved: Fields): Setup & {readonly to: number} {
  const rules = duelRules(saved.rules);
  const opponent = matchOpponent(saved.opponent);
  const friend = saved.friend === undefined || saved.friend === '' ? saved.friend : name(saved.friend);
  const to = whole(saved.to, 1, 99);
  const ladder = flag(saved.ladder);
  const {isPerson = false, isDisguised = false} = traitsOf(opponent);
  const isPossible =
    isPerson === (friend !== undefined) &&
    isDisguised === (saved.stranger !== undefined) &&
    (!isDisguised || rules === 'rps') &&
    (ladder ? to === 10 && (isDisguised || isRung(opponent)) : !hasTell(opponent));
  return isPossible ? {rules, opponent, friend, to, ladder} : damaged();
}
