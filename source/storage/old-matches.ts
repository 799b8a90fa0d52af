import {addDays, isDate} from '../engine/dates.js';
import {notationOf} from '../engine/duels/notation.js';
import {isSamePlayer} from '../engine/input/names.js';
import type {Entry, StrangerMark} from '../engine/records/entry.js';
import {idMadeFrom} from './ids.js';
import type {OldThrow} from './old-format.js';
import {addThrow, finalScoreIn, newMatch, type OldMatch, throwsThatStand} from './old-throws.js';
import {inSteps, type Work} from './work.js';

/**
 * Adds an entry for each throw, a result for each finished match, and the streak days that Strangers earned. Gives
 * the number of throws that were left out because they contradict the rest of their match.
 */
export function* importMatches(throws: readonly OldThrow[], entries: Entry[]): Work<number> {
  const matches = new Map<string, OldMatch[]>();
  let contradictions = 0;
  yield* inSteps(throws, (thrown) => {
    const {name, at, stranger} = thrown;
    if (stranger && stranger.attempt > 1) {
      entries.push(throwEntry(thrown, {code: stranger.code, isPractice: true, begunOn: dateOf(thrown)}));
    } else {
      if (!addToItsMatch(matches, thrown)) {
        contradictions += 1;
        return;
      }
    }
    if (thrown.final && stranger?.daily)
      entries.push({name, at, id: idMadeFrom(thrown, 'day'), kind: 'day', date: stranger.code});
  });
  yield* inSteps(matches.values(), (withOneId) => {
    for (const match of withOneId) addEntriesOf(match, entries);
  });
  return contradictions;
}

/** Matches are listed by id. Two share one only if a rename on another machine has split a match between players. */
function addToItsMatch(matches: Map<string, OldMatch[]>, thrown: OldThrow): boolean {
  const withItsId = matches.get(thrown.match) ?? [];
  const known = withItsId.find(
    ({throws: [first]}) =>
      first && isSamePlayer(first.name, thrown.name) && first.stranger?.code === thrown.stranger?.code,
  );
  const match = known ?? newMatch();
  if (!addThrow(match, thrown)) return false;
  if (!known) matches.set(thrown.match, [...withItsId, match]);
  return true;
}

function addEntriesOf(match: OldMatch, entries: Entry[]): void {
  const {throws, last} = match;
  const stranger = throws[0]?.stranger;
  const line = stranger && throwsThatStand(match);
  // A Stranger was ranked only if all of it was played on its date, and must stay unranked otherwise.
  const offDate = stranger && (line ?? throws).find((each) => !each.stranger?.daily);
  const mark = stranger && {
    code: stranger.code,
    isPractice: false,
    begunOn: offDate ? dateOf(offDate) : stranger.code,
  };
  const furthest =
    mark && line ? {...mark, notation: notationOf(line.map(({hands, call}) => ({call, ...hands})))} : mark;
  for (const thrown of throws) entries.push(throwEntry(thrown, thrown === line?.at(-1) ? furthest : mark));
  if (last) entries.push(resultEntry(last, furthest));
}

/**
 * Says on which date a throw at a Stranger was made, as near as can be told. A record has no time zone, so early is
 * told from late by 11:00 UTC, which falls on the code's date in nearly every zone.
 */
function dateOf({at, stranger}: OldThrow): string {
  const {code = '', daily} = stranger ?? {};
  if (daily) return code;
  const date = new Date(at).toISOString().slice(0, 10);
  if (date !== code) return isDate(date) ? date : '9999-12-31';
  return addDays(code, at < Date.parse(`${code}T11:00Z`) ? -1 : 1);
}

function throwEntry(thrown: OldThrow, stranger: StrangerMark | undefined): Entry {
  const {name, at, id, match, rules, opponent, friend, to, ladder, hands, call} = thrown;
  return {name, at, id, kind: 'match', match, rules, opponent, friend, to, ladder, hands, call, stranger};
}

/** The result has no par yet: pars.ts works that out when it is needed. */
function resultEntry(last: OldThrow, stranger: StrangerMark | undefined): Entry {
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
