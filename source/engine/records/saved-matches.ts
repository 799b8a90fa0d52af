import {type DuelRules, goalsOf, type Setup, winnerOf} from '../duels/duel.js';
import {isFox, strangerOn} from '../duels/opponents.js';
import {CALL, type Course, courseAfter, NO_COURSE, throwsIn} from '../duels/progress.js';
import {livesLeft, type MatchResult} from '../duels/summary.js';
import {outcomeOf} from '../games/moves.js';
import {fold} from '../input/plain-text.js';
import {type Entry, type MatchThrow, runOf} from './entry.js';

// Puts matches together again from their saved throws.

type SavedThrow = Entry & MatchThrow;

export interface SavedMatch {
  readonly id: string;
  /** After a merge, a Stranger's may be from two machines that each played on. */
  readonly throws: SavedThrow[];
  /** Known for as long as the throws come one after another. */
  course: Course | undefined;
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
      stranger.code,
      Math.max(stranger.attempt, saved.strangerAttempts.get(stranger.code) ?? 1),
    );
    return undefined;
  }
  const matches = stranger ? saved.strangers : saved.matches;
  const key = stranger?.code ?? thrown.match;
  const match = matches.get(key) ?? {id: thrown.match, throws: [], course: NO_COURSE};
  if (match.id !== thrown.match) return undefined;

  const isNext = match.course && !match.result && thrown.throw === throwsIn(match.course.tally) + 1;
  const course = isNext ? followed(match.course, thrown) : undefined;
  // The next in an unbroken line need only agree with the one before.
  const others = isNext ? match.throws.slice(-1) : match.throws;
  if ((isNext && !course) || others.some((other) => contradicts(thrown, other))) return 'damaged';
  matches.set(key, match);
  match.throws.push(thrown);
  match.course = course;
  if (match.result || !thrown.final) return undefined;
  match.result = resultIn(thrown, thrown.final);
  return match.result;
}

function resultIn(last: SavedThrow, [wins, losses]: readonly [number, number]): MatchResult {
  const {rules, opponent, friend, to, ladder, lives = (goalsOf(last)?.rival ?? 0) - losses} = last;
  const source = last.stranger?.code ?? last.match;
  return {
    rules,
    opponent,
    friend,
    to,
    ladder,
    source,
    wins,
    losses,
    throws: last.throw,
    lives,
    isWon: lives > 0,
  };
}

/** The course after a throw, unless the throw's call or result is not what the rules make of those before it. */
function followed(before: Course | undefined, thrown: SavedThrow): Course | undefined {
  const {rules, to, opponent, stranger, final} = thrown;
  const call = before?.call ?? (thrown.call === 1 ? 0 : undefined);
  if (!before || (thrown.call ?? 0) !== (call ?? -1) + 1) return undefined;
  // Drawing a Stranger takes time, and only a call's last throw depends on who it is.
  const hasSecondTell =
    opponent === 'fox' || (thrown.call === CALL.throws && !!stranger && isFox(strangerOn(stranger.code)));
  const course = courseAfter(call === before.call ? before : {...before, call}, outcomeOf(rules, thrown), {
    to,
    isFox: hasSecondTell,
  });
  const standing = {setup: thrown, tally: course.tally, livesLost: course.livesLost, verdict: course.verdict};
  if (!final || !winnerOf(standing)) return final || winnerOf(standing) ? undefined : course;
  const {wins, losses, lives} = resultIn(thrown, final);
  return wins === course.tally.win && losses === course.tally.loss && lives === livesLeft(standing)
    ? course
    : undefined;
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
  return lines.find((line) => line.reduce(followed, NO_COURSE));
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
