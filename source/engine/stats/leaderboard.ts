import {cardPoints, isFinished} from '../cards/card.js';
import {type CardResult, isDate, standingsOf} from '../cards/saved-cards.js';
import type {Rank} from './standings.js';
import type {PlayerStats, Stats} from './totals.js';

export type Ranked = CardResult & Rank;

export function finishedCards({name, cards}: PlayerStats): CardResult[] {
  return cards
    .filter(({slots}) => isFinished(slots))
    .map(({code, slots}) => ({name, code, points: cardPoints(slots)}));
}

/** The Daily Cards that count, best first. */
export function leaderboards(players: Stats, today: string): {today: Ranked[]; allTime: Ranked[]} {
  const dailies = players.flatMap(({name, cards}) =>
    cards.filter(({code}) => isDate(code)).map((card) => ({...card, name})),
  );
  return {today: standingsOf(dailies.filter(({code}) => code === today)), allTime: standingsOf(dailies)};
}
