import {cardPoints, isFinished} from './card.js';
import type {Account, Ledger} from './ledger.js';
import {type CardResult, isDate, standingsOf} from './saved-cards.js';
import type {Rank} from './standings.js';

export type Ranked = CardResult & Rank;

export function finishedCards({name, cards}: Account): CardResult[] {
  return cards
    .filter(({slots}) => isFinished(slots))
    .map(({code, slots}) => ({name, code, points: cardPoints(slots)}));
}

/** The Daily Cards that count, best first. */
export function leaderboards(ledger: Ledger, today: string): {today: Ranked[]; allTime: Ranked[]} {
  const dailies = ledger.flatMap(({name, cards}) =>
    cards.filter(({code}) => isDate(code)).map((card) => ({...card, name})),
  );
  return {today: standingsOf(dailies.filter(({code}) => code === today)), allTime: standingsOf(dailies)};
}
