import {sum} from '../lists.js';
import type {Facts, PlayerHistory} from '../records/history.js';

export interface Report extends Pick<Facts, 'history' | 'pars' | 'today'> {
  /** This lists everyone who has played, sorted by name. */
  readonly players: readonly PlayerHistory[];
}

export function reportOf({history, pars, today}: Omit<Report, 'players'>): Report {
  const order = new Intl.Collator('en');
  const players = [...history.players.values()].filter(({hasPlayed}) => hasPlayed);
  return {history, pars, today, players: players.sort((one, other) => order.compare(one.name, other.name))};
}

export function matchesWonAndLost({headToHeads}: PlayerHistory): {won: number; lost: number} {
  const all = [...headToHeads.values()];
  return {won: sum(all.map(({won}) => won)), lost: sum(all.map(({lost}) => lost))};
}
