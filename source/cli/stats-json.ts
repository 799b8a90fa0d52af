import {isSamePlayer} from '../engine/input/names.js';
import type {Report} from '../engine/queries.js';
import {totalsOf} from '../engine/stats/totals.js';

/** A released format: fields may be added, never changed. */
export function statsJson({players: everyone, skipped}: Report, name: string | undefined): string {
  const players = everyone
    .filter((stats) => name === undefined || isSamePlayer(stats.name, name))
    .map((stats) => ({name: stats.name, ...totalsOf(stats)}));
  return JSON.stringify({players, skippedLines: skipped.damaged + skipped.newer});
}
