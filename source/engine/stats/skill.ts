import {sum} from '../lists.js';
import type {SavedCards} from '../records/saved-cards.js';

const RECENT_CARDS = 8;
const FEWEST_TO_COMPARE = 2;
/** One card's skill varies so much that a smaller change than this, in percentage points, means nothing. */
const LEAST_CHANGE = 3;

/** The oldest comes first. */
export function recentSkills({finishedCards}: SavedCards): number[] {
  return finishedCards.flatMap(({skill}) => skill ?? []).slice(-RECENT_CARDS);
}

export interface SkillTrend {
  readonly direction: 'rising' | 'falling' | 'steady';
  /** The last so many cards are compared with as many before them. */
  readonly cards: number;
  readonly earlier: number;
  readonly later: number;
}

export function skillTrend(skills: readonly number[]): SkillTrend | undefined {
  const cards = Math.floor(skills.length / 2);
  if (cards < FEWEST_TO_COMPARE) return undefined;
  const earlier = Math.round(sum(skills.slice(-2 * cards, -cards)) / cards);
  const later = Math.round(sum(skills.slice(-cards)) / cards);
  const direction = later > earlier ? 'rising' : 'falling';
  return {direction: Math.abs(later - earlier) < LEAST_CHANGE ? 'steady' : direction, cards, earlier, later};
}
