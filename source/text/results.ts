import {type Duel, winnerOf} from '../engine/duels/duel.js';
import type {HousePlay} from '../engine/duels/house-reader.js';
import {habitOf} from '../engine/duels/mind.js';
import {throwsOverPar} from '../engine/duels/par.js';
import type {Plan} from '../engine/duels/plan.js';
import {RUNGS} from '../engine/duels/roster.js';
import {outcomeOf, SEATS} from '../engine/games/moves.js';
import {validityOf} from '../engine/records/attempt.js';
import type {DuelResult, Result} from '../engine/results.js';
import {cardInPlay, type ScreenOf, type State} from '../engine/state.js';
import type {CardPlacing, StrangerPlacing} from '../engine/stats/placings.js';
import {boardWords} from './board/board.js';
import {cardCaveat, cardScore, cardShare} from './board/card.js';
import {
  OUTCOME_MARKS,
  opponentText,
  seatNames,
  shortNames,
  strangerValidity,
  trailWords,
} from './duels/duel.js';
import {currentHabit, sealWords, watchedText} from './duels/mind-reader.js';
import {type Placing, shareTitle} from './stats/placings.js';
import {briefSummary, summaryText} from './stats/progress.js';
import {capitalised, nameOf} from './words.js';

// This file has what both front ends say when a card or a match is over.

export function headline(result: DuelResult, player: string): string {
  const {duel, isFinale} = result;
  const {setup, opponent} = duel;
  const winner = winnerOf(duel);
  if (!winner) return "The Mind Reader's dossier on you";
  if (isFinale) return `All ${RUNGS.length} beaten. The Ladder is yours!`;
  if (setup.friend) return `${shortNames(seatNames(setup, player), 20)[winner]} wins the match!`;
  if (opponent.plan) return tellHeadline(result, opponent.plan);
  if (winner === 'opponent') return `${capitalised(opponentText(setup))} wins this one.`;
  return `You beat ${opponentText(setup)}!${isTopOfLadder(duel) ? ' That is the top of the Ladder.' : ''}`;
}

export function isTopOfLadder(duel: Duel): boolean {
  return duel.setup.ladder === true && duel.setup.opponent === RUNGS.at(-1) && winnerOf(duel) === 'player';
}

/** The headline leaves out a Stranger's kind, because that is named on a line of its own. */
function tellHeadline({duel, summary, house}: DuelResult, {playsLike}: Plan): string {
  const kind = duel.stranger ? `It was a ${nameOf(playsLike)}.\n` : '';
  if (!summary.isWon) return `${kind}Out of lives, with ${summary.wins} of the ${summary.to} wins.`;
  const read = `You read ${duel.stranger ? 'it' : opponentText(duel.setup)} in ${summary.throws} throws`;
  if (house?.outOfLivesAt) return `${kind}You won in ${summary.throws}, where the house lost!`;
  const over = throwsOverPar(summary) ?? 0;
  return `${kind}${read}: ${over === 0 ? 'level with' : briefSummary(summary)} par${over < 0 ? '!' : '.'}`;
}

/** Says where par comes from, and who the house is. */
export function parText({duel, outOfLivesAt}: HousePlay): string {
  const [par, house] = [duel.throws.length, 'the house, a careful computer player,'];
  return outOfLivesAt
    ? `Par is ${par}, but ${house} ran out of lives on throw ${outOfLivesAt} and had to play on.`
    : `Par is ${par}: what ${house} took against this same opponent.`;
}

/** Scripts read this line, and can pipe its words back in to replay the house's match. */
export function houseLine({duel}: HousePlay): string {
  return `House: ${duel.throws.map(({call, player}) => (call === 1 ? `call ${player}` : player)).join(' ')}`;
}

/** Scripts read this line, so its wording cannot change. */
export function parLine({summary}: DuelResult): string {
  return `Par: ${summary.par} throws`;
}

export const AFTER_THE_LADDER =
  'Still to win: a star on each rung for par or better, the Ladder with five moves, and a new Stranger every day.';

/**
 * Says how all the matches against this opponent have gone. `nameWidth` cuts the names, for a screen that has no
 * room for whole ones.
 */
export function headToHeadText(
  {duel: {setup}, headToHead: {won, lost}}: DuelResult,
  player: string,
  nameWidth = Number.POSITIVE_INFINITY,
): string[] {
  if (!setup.friend) return [];
  const names = shortNames(seatNames(setup, player), nameWidth);
  return [`Matches so far: ${names.player} ${won}, ${names.opponent} ${lost}.`];
}

/** In a shorter match between friends, the Mind Reader's hits say nothing, unless it has found a habit. */
const THROWS_TO_REPORT_ON = 20;

export function watchersReport(
  {setup, opponent: {watchers}}: Duel,
  player: string,
  nameWidth = Number.POSITIVE_INFINITY,
): string[] {
  if (!watchers) return [];
  const hasHabit = SEATS.some((seat) => habitOf(watchers[seat]));
  if (!hasHabit && watchers.player.rounds < THROWS_TO_REPORT_ON) return [];
  const names = shortNames(seatNames(setup, player), nameWidth);
  return [
    'The Mind Reader watched. It would have predicted:',
    ...SEATS.map((seat) => watchedText(watchers[seat], names[seat])),
    ...SEATS.flatMap((seat) => currentHabit(watchers[seat], names[seat])),
  ];
}

export function cardRows(placings: readonly CardPlacing[]): Placing[] {
  return placings.map((row) => ({...row, score: cardScore(row.summary), isBarless: true}));
}

export function strangerRows(placings: readonly StrangerPlacing[]): Placing[] {
  return placings.map((row) => ({...row, score: summaryText(row.summary), isBarless: true}));
}

/** Ranks everyone's attempts that count at this card or Stranger. */
export function placingsOf(result: Result): Placing[] {
  return result.kind === 'card-result' ? cardRows(result.placings) : strangerRows(result.placings);
}

/** Says why an attempt did not count. It is empty if the attempt did count. */
export function caveatOf(result: Result): string[] {
  if (result.kind === 'card-result') return cardCaveat(result.card);
  const {stranger} = result.duel;
  return stranger && validityOf(stranger) !== 'counts' ? [strangerValidity(stranger)] : [];
}

/**
 * A Stranger's share text has a mark for each throw's outcome, with each call in brackets. It never gives a move
 * away.
 */
export function shareText(result: Result): string[] {
  if (result.kind === 'card-result') return cardShare(result);
  const {stranger, throws, setup} = result.duel;
  if (!stranger) return [];
  const {summary} = result;
  const score = summary.isWon ? 'won' : `lost with ${summary.wins} of ${setup.to} wins`;
  // The marks are spaced and labelled, because Markdown would turn a bare row of them into a heading, a list or a
  // dash.
  const marks = throws.map(
    (each) =>
      `${each.call === 1 ? '(' : ''}${OUTCOME_MARKS[outcomeOf(setup.rules, each)]}${each.callOutcome ? ')' : ''}`,
  );
  return [
    `Game Room Stranger ${shareTitle(stranger.code, validityOf(stranger))}: ${score} in ${summary.throws} throws, par ${summary.par}`,
    `Throws: ${marks.join(' ')}`,
  ];
}

/** Gives the board in words, or the trail or the seals of the duel that the page was opened from. */
export function pageWords({page, from}: ScreenOf<'page'>, state: State): string[] {
  if (!('duel' in from)) return boardWords(cardInPlay(state));
  return page === 'seal' ? sealWords(from.duel) : trailWords(from.duel, state.name);
}
