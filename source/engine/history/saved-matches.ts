import {
  addToTally,
  type DuelRules,
  NO_TALLY,
  type Setup,
  type Tally,
  throwsIn,
  winnerOf,
} from '../duels/duel.js';
import {outcomeOf} from '../games/moves.js';
import {fold} from '../input/plain-text.js';
import {type Entry, type MatchThrow, runOf} from './entry.js';

// Puts matches together again from their saved throws.

type SavedThrow = Entry & MatchThrow;

/** A finished match, as one of its players saw it. */
export interface MatchResult extends Setup {
  readonly wins: number;
  readonly losses: number;
  readonly isWon: boolean;
}

export interface SavedMatch {
  readonly id: string;
  /** After a merge, a Stranger's may be from two machines that each played on. */
  readonly throws: SavedThrow[];
  /** Known for as long as the throws come one after another. */
  tally: Tally | undefined;
  result?: MatchResult;
}

export interface Rivalry extends Pick<Setup, 'opponent' | 'friend'> {
  won: number;
  lost: number;
}

export interface SavedMatches {
  readonly matches: Map<string, SavedMatch>;
  /** By code: the first attempt, and the number of the latest. */
  readonly strangers: Map<string, SavedMatch>;
  readonly strangerAttempts: Map<string, number>;
  /** By rung. */
  readonly ladders: Record<DuelRules, Map<string, MatchResult[]>>;
  readonly rivalries: Map<string, Rivalry>;
}

export function noMatches(): SavedMatches {
  return {
    matches: new Map(),
    strangers: new Map(),
    strangerAttempts: new Map(),
    ladders: {rps: new Map(), rpsls: new Map()},
    rivalries: new Map(),
  };
}

/** Gives a result if the throw ends a match that counts. Of two first attempts at a Stranger, the one begun first does. */
export function enterThrow(saved: SavedMatches, thrown: SavedThrow): MatchResult | 'damaged' | undefined {
  const {stranger} = thrown;
  if (stranger && stranger.attempt > 1) {
    saved.strangerAttempts.set(
      stranger.date,
      Math.max(stranger.attempt, saved.strangerAttempts.get(stranger.date) ?? 1),
    );
    return undefined;
  }
  const [matches, key] = stranger ? [saved.strangers, stranger.date] : [saved.matches, thrown.match];
  const match = matches.get(key) ?? {id: thrown.match, throws: [], tally: NO_TALLY};
  if (match.id !== thrown.match) return undefined;

  const tally =
    match.tally && thrown.throw === throwsIn(match.tally) + 1 && !match.result
      ? tallyAfter(match.tally, thrown)
      : undefined;
  if (match.throws.some((other) => contradicts(thrown, other)) || (tally && !agrees(thrown, tally)))
    return 'damaged';
  matches.set(key, match);
  match.throws.push(thrown);
  match.tally = tally;
  if (match.result || !thrown.final) return undefined;
  const {
    rules,
    opponent,
    friend,
    to,
    ladder,
    final: [wins, losses],
  } = thrown;
  match.result = {rules, opponent, friend, to, ladder, wins, losses, isWon: wins === to};
  return match.result;
}

function tallyAfter(tally: Tally, thrown: SavedThrow): Tally {
  return addToTally(tally, outcomeOf(thrown.rules, thrown));
}

/** Whether the throw ends the match just where, and just as, the throws up to it say. */
function agrees(thrown: SavedThrow, tally: Tally): boolean {
  const {final} = thrown;
  if (!winnerOf({setup: thrown, tally})) return !final;
  return final?.[0] === tally.win && final[1] === tally.loss;
}

function contradicts(one: SavedThrow, other: SavedThrow): boolean {
  if (one.opponent !== other.opponent || one.rules !== other.rules || one.to !== other.to) return true;
  const [earlier, later] = one.throw < other.throw ? [one, other] : [other, one];
  const isClash = one.throw === other.throw || earlier.final !== undefined;
  // Only a Stranger resumes, so only it can have been played on from one point in two runs.
  return isClash && (!one.stranger || runOf(earlier) === runOf(later));
}

const MOST_FORKS = 8;

/**
 * The one attempt that stands, from its first throw to its last: the one finished first, or else the one played
 * furthest. Within a run the throws belong together. Nothing, if one of them has been lost.
 */
export function throwsThatStand({throws}: SavedMatch): SavedThrow[] | undefined {
  const last =
    throws.find(({final}) => final) ?? throws.reduce((far, each) => (each.throw > far.throw ? each : far));
  let lines: [SavedThrow, ...SavedThrow[]][] = [[last]];
  for (let number = last.throw - 1; number > 0 && lines.length > 0; number--) {
    const candidates = throws.filter((each) => each.throw === number).reverse();
    lines = lines.slice(0, MOST_FORKS).flatMap((line) => {
      const own = candidates.filter((each) => runOf(each) === runOf(line[0]));
      return (own.length > 0 ? own : candidates).map((each): typeof line => [each, ...line]);
    });
  }
  return lines.find((line) =>
    line.every((each, place) => agrees(each, line.slice(0, place + 1).reduce(tallyAfter, NO_TALLY))),
  );
}

export function rivalryKey({opponent, friend}: Pick<Setup, 'opponent' | 'friend'>): string {
  return friend === undefined ? opponent : `friend ${fold(friend)}`;
}

export function enterResult({ladders, rivalries}: SavedMatches, result: MatchResult): void {
  const {rules, opponent, friend, ladder, isWon} = result;
  const rivalry = rivalries.get(rivalryKey(result)) ?? {opponent, friend, won: 0, lost: 0};
  rivalry[isWon ? 'won' : 'lost'] += 1;
  rivalries.set(rivalryKey(result), rivalry);
  if (ladder && opponent !== 'stranger' && !ladders[rules].get(opponent)?.push(result))
    ladders[rules].set(opponent, [result]);
}

/** A match between friends, as the friend saw it. */
export function turnedRound(result: MatchResult, player: string): MatchResult {
  return {...result, friend: player, wins: result.losses, losses: result.wins, isWon: !result.isWon};
}
