import * as v from 'valibot';
import type {CardMark} from '../engine/card.js';
import {isDate} from '../engine/dates.js';
import type {DuelRules, OpponentName} from '../engine/duels/duel.js';
import type {Move} from '../engine/games/moves.js';
import type {Activity, Entry} from '../engine/history/entry.js';
import type {Skipped} from '../engine/history/history.js';
import {isPossible} from '../engine/history/possible.js';
import {readCode} from '../engine/input/codes.js';
import {readName} from '../engine/input/names.js';
import {fold} from '../engine/input/plain-text.js';
import {MISENCODED} from './records.js';

// docs/history.md describes this format. Released versions must stay readable for good,
// so every bound and list is written out here, and the compiler checks that none lacks what the engine has.

const NEWEST_VERSION = 3;

/** Each record has the oldest version that can read it. */
const VERSIONS: Readonly<Record<Activity['kind'], number>> = {
  visit: 1,
  dice: 1,
  mrpsls: 1,
  coin: 1,
  dock: 1,
  duel: 1,
  match: 2,
  rename: 3,
  remove: 3,
};

function versionOf(activity: Activity): number {
  if (activity.kind !== 'match') return VERSIONS[activity.kind];
  const {call, lives, stranger} = activity;
  // Version 2 knows no calls, and takes every Stranger for the day's own.
  return call !== undefined || lives !== undefined || (stranger && !stranger.daily) ? 3 : VERSIONS.match;
}

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.custom(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
  );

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

/** The list must have every one of the engine's values, or it does not compile. */
function allOf<Value extends string>(values: Readonly<Record<Value, true>>): v.GenericSchema<Value> {
  return v.picklist(Object.keys(values) as Value[]);
}

const name = cleaned((text) => {
  const reading = readName(text);
  return reading.kind === 'name' ? reading.name : undefined;
});
const code = cleaned(readCode);
const count = whole(1, Number.MAX_SAFE_INTEGER);
const die = whole(1, 6);
const move = allOf<Move>({rock: true, paper: true, scissors: true, lizard: true, spock: true});
const rules = allOf<DuelRules>({rps: true, rpsls: true});
const hands = {player: move, computer: move};

const flag = v.optional(v.literal(true));

const cardMark = (...slots: number[]): v.OptionalSchema<v.GenericSchema<unknown, CardMark>, undefined> =>
  v.optional(v.object({code, daily: flag, replayed: flag, attempt: count, slot: v.picklist(slots)}));

const dailyStranger = v.pipe(
  v.object({date: v.pipe(v.string(), v.check(isDate)), attempt: count}),
  v.transform(({date, attempt}) => ({code: date, attempt, daily: true as const})),
);

/** A record's own fields, as the engine has them, except that the rival's move is saved as `computer`. */
type Fields<Kind> = Omit<Activity & {kind: Kind}, 'kind' | 'rival'> & {name: string};

const SCHEMAS: {readonly [Kind in Activity['kind']]: v.GenericSchema<unknown, Fields<Kind>>} = {
  visit: v.object({name}),
  rename: v.object({name, to: name}),
  remove: v.object({name}),
  dice: v.object({name, guess: whole(2, 12), dice: v.strictTuple([die, die]), card: cardMark(1, 4, 7)}),
  mrpsls: v.object({name, ...hands, card: cardMark(2, 5, 8)}),
  coin: v.object({name, flips: v.array(v.picklist(['heads', 'tails'])), card: cardMark(3, 6, 9)}),
  dock: v.object({name, points: whole(1, 5)}),
  duel: v.object({name, rules, opponent: v.picklist(['random', 'mind-reader']), ...hands}),
  match: v.object({
    name,
    match: v.pipe(v.string(), v.nonEmpty()),
    throw: count,
    rules,
    opponent: allOf<OpponentName>({
      random: true,
      'mind-reader': true,
      friend: true,
      mule: true,
      clock: true,
      parrot: true,
      gambler: true,
      fox: true,
      stranger: true,
    }),
    friend: v.optional(name),
    to: whole(1, 99),
    ladder: flag,
    stranger: v.optional(v.union([dailyStranger, v.object({code, attempt: count})])),
    call: v.optional(whole(1, 3)),
    lives: v.optional(whole(0, 5)),
    ...hands,
    final: v.optional(v.strictTuple([whole(0, 99), whole(0, 99)])),
  }),
};

/** The newline comes first, so that a write torn by a crash cannot spoil the record after it. */
export function encode(entry: Entry): string {
  const {at, id, name, ...activity} = entry;
  // Earlier releases find a returning player by this.
  const key = activity.kind === 'visit' ? `player:${fold(name)}` : undefined;
  const record = {v: versionOf(entry), at: new Date(at).toISOString(), id, name, ...activity, key};
  const fields = Object.entries(record).map(([field, value]) => [
    field === 'rival' ? 'computer' : field,
    value,
  ]);
  if (activity.kind === 'match' && activity.stranger?.daily)
    fields.push(['stranger', {date: activity.stranger.code, attempt: activity.stranger.attempt}]);
  return `\n${JSON.stringify(Object.fromEntries(fields))}`;
}

/** An entry, or why the record is skipped. */
export function decode(record: unknown): Entry | keyof Skipped {
  if (record === MISENCODED) return 'misencoded';
  if (!(record instanceof Object)) return 'damaged';
  const {v: version, kind, at, id, computer} = record as Record<string, unknown>;
  if (typeof version !== 'number' || !Number.isSafeInteger(version) || version < 1) return 'damaged';
  if (version > NEWEST_VERSION) return 'newer';
  if (typeof kind !== 'string' || !Object.hasOwn(SCHEMAS, kind)) return 'damaged';

  const {success, output} = v.safeParse(SCHEMAS[kind as Activity['kind']], record);
  if (!success) return 'damaged';
  const entry = Object.assign(output, {
    kind,
    at: (typeof at === 'string' && Date.parse(at)) || 0,
    id: typeof id === 'string' ? id : undefined,
    rival: computer,
  }) as Entry;
  return isPossible(entry) ? entry : 'damaged';
}
