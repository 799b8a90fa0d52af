import {type Duel, RUNGS, winnerOf} from '../engine/duels/duel.js';
import type {DuelEnding, Ending} from '../engine/endings.js';
import {outcomeOf, SEATS} from '../engine/games/moves.js';
import type {StrangerPlacing} from '../engine/history/attempts.js';
import type {ScreenOf} from '../engine/state.js';
import {type Rank, type Standing, validityOf} from '../engine/stats/standings.js';
import {type Placing, shareMark, VALIDITY} from './boards.js';
import {cardShare, cardValidity} from './cards.js';
import {OUTCOME_MARKS, opponentText, seatNames, shortNames, trailWords} from './duels.js';
import {currentHabit, sealWords, watchedText} from './mind-reader.js';
import {resultText} from './progress.js';
import {capitalised, nameOf} from './words.js';

// What both front ends say when a card or a match is over.

export function headline({duel, isFinale}: DuelEnding, player: string): string {
  const {setup, opponent} = duel;
  const winner = winnerOf(duel);
  if (!winner) return "The Mind Reader's dossier on you";
  if (isFinale) return `All ${RUNGS.length} beaten. The Ladder is yours!`;
  if (setup.friend) return `${shortNames(seatNames(setup, player), 20)[winner]} wins the match!`;
  // Nine wins and five losses would look like a victory.
  if (winner === 'rival' && opponent.kind === 'regular')
    return `Out of lives. The ${nameOf(setup.opponent)} wins this one.`;
  if (winner === 'rival') return `${capitalised(opponentText(setup))} wins this one.`;
  return `You ${opponent.kind === 'regular' ? 'read' : 'beat'} ${opponentText(setup)}!`;
}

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
    'The Mind Reader watched. It would have called:',
    ...SEATS.map((seat) => watchedText(opponent.watchers[seat], names[seat])),
    ...SEATS.flatMap((seat) => currentHabit(opponent.watchers[seat], names[seat])),
  ];
}

export function cardPlacings(board: readonly (Standing & Rank)[]): Placing[] {
  return board.map((row) => ({...row, score: String(row.points)}));
}

export function strangerPlacings(board: readonly StrangerPlacing[]): Placing[] {
  return board.map((row) => ({...row, score: resultText(row.result)}));
}

/** Everyone's attempts that count at this card or Stranger. */
export function boardOf(ending: Ending): Placing[] {
  return ending.kind === 'card-over' ? cardPlacings(ending.board) : strangerPlacings(ending.board);
}

/** Why an attempt did not count, if it did not. */
export function caveatOf(ending: Ending): string[] {
  if (ending.kind === 'card-over')
    return validityOf(ending.card) === 'counts' ? [] : [cardValidity(ending.card)];
  const validity = ending.duel.stranger && validityOf(ending.duel.stranger);
  return validity && validity !== 'counts' ? [VALIDITY[validity]] : [];
}

/** A Stranger's has a mark for each throw's outcome, and never a move. */
export function shareText(ending: Ending): string[] {
  if (ending.kind === 'card-over') return cardShare(ending.card);
  const {stranger, tally, throws, setup} = ending.duel;
  if (!stranger) return [];
  const result = `${winnerOf(ending.duel) === 'player' ? 'won' : 'lost'} ${tally.win}-${tally.loss}`;
  const marks = throws.map((hands) => OUTCOME_MARKS[outcomeOf(setup.rules, hands)]).join('');
  return [`Game Room Stranger ${stranger.date}${shareMark(stranger)}: ${result}`, marks];
}

/** The trail or the seals of the duel that a page was opened from. */
export function pageWords({page, from}: ScreenOf<'page'>, player: string): string[] {
  if (!('duel' in from)) return [];
  return page === 'seal' ? sealWords(from.duel) : trailWords(from.duel, player);
}
