import {cardPoints, isFinished, type Standing} from './card.js';
import type {Account, Ledger} from './ledger.js';

export interface CardResult extends Standing {
  readonly code: string;
}

export interface Ranked extends CardResult {
  /** Equal scores share a rank. */
  readonly rank: number;
}

export function finishedCards({name, cards}: Account): CardResult[] {
  return [...cards]
    .filter(([, slots]) => isFinished(slots))
    .map(([code, slots]) => ({name, code, points: cardPoints(slots)}));
}

function ranked(results: readonly CardResult[]): Ranked[] {
  const sorted = results.toSorted(
    (one, other) => other.points - one.points || one.code.localeCompare(other.code),
  );
  let rank = 0;
  return sorted.map((result, index) => {
    if (result.points !== sorted[index - 1]?.points) rank = index + 1;
    return {...result, rank};
  });
}

/** First attempts at Daily Cards, best first. */
export function leaderboards(ledger: Ledger, today: string): {today: Ranked[]; allTime: Ranked[]} {
  const dailies = ledger.flatMap((account) =>
    finishedCards(account).filter(({code}) => account.dailies.has(code)),
  );
  return {today: ranked(dailies.filter(({code}) => code === today)), allTime: ranked(dailies)};
}
