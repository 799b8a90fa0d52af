import {EVERY_SQUARE, MARK_STARS, MARKS} from '../../source/engine/board/board.js';
import {afterStep, isFinished, newCard, roundsOf} from '../../source/engine/board/card.js';
import {dealFor, roundFor} from '../../source/engine/board/code.js';
import {solveBestPlay, worthAt} from '../../source/engine/board/solver.js';
import {attemptAt} from './made-up-cards.js';
import {flipsOf} from './statistics.js';

export const boardWith = (marks) =>
  EVERY_SQUARE.map((square) => MARK_STARS[MARKS.find((mark) => marks[mark]?.includes(square))] ?? 0);

/** The board whose par and worths were worked out independently. */
export const KNOWN_BOARD = boardWith({
  star: [3, 4, 5, 12, 13, 23, 27, 28, 35, 41, 42, 43],
  triple: [8, 17, 19, 31, 38, 47],
  thorn: [2, 7, 10, 15, 18, 22, 25, 30, 33, 37, 45, 48],
});

/** Rounds by what they do to the peg. */
export const ROUNDS = {
  /** Hits the next row's first column, for 10 points. */
  win: {kind: 'mrpsls', player: 'rock', opponent: 'scissors'},
  /** Hits the next row's second column, for 5 points. */
  tie: {kind: 'mrpsls', player: 'paper', opponent: 'paper'},
  /** Misses, into the next row's second column. */
  loss: {kind: 'mrpsls', player: 'rock', opponent: 'paper'},
  /** Misses, five squares ahead. */
  creep: {kind: 'dice', guess: 2, dice: [2, 3]},
  /** Hits seven squares ahead, for 10 points. */
  exact: {kind: 'dice', guess: 7, dice: [3, 4]},
  /** Walks one square, and one more for each point. */
  coin: (points) => ({kind: 'coin', flips: flipsOf(`H${'T'.repeat(points)}HH`)}),
};

/** A first attempt after these rounds and decisions. A round keeps a waiting miss first, and a last miss waits. */
export const cardAfter = (steps, board = KNOWN_BOARD) =>
  steps.reduce(
    (card, step) => afterStep(card.miss && typeof step !== 'string' ? afterStep(card, 'keep') : card, step),
    newCard({kind: 'briars', board, par: Math.floor(worthAt(solveBestPlay(board)))}, attemptAt('test')),
  );

/** The card of this code, once it has been played to its end by guessing 7 and keeping every miss. */
export function cardOfSevens(code) {
  let card = newCard(dealFor(code), attemptAt(code));
  while (!isFinished(card)) card = afterStep(card, card.miss ? 'keep' : roundFor(code, roundsOf(card), 7));
  return card;
}

/** What is typed on the full screen to play that card, from the dice, on which it opens. */
export const sevensFor = (code) =>
  cardOfSevens(code)
    .steps.map((step) => (step === 'keep' ? 'keep\r' : '7\r'))
    .join('');
