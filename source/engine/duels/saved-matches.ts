import type {Activity, Entry, MatchThrow} from '../entry.js';
import type {Hands} from '../games/moves.js';
import {isSamePlayer} from '../input/names.js';
import {fold} from '../input/plain-text.js';
import {
  DUEL_RULE_SETS,
  type Duel,
  type DuelRules,
  RUNGS,
  type Rung,
  type Setup,
  throwsIn,
  winnerOf,
} from './duel.js';

// How duels go into the history, and what comes out of it again.

export function activityOf(duel: Duel, {player, rival}: Hands): Activity {
  const {id, setup, tally, stranger} = duel;
  const {rules, opponent, to} = setup;
  if (!to && (opponent === 'random' || opponent === 'mind-reader'))
    return {kind: 'duel', rules, opponent, player, rival};
  return {
    kind: 'match',
    match: id,
    throw: throwsIn(tally),
    ...setup,
    stranger: stranger && {date: stranger.date, attempt: stranger.attempt},
    player,
    rival,
    final: winnerOf(duel) && [tally.win, tally.loss],
  };
}

/** What was thrown at a regular is a solved puzzle and not a habit, so the Mind Reader leaves it out. */
export function isMemory(entry: Entry, player: string, rules: DuelRules): entry is Entry & Hands {
  if (entry.kind !== 'duel' && entry.kind !== 'match') return false;
  const isFreePlay = entry.opponent === 'random' || entry.opponent === 'mind-reader';
  return isFreePlay && entry.rules === rules && isSamePlayer(entry.name, player);
}

export function strangerThrows(
  entries: readonly Entry[],
  player: string,
  date: string,
): (Entry & MatchThrow)[] {
  return entries.flatMap((entry) =>
    entry.kind === 'match' && entry.stranger?.date === date && isSamePlayer(entry.name, player)
      ? [entry]
      : [],
  );
}

/** A finished match, as one of its players saw it. */
export interface MatchResult extends Setup {
  readonly name: string;
  readonly wins: number;
  readonly losses: number;
  readonly isWon: boolean;
  /** The Stranger's. */
  readonly date?: string;
}

/** The finished matches that count. One between friends comes twice, once for each. */
export function matchResults(entries: readonly Entry[]): MatchResult[] {
  // Two machines can each hold a first attempt at one Stranger. The one begun first stands, and only once.
  const standing = new Map<string, string>();
  return entries.flatMap((entry): MatchResult[] => {
    if (entry.kind !== 'match') return [];
    const {name, match, rules, opponent, friend, to, ladder, stranger, final} = entry;
    if (stranger) {
      const key = `${stranger.date} ${fold(name)}`;
      if (stranger.attempt > 1 || (standing.get(key) ?? match) !== match) return [];
      standing.set(key, final ? '' : match);
    }
    if (!final) return [];
    const [wins, losses] = final;
    const result = {
      name,
      rules,
      opponent,
      friend,
      to,
      ladder,
      wins,
      losses,
      isWon: wins === to,
      date: stranger?.date,
    };
    return friend
      ? [result, {...result, name: friend, friend: name, wins: losses, losses: wins, isWon: !result.isWon}]
      : [result];
  });
}

export function resultsFor(results: readonly MatchResult[], player: string): MatchResult[] {
  return results.filter(({name}) => isSamePlayer(name, player));
}

export function recordOf(results: readonly MatchResult[]): {won: number; lost: number} {
  const won = results.filter(({isWon}) => isWon).length;
  return {won, lost: results.length - won};
}

export function against(results: readonly MatchResult[], friend: string): MatchResult[] {
  return results.filter((result) => result.friend !== undefined && isSamePlayer(result.friend, friend));
}

/** More wins are better, and then fewer losses. */
export function meritOf({wins, losses}: MatchResult): number {
  return 100 * wins - losses;
}

export function onRung(results: readonly MatchResult[], rules: DuelRules, rung: Rung): MatchResult[] {
  return results.filter((result) => result.ladder && result.rules === rules && result.opponent === rung);
}

export function bestOn(
  results: readonly MatchResult[],
  rules: DuelRules,
  rung: Rung,
): MatchResult | undefined {
  return onRung(results, rules, rung).sort((one, other) => meritOf(other) - meritOf(one))[0];
}

export function unbeaten(results: readonly MatchResult[], rules: DuelRules): Rung[] {
  return RUNGS.filter((rung) => !bestOn(results, rules, rung)?.isWon);
}

export function beatenUnder(results: readonly MatchResult[], rules: DuelRules): number {
  return RUNGS.length - unbeaten(results, rules).length;
}

/** Under whichever rules the player has climbed higher. */
export function rungsBeaten(results: readonly MatchResult[]): number {
  return Math.max(...DUEL_RULE_SETS.map((rules) => beatenUnder(results, rules)));
}

function rungBeatenIn(duel: Duel): Rung | undefined {
  return duel.setup.ladder && winnerOf(duel) === 'player'
    ? RUNGS.find((rung) => rung === duel.setup.opponent)
    : undefined;
}

/** The next unbeaten rung above the one just beaten, or else the lowest. */
export function nextRung(duel: Duel, results: readonly MatchResult[]): Rung | undefined {
  const beaten = rungBeatenIn(duel);
  const left = unbeaten(results, duel.setup.rules);
  return beaten && (left.find((rung) => RUNGS.indexOf(rung) > RUNGS.indexOf(beaten)) ?? left[0]);
}

/** Whether this match beat the last rung that was still unbeaten. */
export function completesLadder(duel: Duel, results: readonly MatchResult[]): boolean {
  const {rules} = duel.setup;
  const beaten = rungBeatenIn(duel);
  return (
    beaten !== undefined &&
    unbeaten(results, rules).length === 0 &&
    recordOf(onRung(results, rules, beaten)).won === 1
  );
}
