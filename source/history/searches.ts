import {REMEMBERED_ROUNDS} from '../engine/duels/mind.js';
import {isMemory} from '../engine/duels/saved-matches.js';
import type {Entry} from '../engine/entry.js';
import {isSamePlayer} from '../engine/input/names.js';
import type {Query} from '../engine/queries.js';
import {dayBefore} from '../engine/stats/day.js';
import {patternFor, visitKey} from './format.js';
import {type History, LATELY_BYTES} from './history.js';

// Which records each of the reducer's queries needs. Only stats parse the whole file.

const MATCH_ENDS = '"final"';

const CARD_ENDS = String.raw`"slot"\s*:\s*9`;
const VISITS_LATELY = 200;

export interface Asker {
  readonly player: string;
  readonly today: string;
  readonly time: number;
}

export function dayPattern(today: string): string {
  return [CARD_ENDS, MATCH_ENDS, patternFor(today), patternFor(dayBefore(today))].join('|');
}

/** Oldest first. */
export function entriesFor(
  history: History,
  query: Exclude<Query, {kind: 'stats'}>,
  {player, today, time}: Asker,
): Entry[] {
  const all = (...patterns: string[]): Entry[] => [...history.search(patterns.join('|'))].reverse();
  /** Looks past the file's end only if that has none, so that the start does not grow with it. */
  const lately = (pattern: string, count: number, isWanted: (entry: Entry) => boolean): Entry[] => {
    const found = newest(history.search(pattern, LATELY_BYTES), count, isWanted);
    return found.length > 0 || !history.isLong ? found : newest(history.search(pattern), count, isWanted);
  };
  switch (query.kind) {
    case 'names': {
      const visits = lately('"visit"', VISITS_LATELY, ({kind}) => kind === 'visit');
      // A clock that was once wrong must not make its player the last one for years.
      return [...visits.filter(({at}) => at > time), ...visits.filter(({at}) => at <= time)];
    }
    case 'arrival':
      return lately(patternFor(visitKey(player)), 1, ({name}) => isSamePlayer(name, player));
    case 'card':
      return all(patternFor(query.code ?? today));
    case 'card-round':
    case 'card-result':
      return all(patternFor(query.card.code));
    case 'ladder':
      return all(MATCH_ENDS, patternFor(today));
    case 'memories': {
      const {rules} = query.setup;
      return newest(history.search(patternFor(rules)), REMEMBERED_ROUNDS, (entry) =>
        isMemory(entry, player, rules),
      );
    }
    case 'stranger':
      return all(patternFor(query.practiceOf ?? today));
    case 'stranger-throw':
    case 'match-result':
      return all(query.duel.stranger ? patternFor(query.duel.stranger.date) : MATCH_ENDS);
  }
}

function newest(entries: Iterable<Entry>, count: number, isWanted: (entry: Entry) => boolean): Entry[] {
  const wanted: Entry[] = [];
  for (const entry of entries) if (isWanted(entry) && wanted.push(entry) === count) break;
  return wanted.reverse();
}
