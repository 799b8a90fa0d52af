import {type Duel, winnerOf} from '../engine/duels/duel.js';
import {throwsOverPar} from '../engine/duels/par.js';
import {RUNGS} from '../engine/duels/roster.js';
import {outcomeOf, SEATS} from '../engine/games/moves.js';
import type {StrangerPlacing} from '../engine/records/attempts.js';
import {validityOf} from '../engine/records/validity.js';
import type {DuelResult, Result} from '../engine/results.js';
import type {ScreenOf} from '../engine/state.js';
import type {PlayerPoints, Rank} from '../engine/stats/ranking.js';
import {
  OUTCOME_MARKS,
  opponentText,
  seatNames,
  shortNames,
  strangerValidity,
  trailWords,
} from './duels/duel.js';
import {currentHabit, sealWords, watchedText} from './duels/mind-reader.js';
import {cardShare, cardValidity} from './games/card.js';
import {type Placing, shareTitle} from './stats/boards.js';
import {summaryText} from './stats/progress.js';
import {capitalised} from './words.js';

// This file has what both front ends say when a card or a match is over.

export function headline({duel, summary, isFinale}: DuelResult, player: string): string {
  const {setup, opponent} = duel;
  const winner = winnerOf(duel);
  if (!winner) return "The Mind Reader's dossier on you";
  if (isFinale) return `All ${RUNGS.length} beaten. The Ladder is yours!`;
  if (setup.friend) return `${shortNames(seatNames(setup, player), 20)[winner]} wins the match!`;
  if (opponent.kind !== 'tell')
    return winner === 'opponent'
      ? `${capitalised(opponentText(setup))} wins this one.`
      : `You beat ${opponentText(setup)}!`;
  const {throws, wins} = summary;
  if (winner === 'opponent')
    return `Out of lives, with ${wins} of the ${setup.to} wins. Par was ${summary.par}.`;
  const praise = (throwsOverPar(summary) ?? 0) < 0 ? ', and you beat it!' : '.';
  return `You read ${opponentText(setup)} in ${throws} throws. Par is ${summary.par}${praise}`;
}

/** Scripts read this line, so its wording cannot change. */
export function parLine({summary}: DuelResult): string {
  return `Par: ${summary.par} throws`;
}

export const AFTER_THE_LADDER =
  'Still to win: a star on each rung for par or better, the Ladder with five moves, and a new Stranger every day.';

/** `nameWidth` is for a screen that has no room for whole names. */
export function headToHeadText(
  {duel: {setup}, headToHead: {won, lost}}: DuelResult,
  player: string,
  nameWidth = Number.POSITIVE_INFINITY,
): string[] {
  if (!setup.friend) return [];
  const names = shortNames(seatNames(setup, player), nameWidth);
  return [`Matches so far: ${names.player} ${won}, ${names.opponent} ${lost}.`];
}

export function watchersReport(
  {setup, opponent}: Duel,
  player: string,
  nameWidth = Number.POSITIVE_INFINITY,
): string[] {
  if (opponent.kind !== 'friend') return [];
  const names = shortNames(seatNames(setup, player), nameWidth);
  return [
    'The Mind Reader watched. It would have predicted:',
    ...SEATS.map((seat) => watchedText(opponent.watchers[seat], names[seat])),
    ...SEATS.flatMap((seat) => currentHabit(opponent.watchers[seat], names[seat])),
  ];
}

export function cardPlacings(board: readonly (PlayerPoints & Rank)[]): Placing[] {
  return board.map((row) => ({...row, score: String(row.points)}));
}

export function strangerPlacings(board: readonly StrangerPlacing[]): Placing[] {
  return board.map((row) => ({...row, score: summaryText(row.summary), isBarless: true}));
}

/** Ranks everyone's attempts that count at this card or Stranger. */
export function boardOf(result: Result): Placing[] {
  return result.kind === 'card-result' ? cardPlacings(result.board) : strangerPlacings(result.board);
}

/** Says why an attempt did not count. It is empty if the attempt did count. */
export function caveatOf(result: Result): string[] {
  if (result.kind === 'card-result')
    return validityOf(result.card) === 'counts' ? [] : [cardValidity(result.card)];
  const {stranger} = result.duel;
  return stranger && validityOf(stranger) !== 'counts' ? [strangerValidity(stranger)] : [];
}

/**
 * A Stranger's share text has a mark for each throw's outcome, with each call in brackets. It never gives a move
 * away.
 */
export function shareText(result: Result): string[] {
  if (result.kind === 'card-result') return cardShare(result.card);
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
    `Game Room Stranger ${shareTitle(stranger)}: ${score} in ${summary.throws} throws, par ${summary.par}`,
    `Throws: ${marks.join(' ')}`,
  ];
}

/** Gives the trail or the seals of the duel that the page was opened from. */
export function pageWords({page, from}: ScreenOf<'page'>, player: string): string[] {
  if (!('duel' in from)) return [];
  return page === 'seal' ? sealWords(from.duel) : trailWords(from.duel, player);
}
