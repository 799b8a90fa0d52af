import {DUEL_RULE_SETS, type DuelRules, type Setup} from '../duels/duel.js';
import {type RatedMatch, throwsOverPar} from '../duels/par.js';
import {RUNGS, type Rung} from '../duels/roster.js';
import {rankingScore} from '../duels/summary.js';
import type {SavedMatches} from '../records/saved-matches.js';

/** How a player stands on one rung. */
export interface RungSummary {
  readonly rung: Rung;
  readonly won: number;
  readonly lost: number;
  readonly left: number;
  readonly best?: RatedMatch;
}

/** Each match has its own par, so the best win is the one furthest under it. A match with no par comes after those. */
function betterMatch(one: RatedMatch | undefined, other: RatedMatch): RatedMatch {
  if (!one) return other;
  const overPar = (match: RatedMatch): number => throwsOverPar(match) ?? Number.MAX_SAFE_INTEGER;
  const lead = overPar(one) - overPar(other) || rankingScore(other) - rankingScore(one);
  return lead > 0 ? other : one;
}

export function bestOnRung(
  {ladders}: SavedMatches,
  {rules, opponent}: Pick<Setup, 'rules' | 'opponent'>,
): RatedMatch | undefined {
  return ladders[rules].get(opponent)?.reduce(betterMatch, undefined);
}

export function rungSummaries(saved: SavedMatches, rules: DuelRules): RungSummary[] {
  const leftHere = [...saved.leftMatches.values()].filter((setup) => setup.ladder && setup.rules === rules);
  return RUNGS.map((rung) => {
    const results = saved.ladders[rules].get(rung) ?? [];
    const won = results.filter(({isWon}) => isWon).length;
    const left = leftHere.filter(({opponent}) => opponent === rung).length;
    return {rung, won, lost: results.length - won, left, best: bestOnRung(saved, {rules, opponent: rung})};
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
