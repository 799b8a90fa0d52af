import {goalsOf, winnerOf} from '../../engine/duels/duel.js';
import {hasSecondTell, strangerOn} from '../../engine/duels/opponents.js';
import {
  CALL,
  DECLARED_CALL,
  isCalling,
  NO_PROGRESS,
  nextThrowOfCall,
  type Progress,
  progressAfter,
  throwsIn,
} from '../../engine/duels/progress.js';
import {isKnownToSwap} from '../../engine/duels/roster.js';
import {livesLeft} from '../../engine/duels/summary.js';
import {outcomeOf} from '../../engine/games/moves.js';
import {mostBy} from '../../engine/lists.js';
import {sessionOf} from '../ids.js';
import type {OldThrow} from './old-format.js';

// Versions 2 and 3 saved only a match's throws. This puts them together again, and checks them against each other.

export interface OldMatch {
  /** After a merge, a Stranger's throws may come from two machines that each continued the same attempt. */
  readonly throws: OldThrow[];
  /** Known only while the throws arrive in order, with none missing. */
  progress: Progress | undefined;
  /** The first throw that ended the match. */
  last?: OldThrow;
}

/** Adds a throw to its match, unless it contradicts the others. Says whether it was added. */
export function addThrow(match: OldMatch, thrown: OldThrow): boolean {
  const isNext = match.progress && !match.last && thrown.throw === throwsIn(match.progress.tally) + 1;
  const progress = isNext ? progressAfterThrow(match.progress, thrown) : undefined;
  // A throw that arrives in order needs checking only against the one before it.
  const others = isNext ? match.throws.slice(-1) : match.throws;
  if ((isNext && !progress) || others.some((other) => contradicts(thrown, other))) return false;
  match.throws.push(thrown);
  match.progress = progress;
  if (thrown.final) match.last ??= thrown;
  return true;
}

export function finalScoreIn(last: OldThrow): {wins: number; losses: number; lives: number} {
  const [wins = 0, losses = 0] = last.final ?? [];
  return {wins, losses, lives: last.lives ?? (goalsOf(last)?.opponent ?? 0) - losses};
}

/** Gives the progress after a throw, or nothing if the throw's call or final score breaks the rules. */
function progressAfterThrow(before: Progress | undefined, thrown: OldThrow): Progress | undefined {
  const {rules, to, opponent, stranger, final} = thrown;
  if (!before) return undefined;
  const call = thrown.call === 1 && !isCalling(before.call) ? DECLARED_CALL : before.call;
  if (thrown.call !== nextThrowOfCall(call)) return undefined;
  // Working out a Stranger from its code is slow. So we ask whether it is a Fox only on a call's last throw, which
  // is the one place where that matters.
  const isFox = stranger
    ? thrown.call === CALL.throws && hasSecondTell(strangerOn(stranger.code))
    : isKnownToSwap(opponent);
  const called = call === before.call ? before : {...before, call};
  const progress = progressAfter(called, outcomeOf(rules, thrown.hands), {to, isFox});
  const match = {setup: thrown, tally: progress.tally, livesLost: progress.livesLost, call: progress.call};
  if (!final || !winnerOf(match)) return final || winnerOf(match) ? undefined : progress;
  const {wins, losses, lives} = finalScoreIn(thrown);
  return wins === progress.tally.win && losses === progress.tally.loss && lives === livesLeft(match)
    ? progress
    : undefined;
}

function contradicts(one: OldThrow, other: OldThrow): boolean {
  if (one.opponent !== other.opponent || one.rules !== other.rules || one.to !== other.to) return true;
  const earlier = one.throw < other.throw ? one : other;
  const isClash = one.throw === other.throw || earlier.final !== undefined;
  // Two sessions may each resume the same Stranger, so both may rightly save a throw with the same number. In any
  // other case a repeated number is damage.
  return isClash && (!one.stranger || sessionOf(one) === sessionOf(other));
}

const MOST_FORKS = 8;

/**
 * Picks one unbroken line of throws from a match that two machines may each have continued. It is the line that
 * finished first, or else the longest. Throws from one session stay together. Gives nothing if a throw is missing.
 */
export function throwsThatStand({throws, progress, last}: OldMatch): OldThrow[] | undefined {
  if (progress) return throws;
  const end = last ?? mostBy(throws, (each) => each.throw);
  let lines: [OldThrow, ...OldThrow[]][] = [[end]];
  for (let number = end.throw - 1; number > 0 && lines.length > 0; number--) {
    const candidates = throws.filter((each) => each.throw === number).reverse();
    lines = lines.slice(0, MOST_FORKS).flatMap((line) => {
      const own = candidates.filter((each) => sessionOf(each) === sessionOf(line[0]));
      return (own.length > 0 ? own : candidates).map((each): typeof line => [each, ...line]);
    });
  }
  return lines.find((line) => line.reduce(progressAfterThrow, NO_PROGRESS));
}
