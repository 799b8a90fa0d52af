import {EVERY_SQUARE} from '../../source/engine/board/board.js';
import {afterRound, dealFor, isFinished, newCard, roundOnCode} from '../../source/engine/board/card.js';
import {solve} from '../../source/engine/board/solver.js';
import {flipsOf} from './statistics.js';

export const boardWith = (marks) =>
  EVERY_SQUARE.map((square) => Object.keys(marks).find((mark) => marks[mark].includes(square)));

/** The board whose par and worths were worked out independently. */
export const KNOWN_BOARD = boardWith({
  star: [1, 2, 3, 4, 5, 11, 13, 16, 30, 34, 39, 40],
  triple: [21, 29, 42, 46],
  thorn: [15, 19, 22, 33, 37, 41, 43, 47],
});

/** Rounds by what was bet and what it paid. */
export const ROUNDS = {
  win: {kind: 'mrpsls', player: 'rock', opponent: 'scissors'},
  tie: {kind: 'mrpsls', player: 'paper', opponent: 'paper'},
  loss: {kind: 'mrpsls', player: 'rock', opponent: 'paper'},
  creep: {kind: 'dice', guess: 2, dice: [2, 3]},
  exact: {kind: 'dice', guess: 7, dice: [3, 4]},
  coin: (points) => ({kind: 'coin', flips: flipsOf(`H${'T'.repeat(points)}HH`)}),
};

export const cardAfter = (rounds, board = KNOWN_BOARD) =>
  rounds.reduce(afterRound, newCard({board, exactPar: solve(board).expected}));

/** The card of this code, once it has been played to its end by guessing 7. */
export function cardOfSevens(code) {
  let card = newCard(dealFor(code));
  while (!isFinished(card)) card = afterRound(card, roundOnCode(code, card.bets, 7));
  return card;
}

/** What is typed on the full screen to play that card, from its list of games. */
export const sevensFor = (code) => `1\r${'7\r'.repeat(cardOfSevens(code).bets.length)}`;
