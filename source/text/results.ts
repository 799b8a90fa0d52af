import {type Duel, RUNGS, winnerOf} from '../engine/duels/duel.js';
import {parOf, resultOf, throwsOverPar} from '../engine/duels/summary.js';
import {outcomeOf, SEATS} from '../engine/games/moves.js';
import type {StrangerPlacing} from '../engine/records/attempts.js';
import {validityOf} from '../engine/records/validity.js';
import type {DuelEnding, Ending} from '../engine/results.js';
import type {ScreenOf} from '../engine/state.js';
import type {Rank, Standing} from '../engine/stats/ranking.js';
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
import {resultText} from './stats/progress.js';
import {capitalised} from './words.js';

// What both front ends say when a card or a match is over.

export function headline({duel, isFinale}: DuelEnding, player: string): string {
  const {setup, opponent} = duel;
  const winner = winnerOf(duel);
  if (!winner) return "The Mind Reader's dossier on you";
  if (isFinale) return `All ${RUNGS.length} beaten. The Ladder is yours!`;
  if (setup.friend) return `${shortNames(seatNames(setup, player), 20)[winner]} wins the match!`;
  if (opponent.kind !== 'regular')
    return winner === 'rival'
      ? `${capitalised(opponentText(setup))} wins this one.`
      : `You beat ${opponentText(setup)}!`;
  const result = resultOf(duel);
  const {throws, wins} = result;
  if (winner === 'rival')
    return `Out of lives, with ${wins} of the ${setup.to} wins. Par was ${parOf(result)}.`;
  const praise = (throwsOverPar(result) ?? 0) < 0 ? ', and you beat it!' : '.';
  return `You read ${opponentText(setup)} in ${throws} throws. Par is ${parOf(result)}${praise}`;
}

/** A fixed line: scripts read it. */
export function parLine(duel: Duel): string {
  return `Par: ${parOf(resultOf(duel))} throws`;
}

export const AFTER_THE_LADDER =
  'Still to win: a star on each rung for par or better, the Ladder with five moves, and a new Stranger every day.';

/** `nameWidth` is for a screen that has no room for whole names. */
export function headToHead(
  {duel: {setup}, record: {won, lost}}: DuelEnding,
  player: string,
  nameWidth = Number.POSITIVE_INFINITY,
): string[] {
  if (!setup.friend) return [];
  const names = shortNames(seatNames(setup, player), nameWidth);
  return [`Matches so far: ${names.player} ${won}, ${names.rival} ${lost}.`];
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

export function cardPlacings(board: readonly (Standing & Rank)[]): Placing[] {
  return board.map((row) => ({...row, score: String(row.points)}));
}

export function strangerPlacings(board: readonly StrangerPlacing[]): Placing[] {
  return board.map((row) => ({...row, score: resultText(row.result), isBarless: true}));
}

/** Everyone's attempts that count at this card or Stranger. */
export function boardOf(ending: Ending): Placing[] {
  return ending.kind === 'card-over' ? cardPlacings(ending.board) : strangerPlacings(ending.board);
}

/** Why an attempt did not count, if it did not. */
export function caveatOf(ending: Ending): string[] {
  if (ending.kind === 'card-over')
    return validityOf(ending.card) === 'counts' ? [] : [cardValidity(ending.card)];
  const {stranger} = ending.duel;
  return stranger && validityOf(stranger) !== 'counts' ? [strangerValidity(stranger)] : [];
}

/** A Stranger's has a mark for each throw's outcome, with each call in brackets, and never a move. */
export function shareText(ending: Ending): string[] {
  if (ending.kind === 'card-over') return cardShare(ending.card);
  const {stranger, throws, setup} = ending.duel;
  if (!stranger) return [];
  const result = resultOf(ending.duel);
  const score = result.isWon ? 'won' : `lost with ${result.wins} of ${setup.to} wins`;
  // Spaced and labelled, since Markdown makes a heading, a list or a dash of bare marks.
  const marks = throws.map(
    (each) =>
      `${each.call === 1 ? '(' : ''}${OUTCOME_MARKS[outcomeOf(setup.rules, each)]}${each.verdict ? ')' : ''}`,
  );
  return [
    `Game Room Stranger ${shareTitle(stranger)}: ${score} in ${result.throws} throws, par ${parOf(result)}`,
    `Throws: ${marks.join(' ')}`,
  ];
}

/** The trail or the seals of the duel that a page was opened from. */
export function pageWords({page, from}: ScreenOf<'page'>, player: string): string[] {
  if (!('duel' in from)) return [];
  return page === 'seal' ? sealWords(from.duel) : trailWords(from.duel, player);
}
