import {totalsOf} from '../engine/ledger.js';
import type {Report} from '../engine/lookup.js';
import {isSamePlayer} from '../engine/names.js';

/** A released format: fields may be added, never changed. */
export function statsJson({ledger, skipped}: Report, name: string | undefined): string {
  const players = ledger
    .filter((account) => name === undefined || isSamePlayer(account.name, name))
    .map((account) => ({name: account.name, ...totalsOf(account)}));
  return JSON.stringify({players, skippedLines: skipped.damaged + skipped.newer});
}
