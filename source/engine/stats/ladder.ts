import {DUEL_RULE_SETS, type DuelRules} from '../duels/duel.js';
import {type ParCache, type RatedMatch, throwsOverPar} from '../duels/par.js';
import {RUNGS, type Rung} from '../duels/roster.js';
import {type MatchSummary, rankingScore} from '../duels/summary.js';
import type {SavedMatches} from '../records/saved-matches.js';

/** How a player stands on one rung. */
export interface RungSummary {
  readonly rung: Rung;
  readonly won: number;
  readonly lost: number;
  readonly best?: RatedMatch;
  /** Par has not been worked out for these wins yet, so one of them may turn out to be the best. */
  readonly unchecked: readonly MatchSummary[];
}

/**
 * The list must not wait for the par of every win, so only this many of each rung's quickest are checked at once.
 * Par takes about ten times as long with five moves.
 */
const CHECKED_AT_ONCE: Readonly<Record<DuelRules, number>> = {rps: 20, rpsls: 4};

/** Each match has its own par, so the best win is the one furthest under it. A win with no par comes last. */
const orderByPar = (summary: RatedMatch): number => throwsOverPar(summary) ?? Number.MAX_SAFE_INTEGER;

export function rungSummaries({ladders}: SavedMatches, rules: DuelRules, pars: ParCache): RungSummary[] {
  return RUNGS.map((rung) => {
    const summaries = ladders[rules].get(rung) ?? [];
    const bestFirst = summaries.toSorted((one, other) => rankingScore(other) - rankingScore(one));
    const wins = bestFirst.filter(({isWon}) => isWon);
    const isChecked = (win: MatchSummary, place: number): boolean =>
      place < CHECKED_AT_ONCE[rules] || pars.isKnown(win);
    const [best] = (wins.length > 0 ? wins.filter(isChecked) : bestFirst.slice(0, 1))
      .map((summary) => pars.rated(summary))
      .sort((one, other) => orderByPar(one) - orderByPar(other));
    const unchecked = wins.filter((win, place) => !isChecked(win, place));
    return {rung, won: wins.length, lost: summaries.length - wins.length, best, unchecked};
  });
}

export function beatenUnder({ladders}: SavedMatches, rules: DuelRules): Rung[] {
  return RUNGS.filter((rung) => ladders[rules].get(rung)?.some(({isWon}) => isWon));
}

/** Counts the rungs beaten under whichever rule set the player has got further with. */
export function rungsBeaten(saved: SavedMatches): number {
  return Math.max(...DUEL_RULE_SETS.map((rules) => beatenUnder(saved, rules).length));
}

/**
 * After a win on `rung`, finds the next unbeaten rung above it, or else the lowest unbeaten one. If there is
 * none, it says whether this win completed the Ladder.
 */
export function afterBeating(
  saved: SavedMatches,
  rules: DuelRules,
  rung: Rung,
): {next?: Rung; isFinale: boolean} {
  const beaten = [rung, ...beatenUnder(saved, rules)];
  const place = RUNGS.indexOf(rung);
  const next = [...RUNGS.slice(place), ...RUNGS].find((each) => !beaten.includes(each));
  return {next, isFinale: !next && saved.ladders[rules].get(rung)?.filter(({isWon}) => isWon).length === 1};
}
