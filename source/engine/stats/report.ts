import {sum} from '../lists.js';
import type {Facts, History, PlayerHistory} from '../records/history.js';

export interface Report {
  readonly history: History;
  /** Everyone who has played, sorted by name. */
  readonly players: readonly PlayerHistory[];
  readonly today: string;
}

export function reportOf({history, today}: Pick<Facts, 'history' | 'today'>): Report {
  const order = new Intl.Collator('en');
  const players = [...history.players.values()].filter(({hasPlayed}) => hasPlayed);
  return {history, today, players: players.sort((one, other) => order.compare(one.name, other.name))};
}

export function recordOf({rivalries}: PlayerHistory): {won: number; lost: number} {
  const all = [...rivalries.values()];
  return {won: sum(all.map(({won}) => won)), lost: sum(all.map(({lost}) => lost))};
}
