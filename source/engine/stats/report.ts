import type {Facts} from '../facts.js';
import {sum} from '../lists.js';
import type {PlayerHistory} from '../records/history.js';

export interface Report extends Pick<Facts, 'history' | 'today'> {
  /** This lists everyone who has played, sorted by name. */
  readonly players: readonly PlayerHistory[];
}

export function reportOf({history, today}: Omit<Report, 'players'>): Report {
  const order = new Intl.Collator('en');
  const players = [...history.players.values()].filter(({hasPlayed}) => hasPlayed);
  return {history, today, players: players.sort((one, other) => order.compare(one.name, other.name))};
}

/** An unfinished Stranger counts as left only if it cannot be resumed. */
export function matchTotals({headToHeads, leftMatches, strangers}: PlayerHistory): {
  won: number;
  lost: number;
  left: number;
} {
  const all = [...headToHeads.values()];
  const leftStrangers = [...strangers.values()].filter(({summary, notation}) => !summary && !notation);
  return {
    won: sum(all.map(({won}) => won)),
    lost: sum(all.map(({lost}) => lost)),
    left: leftMatches.size + leftStrangers.length,
  };
}
