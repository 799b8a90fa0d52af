import {addDays, isDate} from '../dates.js';
import {type DuelRules, goalsOf, type Setup, winnerOf} from '../duels/duel.js';
import {isFox, strangerOn} from '../duels/opponents.js';
import {
  CALL,
  DECLARED_CALL,
  isCalling,
  NO_PROGRESS,
  nextThrowOfCall,
  type Progress,
  progressAfter,
  throwsIn,
} from '../duels/progress.js';
import {isRung, traitsOf} from '../duels/roster.js';
import {livesLeft, type MatchSummary} from '../duels/summary.js';
import {outcomeOf} from '../games/moves.js';
import {fold} from '../input/plain-text.js';
import type {Attempt} from './attempt.js';
import {type Entry, type MatchThrow, sessionOf} from './entry.js';

// Puts matches together again from their saved throws.

type SavedThrow = Entry & MatchThrow;

export interface SavedMatch {
  readonly id: string;
  /** After a merge, a Stranger's throws may come from two machines that each continued the same attempt. */
  readonly throws: SavedThrow[];
  /** This is known only while the saved throws arrive in order, with none missing. */
  progress: Progress | undefined;
  summary?: MatchSummary;
}

export interface HeadToHead extends Pick<Setup, 'opponent' | 'friend'> {
  won: number;
  lost: number;
}

export interface SavedMatches {
  readonly matches: Map<string, SavedMatch>;
  /** These are first attempts, by code. */
  readonly strangers: Map<string, SavedMatch>;
  /** The finished matches under each rule set are listed by rung. */
  readonly ladders: Record<DuelRules, Map<string, MatchSummary[]>>;
  readonly headToHeads: Map<string, HeadToHead>;
}

export function noMatches(): SavedMatches {
  return {
    matches: new Map(),
    strangers: new Map(),
    ladders: {rps: new Map(), rpsls: new Map()},
    headToHeads: new Map(),
  };
}

/**
 * Adds a throw to its match, and gives a summary if it ends a match that counts. Of two first attempts at one
 * Stranger, the one begun first counts.
 */
export function enterThrow(saved: SavedMatches, thrown: SavedThrow): MatchSummary | 'damaged' | undefined {
  const {stranger} = thrown;
  if (stranger && stranger.attempt > 1) return undefined;
  const matches = stranger ? saved.strangers : saved.matches;
  const key = stranger?.code ?? thrown.match;
  const match = matches.get(key) ?? {id: thrown.match, throws: [], progress: NO_PROGRESS};
  if (match.id !== thrown.match) return undefined;

  const isNext = match.progress && !match.summary && thrown.throw === throwsIn(match.progress.tally) + 1;
  const progress = isNext ? progressAfterSavedThrow(match.progress, thrown) : undefined;
  // A throw that arrives in order needs checking only against the one before it.
  const others = isNext ? match.throws.slice(-1) : match.throws;
  if ((isNext && !progress) || others.some((other) => contradicts(thrown, other))) return 'damaged';
  matches.set(key, match);
  match.throws.push(thrown);
  match.progress = progress;
  if (match.summary || !thrown.final) return undefined;
  match.summary = summaryIn(thrown, thrown.final);
  return match.summary;
}

