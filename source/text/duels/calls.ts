import type {Duel} from '../../engine/duels/duel.js';
import {announcedSwap} from '../../engine/duels/duel.js';
import {isSure, SURE_ENOUGH} from '../../engine/duels/house-reader.js';
import {type RatedMatch, throwsOverPar} from '../../engine/duels/par.js';
import {CALL, type CallOutcome, FOX_SWAPS_AT} from '../../engine/duels/progress.js';
import type {CallReview, Review} from '../../engine/duels/review.js';
import {isKnownToSwap} from '../../engine/duels/roster.js';
import {livesLeft} from '../../engine/duels/summary.js';
import {counted, listed, nameOf, percent} from '../words.js';

// Words that are shown during a match must fit one row of the smallest window.

/** Any Stranger may be a Fox, so all of them get the same words until one has shown itself to be. */
function mayBeFox(duel: Duel): boolean {
  return duel.stranger !== undefined && announcedSwap(duel) === undefined;
}

function prizeOf(duel: Duel): string {
  const hasTellToSpare = isKnownToSwap(duel.setup.opponent) && duel.swap === undefined;
  return hasTellToSpare ? 'and it must swap tells' : 'and the match is yours';
}

/** Says what the player stands to win and to lose by the current call. */
export function stakesOf(duel: Duel): string[] {
  const {setup, tally, call} = duel;
  const left = Math.min(CALL.throws - call.won, (setup.to ?? 0) - tally.win);
  return [
    `Win ${left} ${call.won === 0 && left > 1 ? 'in a row' : 'more'} ${prizeOf(duel)}.`,
    `Lose or tie, and ${livesLeft(duel) > CALL.lives ? `it costs ${CALL.lives} lives` : 'the match is lost'}.`,
  ];
}

/** Says what a Fox would do about this call, if that matters. */
export function foxInCall(duel: Duel): string | undefined {
  if (mayBeFox(duel)) return 'A Fox would escape to a new tell.';
  const isSwapDue = duel.tally.win + CALL.throws - duel.call.won > FOX_SWAPS_AT;
  return isKnownToSwap(duel.setup.opponent) && duel.swap === undefined && isSwapDue
    ? 'Its tell holds until the call ends.'
    : undefined;
}

export const NO_SLIPS = 'It never slips during a call.';

/** Scripts read the start of these lines, so "Call made" and "Call missed" cannot change. */
export const CALL_OUTCOMES: Readonly<Record<CallOutcome, string>> = {
  made: 'Call made: the match is yours!',
  missed: `Call missed: that costs ${CALL.lives} lives.`,
  escaped: 'Call made, but the Fox escapes!',
};

/** The chance is rounded down, and is never shown as 100%, because earlier throws can never prove a tell. */
function sureText(chance: number): string {
  return `${Math.min(99, Math.floor(chance * 100 + 1e-7))}% sure`;
}

function lessonOf({chance, callOutcome, better, wasMisled}: CallReview): string {
  if (callOutcome !== 'missed') return isSure(chance) ? '.' : ': bold, and you read it right.';
  if (better) return `, but you missed: ${nameOf(better)} was best.`;
  if (wasMisled) return '. A slip misled you: bad luck.';
  return isSure(chance) ? '. The miss was bad luck.' : ': a gamble, and it failed.';
}

function throwsText(numbers: readonly number[]): string {
  return `${numbers.length === 1 ? 'throw' : 'throws'} ${listed(numbers.map(String), 'and')}`;
}

function afterText(throwsMade: number): string {
  return throwsMade === 0 ? 'before any throw' : `after throw ${throwsMade}`;
}

/**
 * Describes the worst harm that the opponent's slips did to the player: a lost match, falling behind the house, or some throws
 * that were not won.
 */
export function badLuckText({calls, unlucky, fatalSlip}: Review, match: RatedMatch): string | undefined {
  if (fatalSlip) return `Bad luck: a slip on throw ${fatalSlip} took your last life.`;
  const over = throwsOverPar(match) ?? 0;
  const misled = calls.find(({wasMisled, after}) => wasMisled && after + CALL.throws <= match.throws - over);
  if (over > 0 && misled) return 'A slip misled your call, or you would have kept up with the house.';
  if (unlucky.length === 0) return undefined;
  return over > 0 && over <= unlucky.length
    ? `Bad luck: it slipped on ${throwsText(unlucky)}, or you would have kept up with the house.`
    : `Bad luck on ${throwsText(unlucky)}: you read it right, but it played at random.`;
}

export function reviewText({calls, chanceMissed}: Review): string[] {
  const lines = calls.map(
    (call) =>
      `You called ${afterText(call.after)}, when the clues made it ${sureText(call.chance)}${lessonOf(call)}`,
  );
  if (chanceMissed)
    lines.push(`A call ${afterText(chanceMissed.after)} would have been ${sureText(chanceMissed.chance)}.`);
  if (lines.length === 0) lines.push('You never had enough clues for a safe call.');
  return lines;
}

/** Says when the house called, which is mostly what decides its number of throws. */
export function houseCallsText({calls}: Review): string {
  const [first, ...later] = calls;
  if (!first) return `The house was never ${percent(SURE_ENOUGH)} sure, so it played on to ten wins.`;
  const start = `The house called ${afterText(first.after)}, ${sureText(first.chance)}`;
  const again = later.map(({after}) => String(after));
  return again.length > 0 ? `${start}, and again after ${listed(again, 'and')}.` : `${start}.`;
}

export const CALL_RULE = `Sure of the tell? Call it. Win the next ${counted(CALL.throws, 'throw')}, in which it never slips, and you win the match, unless a Fox escapes to its second tell. Lose or tie one, and it costs ${CALL.lives} lives.`;
