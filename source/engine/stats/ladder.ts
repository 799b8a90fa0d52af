import {DUEL_RULE_SETS, type DuelRules} from '../duels/duel.js';
import {type ParCache, type RatedMatch, throwsOverPar} from '../duels/par.js';
import {RUNGS, type Rung} from '../duels/roster.js';
import {rankingScore} from '../duels/summary.js';
import type {SavedMatches} from '../records/saved-matches.js';

/** How a player stands on one rung. */
export interface RungSummary {
  readonly rung: Rung;
  readonly won: number;
  readonly lost: number;
  readonly best?: RatedMatch;
}

/** Each match has a par of its own, so that decides first. A summary without one comes after all that have. */
const orderByPar = (summary: RatedMatch): number => throwsOverPar(summary) ?? Number.MAX_SAFE_INTEGER;

export function rungSummaries({ladders}: SavedMatches, rules: DuelRules, pars: ParCache): RungSummary[] {
  return RUNGS.map((rung) => {
    const summaries = ladders[rules].get(rung) ?? [];
    const won = summaries.filter(({isWon}) => isWon).length;
    const [best] = summaries
      .map((summary) => pars.rated(summary))
      .sort((one, other) => orderByPar(one) - orderByPar(other) || rankingScore(other) - rankingScore(one));
    return {rung, won, lost: summaries.length - won, best};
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