function summaryIn(last: SavedThrow, [wins, losses]: readonly [number, number]): MatchSummary {
  const {rules, opponent, friend, to, ladder, lives = (goalsOf(last)?.opponent ?? 0) - losses} = last;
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

/** Gives the progress after a saved throw, or nothing if the throw's call or final score breaks the rules. */
function progressAfterSavedThrow(before: Progress | undefined, thrown: SavedThrow): Progress | undefined {
  const {rules, to, opponent, stranger, final} = thrown;
  if (!before) return undefined;
  const call = thrown.call === 1 && !isCalling(before.call) ? DECLARED_CALL : before.call;
  if (thrown.call !== nextThrowOfCall(call)) return undefined;
  // Working out a Stranger from its code is slow. So we ask whether it is a Fox only on a call's last throw, which
  // is the one place where that matters.
  const hasSecondTell = stranger
    ? thrown.call === CALL.throws && isFox(strangerOn(stranger.code))
    : traitsOf(opponent).isKnownToSwap === true;
  const progress = progressAfter(
    call === before.call ? before : {...before, call},
    outcomeOf(rules, thrown.hands),
    {
      to,
      isFox: hasSecondTell,
    },
  );
  const match = {setup: thrown, tally: progress.tally, livesLost: progress.livesLost, call: progress.call};
  if (!final || !winnerOf(match)) return final || winnerOf(match) ? undefined : progress;
  const {wins, losses, lives} = summaryIn(thrown, final);
  return wins === progress.tally.win && losses === progress.tally.loss && lives === livesLeft(match)
    ? progress
    : undefined;
}

function contradicts(one: SavedThrow, other: SavedThrow): boolean {
  if (one.opponent !== other.opponent || one.rules !== other.rules || one.to !== other.to) return true;
  const [earlier, later] = one.throw < other.throw ? [one, other] : [other, one];
  const isClash = one.throw === other.throw || earlier.final !== undefined;
  // Two sessions may each resume the same Stranger, so both may rightly save a throw with the same number. In any
  // other case a repeated number is damage.
  return isClash && (!one.stranger || sessionOf(earlier) === sessionOf(later));
}

const MOST_FORKS = 8;

/**
 * Picks one unbroken line of throws from a match that two machines may each have continued. It is the line that
 * finished first, or else the longest. Throws from one session stay together. Gives nothing if a throw is
 * missing.
 */
export function throwsThatStand({throws}: SavedMatch): SavedThrow[] | undefined {
  const last =
    throws.find(({final}) => final) ?? throws.reduce((far, each) => (each.throw > far.throw ? each : far));
  let lines: [SavedThrow, ...SavedThrow[]][] = [[last]];
  for (let number = last.throw - 1; number > 0 && lines.length > 0; number--) {
    const candidates = throws.filter((each) => each.throw === number).reverse();
    lines = lines.slice(0, MOST_FORKS).flatMap((line) => {
      const own = candidates.filter((each) => sessionOf(each) === sessionOf(line[0]));
      return (own.length > 0 ? own : candidates).map((each): typeof line => [each, ...line]);
    });
  }
  return lines.find((line) => line.reduce(progressAfterSavedThrow, NO_PROGRESS));
}

/** A record has no time zone, so early is told from late by 11:00 UTC, which is that date in nearly every zone. */
export function attemptOf({throws}: SavedMatch): Attempt {
  const [first] = throws;
  const {code = '', daily} = first?.stranger ?? {};
  const isEarly = (first?.at ?? 0) < Date.parse(`${code}T11:00Z`);
  const begunOn = daily || !isDate(code) ? code : addDays(code, isEarly ? -1 : 1);
  return {code, isPractice: false, begunOn, isSaved: !throws.some(({isUnsaved}) => isUnsaved)};
}

export function headToHeadKey({opponent, friend}: Pick<Setup, 'opponent' | 'friend'>): string {
  return friend === undefined ? opponent : `friend ${fold(friend)}`;
}

export function enterSummary({ladders, headToHeads}: SavedMatches, summary: MatchSummary): void {
  const {rules, opponent, friend, ladder, isWon} = summary;
  const headToHead = headToHeads.get(headToHeadKey(summary)) ?? {opponent, friend, won: 0, lost: 0};
  headToHead[isWon ? 'won' : 'lost'] += 1;
  headToHeads.set(headToHeadKey(summary), headToHead);
  if (!ladder || !isRung(opponent)) return;
  const onRung = ladders[rules].get(opponent) ?? [];
  onRung.push(summary);
  ladders[rules].set(opponent, onRung);
}

/** A match between friends is saved once, from the player's side. This gives the friend's side of it. */
export function asTheFriendSawIt(summary: MatchSummary, player: string): MatchSummary {
  return {...summary, friend: player, wins: summary.losses, losses: summary.wins, isWon: !summary.isWon};
}
