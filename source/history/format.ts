import * as v from 'valibot';
import {type CardMark, readCode} from '../engine/cards/card.js';
import type {Activity, Entry} from '../engine/entry.js';
import {isWholeRun} from '../engine/games/coin-flips.js';
import type {Game} from '../engine/games/games.js';
import {CYCLES} from '../engine/games/moves.js';
import {readName} from '../engine/input/names.js';
import {fold} from '../engine/input/plain-text.js';

// docs/history.md describes this format. Released versions must stay readable for good,
// so every bound and list is written out here, and none follows the engine's.

const NEWEST_VERSION = 2;

/** Each record has the oldest version that can read it. */
const VERSIONS: Readonly<Record<Activity['kind'], number>> = {
  visit: 1,
  dice: 1,
  mrpsls: 1,
  coin: 1,
  dock: 1,
  duel: 1,
  match: 2,
};

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** Loaded text gets the same cleaning as typed text, and is refused if nothing valid is left. */
const cleaned = (clean: (text: string) => string | undefined): v.GenericSchema<string> =>
  v.pipe(v.string(), v.transform(rememberingLast(clean)), v.string());

/** Neighbouring records nearly always share a name, and counting its characters is slow. */
function rememberingLast<Result>(compute: (text: string) => Result): (text: string) => Result {
  let last: {text: string; result: Result} | undefined;
  return (text) => {
    if (last?.text !== text) last = {text, result: compute(text)};
    return last.result;
  };
}

const name = cleaned((text) => {
  const reading = readName(text);
  return reading.kind === 'name' ? reading.name : undefined;
});
const code = cleaned(readCode);
const count = whole(1, Number.MAX_SAFE_INTEGER);
const die = whole(1, 6);
const move = v.picklist(['rock', 'paper', 'scissors', 'lizard', 'spock']);
const hands = {player: move, rival: move};

const cardMark = (...slots: number[]): v.OptionalSchema<v.GenericSchema<unknown, CardMark>, undefined> =>
  v.optional(
    v.object({
      code,
      daily: v.optional(v.literal(true)),
      attempt: count,
      slot: v.picklist(slots),
    }),
  );

const ROUNDS = {
  dice: v.object({
    kind: v.literal('dice'),
    name,
    guess: whole(2, 12),
    dice: v.strictTuple([die, die]),
    card: cardMark(1, 4, 7),
  }),
  mrpsls: v.object({kind: v.literal('mrpsls'), name, ...hands, card: cardMark(2, 5, 8)}),
  coin: v.object({
    kind: v.literal('coin'),
    name,
    flips: v.array(v.picklist(['heads', 'tails'])),
    card: cardMark(3, 6, 9),
  }),
} satisfies Record<Game, unknown>;

const SCHEMAS = new Map<unknown, v.GenericSchema<unknown, Activity & {name: string}>>(
  [
    ...Object.values(ROUNDS),
    v.object({
      kind: v.literal('duel'),
      name,
      rules: v.picklist(['rps', 'rpsls']),
      opponent: v.picklist(['random', 'mind-reader']),
      ...hands,
    }),
    v.object({
      kind: v.literal('match'),
      name,
      match: v.pipe(v.string(), v.nonEmpty()),
      throw: count,
      rules: v.picklist(['rps', 'rpsls']),
      opponent: v.picklist([
        'random',
        'mind-reader',
        'friend',
        'mule',
        'clock',
        'parrot',
        'gambler',
        'fox',
        'stranger',
      ]),
      friend: v.optional(name),
      to: whole(1, 99),
      ladder: v.optional(v.literal(true)),
      stranger: v.optional(v.object({date: v.pipe(v.string(), v.isoDate()), attempt: count})),
      ...hands,
      final: v.optional(v.strictTuple([whole(0, 99), whole(0, 99)])),
    }),
    v.object({kind: v.literal('dock'), name, points: whole(1, 5)}),
    v.object({kind: v.literal('visit'), name}),
  ].map((schema) => [schema.entries.kind.literal, schema]),
);

function isPossible(entry: Activity): boolean {
  if (entry.kind === 'coin') return isWholeRun(entry.flips);
  if (entry.kind === 'match') {
    const {opponent, friend, stranger} = entry;
    if ((opponent === 'friend') !== Boolean(friend) || (opponent === 'stranger') !== Boolean(stranger))
      return false;
  } else if (entry.kind !== 'duel') {
    return true;
  }
  return CYCLES[entry.rules].includes(entry.player) && CYCLES[entry.rules].includes(entry.rival);
}

/** For a quick look at a record that has not been checked. */
function fieldsOf(record: unknown): Readonly<Record<string, unknown>> {
  return (record ?? {}) as Record<string, unknown>;
}

/** What places a record among the others. Both are optional, and the first release wrote no `id`. */
export function stampOf(record: unknown): {at: number; id: string} {
  const {at, id} = fieldsOf(record);
  return {at: (typeof at === 'string' && Date.parse(at)) || 0, id: typeof id === 'string' ? id : ''};
}

/** Written into each visit, so that a player can be found by a search for bytes, however the name is typed. */
export function visitKey(name: string): string {
  return `player:${fold(name)}`;
}

/** The newline comes first, so that a write torn by a crash cannot spoil the record after it. */
export function encode({name, at, ...activity}: Entry, id?: string): string {
  const key = activity.kind === 'visit' ? visitKey(name) : undefined;
  const {rival: computer, ...fields} = {rival: undefined, ...activity};
  return `\n${JSON.stringify({v: VERSIONS[activity.kind], at: new Date(at).toISOString(), id, name, ...fields, computer, key})}`;
}

export function decode(record: unknown, at = stampOf(record).at): Entry | 'damaged' | 'newer' {
  const {v: version, kind} = fieldsOf(record);
  if (typeof version !== 'number' || !Number.isSafeInteger(version) || version < 1) return 'damaged';
  if (version > NEWEST_VERSION) return 'newer';
  const schema = SCHEMAS.get(kind);
  const result = schema && v.safeParse(schema, {...fieldsOf(record), rival: fieldsOf(record).computer});
  return result?.success && isPossible(result.output) ? Object.assign(result.output, {at}) : 'damaged';
}

/** Finds the records that hold this text as a value, and some others. Tools escape all but the plainest text. */
export function patternFor(value: string): string {
  if (/^[\w :-]*$/.test(value)) return `"${value}"`;
  const [start] = /^[\w :-]*/.exec(value) ?? [];
  return `"${start}[^\\w :-]`;
}
