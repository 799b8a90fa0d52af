import {type Duel, winnerOf} from '../engine/duels/duel.js';
import type {HousePlay} from '../engine/duels/house-reader.js';
import {throwsOverPar} from '../engine/duels/par.js';
import type {Plan} from '../engine/duels/plan.js';
import {RUNGS} from '../engine/duels/roster.js';
import {outcomeOf, SEATS} from '../engine/games/moves.js';
import {isRanked, validityOf} from '../engine/records/attempt.js';
import type {DuelResult, Result} from '../engine/results.js';
import type {ScreenOf} from '../engine/state.js';
import type {CardPlacing, StrangerPlacing} from '../engine/stats/placings.js';
import {boardWords} from './board/aim.js';
import {rankedScore} from './board/card.js';
import {cardShare} from './board/result.js';
import {OUTCOME_MARKS, opponentText, seatNames, shortNames, trailWords} from './duels/duel.js';
import {currentHabit, sealWords, watchedText} from './duels/mind-reader.js';
import {againstPar} from './par.js';
import {type Placing, rankText, shareTitle, VALIDITY} from './stats/placings.js';
import {briefSummary} from './stats/progress.js';
import {capitalised, counted, nameOf, stars} from './words.js';

// What both front ends say when a card or a match is over.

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
  if (!summary.isWon) return `${kind}You ran out of lives with ${counted(summary.wins, 'win')}.`;
  const read = `You read ${duel.stranger ? 'it' : opponentText(duel.setup)} in ${summary.throws} throws`;
  if (house?.outOfLivesAt) return `${kind}You won in ${summary.throws} throws, where even the house lost!`;
  const lead = -(throwsOverPar(summary) ?? 0);
  return `${kind}${read}.\n${lead < 0 ? `That is ${againstPar(lead)}.` : `You ${againstPar(lead)}!`}`;
}

export function parRemark(par: number, isWon: boolean): string {
  return isWon ? `Par is ${par}: fewer is better.` : `Par is a win in ${par} throws.`;
}

/** Says where par comes from, and who the house is. */
export function parText({duel, outOfLivesAt}: HousePlay): string {
  const [par, house] = [duel.throws.length, 'the house, a careful computer player,'];
  return outOfLivesAt
    ? `Par is ${par} throws, but ${house} ran out of lives on throw ${outOfLivesAt} and had to play on.`
    : `Par is ${par} throws, because ${house} took that many to beat this same opponent.`;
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
  'Now make par on every rung, or climb again with Lizard and Spock. And there is a new Stranger every day.';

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

/** Every match between friends ends with this, because the Mind Reader has said that it is guessing. */
export function watchersReport(
  {setup, opponent: {watchers}}: Duel,
  player: string,
  nameWidth = Number.POSITIVE_INFINITY,
): string[] {
  if (!watchers) return [];
  const names = shortNames(seatNames(setup, player), nameWidth);
  return [
    watchedText(watchers, names),
    ...SEATS.flatMap((seat) => currentHabit(watchers[seat], names[seat])),
  ];
}

export function cardRows(placings: readonly CardPlacing[]): Placing[] {
  return placings.map((row) => ({
    ...row,
    score: rankedScore(row.summary),
    isBarless: true,
    tieBreak: {level: `got ${stars(row.summary.stars)}`, ahead: 'more skill', behind: 'less skill'},
  }));
}

export function strangerRows(placings: readonly StrangerPlacing[]): Placing[] {
  return placings.map((row) => ({...row, score: briefSummary(row.summary), isBarless: true}));
}

/** Ranks everyone's attempts that count at this card or Stranger. */
export function placingsOf(result: Result): Placing[] {
  return result.kind === 'card-result' ? cardRows(result.placings) : strangerRows(result.placings);
}

/** Says why an attempt did not count, or else how it ranks. */
export function standingOf(result: Result, player: string): string | undefined {
  const attempt = result.kind === 'card-result' ? result.card.attempt : result.duel.stranger;
  const place = attempt && isRanked(attempt) ? rankText(placingsOf(result), player) : undefined;
  const caveat = attempt && validityOf(attempt) !== 'counts' ? VALIDITY[validityOf(attempt)] : undefined;
  return [place, caveat].filter(Boolean).join(' ') || undefined;
}

/**
 * A Stranger's share text has a mark for each throw's outcome, with each call in brackets. It never gives a move
 * away.
 */
export function shareText(result: Result, inLetters: boolean): string[] {
  if (result.kind === 'card-result') return cardShare(result, inLetters);
  const {stranger, throws, setup} = result.duel;
  if (!stranger) return [];
  const {summary} = result;
  const score = summary.isWon
    ? `won in ${summary.throws} throws. Par is ${summary.par}.`
    : `lost after ${summary.throws} throws. Par is a win in ${summary.par}.`;
  // The marks are spaced and labelled, because Markdown would turn a bare row of them into a heading, a list or a
  // dash.
  const marks = throws.map(
    (each) =>
      `${each.call === 1 ? '(' : ''}${OUTCOME_MARKS[outcomeOf(setup.rules, each)]}${each.callOutcome ? ')' : ''}`,
  );
  return [
    `Game Room Stranger ${shareTitle(stranger.code, validityOf(stranger))}: ${score}`,
    `Throws: ${marks.join(' ')}`,
  ];
}

/** Gives the board in words, or the trail or the seals of the duel that the page was opened from. */
export function pageWords({page, from}: ScreenOf<'page'>, player: string): string[] {
  if (!('duel' in from)) return 'card' in from ? boardWords(from.card) : [];
  return page === 'seal' ? sealWords(from.duel) : trailWords(from.duel, player);
}
