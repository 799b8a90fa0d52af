import {DUEL_RULE_SETS, type DuelRules, RUNGS, type Rung} from '../duels/duel.js';
import {type MatchResult, meritOf, throwsOverPar} from '../duels/summary.js';
import type {SavedMatches} from '../records/saved-matches.js';

/** How a player stands on one rung. */
export interface Foothold {
  readonly rung: Rung;
  readonly won: number;
  readonly lost: number;
  readonly best?: MatchResult;
}

/** Each match has a par of its own, so that decides first. A result without one comes after all that have. */
const overPar = (result: MatchResult): number => throwsOverPar(result) ?? Number.MAX_SAFE_INTEGER;

export function footholds({ladders}: SavedMatches, rules: DuelRules): Foothold[] {
  return RUNGS.map((rung) => {
    const results = ladders[rules].get(rung) ?? [];
    const won = results.filter(({isWon}) => isWon).length;
    const [best] = results.toSorted(
      (one, other) => overPar(one) - overPar(other) || meritOf(other) - meritOf(one),
    );
    return {rung, won, lost: results.length - won, best};
  });
}

export function beatenUnder({ladders}: SavedMatches, rules: DuelRules): Rung[] {
  return RUNGS.filter((rung) => ladders[rules].get(rung)?.some(({isWon}) => isWon));
}

/** Under whichever rules the player has climbed higher. */
export function rungsBeaten(saved: SavedMatches): number {
  return Math.max(...DUEL_RULE_SETS.map((rules) => beatenUnder(saved, rules).length));
}

/** After a win on `rung`: the next unbeaten one above it, or else the lowest, or else whether that was the last. */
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
