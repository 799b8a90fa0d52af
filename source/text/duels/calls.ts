import type {Duel} from '../../engine/duels/duel.js';
import {isSure, SURE_ENOUGH} from '../../engine/duels/house-reader.js';
import {CALL, type CallOutcome} from '../../engine/duels/progress.js';
import type {CallReview, Review} from '../../engine/duels/review.js';
import {traitsOf} from '../../engine/duels/roster.js';
import {livesLeft} from '../../engine/duels/summary.js';
import {counted, listed, nameOf, percent} from '../words.js';

// This file has the words for calls. Those that are shown during a match must fit one row of the smallest window.

/** Says what the player stands to win and to lose by the current call. */
export function stakesOf(duel: Duel): string[] {
  const {setup, tally, call, swap} = duel;
  const left = Math.min(CALL.throws - call.won, (setup.to ?? 0) - tally.win);
  const prize =
    traitsOf(setup.opponent).isKnownToSwap && swap === undefined
      ? 'it must swap tells'
      : 'the match is yours';
  return [
    `Win ${left} ${call.won === 0 && left > 1 ? 'in a row' : 'more'} and ${prize}.`,
    `Lose or tie, and ${livesLeft(duel) > CALL.lives ? `it costs ${CALL.lives} lives` : 'the match is lost'}.`,
  ];
}

/** The small print of a call. Only a Stranger could turn out to be a Fox. */
export function termsOf({stranger, swap}: Duel): string {
  const loophole = stranger && swap === undefined ? ' If it is the Fox, it will wriggle out, once.' : '';
  return `It never slips during a call.${loophole}`;
}

/** Scripts read the start of these lines, so "Call made" and "Call missed" cannot change. */
export const CALL_OUTCOMES: Readonly<Record<CallOutcome, string>> = {
  made: 'Call made: the match is yours!',
  missed: `Call missed: that costs ${CALL.lives} lives.`,
  escaped: 'Call made, but the Fox wriggles out!',
};

/** The chance is rounded down, and is never shown as 100%, because earlier throws can never prove a tell. */
function sureText(chance: number): string {
  return `${Math.min(99, Math.floor(chance * 100 + 1e-7))}% sure`;
}

function lessonOf({chance, callOutcome, better, wasMisled}: CallReview): string {
  if (callOutcome !== 'missed') return isSure(chance) ? '.' : ': bold, and you read it right.';
  if (better) return `. It missed on a throw where ${nameOf(better)} was your best move.`;
  if (wasMisled) return '. A slip misled you: bad luck.';
  return isSure(chance) ? '. The miss was bad luck.' : ': a gamble, and it failed.';
}

export function reviewText({calls, chanceMissed, unlucky}: Review): string[] {
  const lines = calls.map(
    (call) =>
      `Your call ${call.after === 0 ? 'before any throw' : `after throw ${call.after}`} was ${sureText(call.chance)}${lessonOf(call)}`,
  );
  if (chanceMissed)
    lines.push(`You could have called after throw ${chanceMissed.after}, ${sureText(chanceMissed.chance)}.`);
  if (lines.length === 0) lines.push(`The throws never made a call ${percent(SURE_ENOUGH)} sure.`);
  if (unlucky.length > 0) {
    const numbers = `${unlucky.length === 1 ? 'throw' : 'throws'} ${listed(unlucky.map(String), 'and')}`;
    lines.push(`Bad luck on ${numbers}: your move beat its tell, but it slipped.`);
  }
  return lines;
}

export const PAR_IDEA = 'Par is what the house needs against this very tell, with the same slips.';

export const CALL_RULE = `Sure of the tell? Call it. Win the next ${counted(CALL.throws, 'throw')}, in which it never slips, and the match is yours. Lose or tie one, and it costs ${CALL.lives} lives.`;
