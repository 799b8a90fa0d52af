import {addDays, isDate} from '../../engine/dates.js';
import {notationOf} from '../../engine/duels/notation.js';
import {NO_PROGRESS} from '../../engine/duels/progress.js';
import {isSamePlayer} from '../../engine/input/names.js';
import type {Entry, StrangerSnapshot} from '../../engine/records/entry.js';
import {NOBODY} from '../../engine/records/name-change.js';
import {idMadeFrom} from '../ids.js';
import type {OldRecord, OldThrow} from './old-format.js';
import {addThrow, finalScoreIn, type OldMatch, throwsThatStand} from './old-throws.js';

interface ImportedMatch extends OldMatch {
  /** The entries that were made from its throws, in the same order. */
  readonly entries: Entry[];
}

/** Matches are listed by id. Two share one only if a rename on another machine has split a match between players. */
export type OldMatches = Map<string, ImportedMatch[]>;

/** Adds a throw to its match, and gives its entry. Gives nothing if it contradicts the rest of the match. */
export function importThrow(matches: OldMatches, thrown: OldThrow & OldRecord): Entry | undefined {
  const entry = throwEntry(thrown);
  if (thrown.stranger && thrown.stranger.attempt > 1) return entry;
  // A removal checked the throw before it erased the host. Without that name, two hosts' matches would look like one.
  const key = thrown.name === NOBODY && thrown.settled?.includes('name') ? thrown.id : thrown.match;
  const withItsId = matches.get(key) ?? [];
  const known = withItsId.find(({throws: [first]}) => first && isSameMatch(first, thrown));
  const match = known ?? {throws: [], entries: [], progress: NO_PROGRESS, last: undefined};
  if (!addThrow(match, thrown)) return undefined;
  match.entries.push(entry);
  if (!known) matches.set(key, [...withItsId, match]);
  return entry;
}

function isSameMatch(one: OldThrow, other: OldThrow): boolean {
  return isSamePlayer(one.name, other.name) && one.stranger?.code === other.stranger?.code;
}

/**
 * Once all the throws are in, this gives the match's result, if it has one. A Stranger that has none is made
 * resumable, by giving its furthest throw a snapshot.
 */
export function closeMatch(match: ImportedMatch): Entry[] {
  const {throws, entries, last} = match;
  const code = throws[0]?.stranger?.code;
  if (code === undefined) return last ? [resultEntry(last, undefined)] : [];

  const line = throwsThatStand(match);
  // A Stranger was ranked only if all of it was played on its date, and must stay unranked otherwise.
  const offDate = (line ?? throws).find(({stranger}) => !stranger?.daily);
  const notation = line && notationOf(line.map(({hands, call}) => ({call, ...hands})));
  const stranger = {code, isPractice: false, begunOn: offDate ? dateOf(offDate) : code, notation};
  if (last) return [resultEntry(last, stranger)];
  const furthest = entries.find(({id}) => id === line?.at(-1)?.id);
  if (furthest) Object.assign(furthest, {stranger});
  return [];
}

/**
 * Says on which date a throw at a Stranger was made, as near as can be told. A record has no time zone, so early is
 * told from late by 11:00 UTC, which falls on the code's date in nearly every zone.
 */
function dateOf({at, stranger}: OldThrow): string {
  const {code = '', daily} = stranger ?? {};
  if (daily) return code;
  const date = utcDateAt(at);
  if (date !== code) return date;
  return addDays(code, at < Date.parse(`${code}T11:00Z`) ? -1 : 1);
}

export function utcDateAt(time: number): string {
  const date = new Date(time).toISOString().slice(0, 10);
  // A wild clock can give a year that is not written with four digits.
  return isDate(date) ? date : '9999-12-31';
}

function throwEntry(thrown: OldThrow): Entry {
  const stranger = thrown.stranger && {
    code: thrown.stranger.code,
    isPractice: thrown.stranger.attempt > 1,
    begunOn: dateOf(thrown),
  };
  const {name, at, id, match, rules, opponent, friend, to, ladder, hands, call} = thrown;
  return {name, at, id, kind: 'match', match, rules, opponent, friend, to, ladder, hands, call, stranger};
}

/** The result has no par yet: pars.ts adds that. */
function resultEntry(last: OldThrow, stranger: StrangerSnapshot | undefined): Entry {
  const {name, at, match, rules, opponent, friend, to, ladder} = last;
  const score = finalScoreIn(last);
  return {
    name,
    at,
    id: idMadeFrom(last, 'result'),
    kind: 'result',
    match,
    rules,
    opponent,
    friend,
    to,
    ladder,
    stranger,
    source: stranger?.code ?? match,
    ...score,
    throws: last.throw,
    isWon: score.lives > 0,
    par: undefined,
  };
}
