import {recordOf} from '../engine/duels/saved-matches.js';
import {isSamePlayer} from '../engine/input/names.js';
import type {Report} from '../engine/queries.js';
import {streakOf} from '../engine/stats/day.js';
import {totalsOf} from '../engine/stats/totals.js';

/** A released format: fields may be added, never changed. */
export function statsJson({players: everyone, skipped, today}: Report, name: string | undefined): string {
  const players = everyone
    .filter((stats) => name === undefined || isSamePlayer(stats.name, name))
    .map((stats) => ({
      name: stats.name,
      ...totalsOf(stats),
      matches: recordOf(stats.matches),
      streak: streakOf(stats.days, today),
    }));
  return JSON.stringify({players, skippedLines: skipped.damaged + skipped.newer});
}
