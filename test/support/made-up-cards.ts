import fc from 'fast-check';
import {boardFrom} from '../../source/engine/board/board.js';
import {afterStep, isFinished, newCard, positionOf} from '../../source/engine/board/card.js';
import {bestBetAt, worthAt} from '../../source/engine/board/solver.js';
import {between, randomFor} from '../../source/engine/chance/random.js';
import {BETS, gameOf, playRound} from '../../source/engine/games/games.js';
import {flipsOf} from './statistics.js';

/** Squares past the given letters are empty. */
export const boardOf = (letters) => boardFrom(letters.padEnd(50, '.'));

export const dice = (guess, sum) => ({kind: 'dice', guess, dice: [sum >> 1, sum - (sum >> 1)]});
export const hands = (player, opponent) => ({kind: 'mrpsls', player, opponent});
export const coin = (letters) => ({kind: 'coin', flips: flipsOf(letters)});

export const attemptAt = (code) => ({code, isPractice: false, begunOn: '2026-12-25', isSaved: true});

export const unplayed = (board) => newCard({kind: 'twins', board, par: 20}, attemptAt('made up'));
export const played = (board, ...steps) => steps.reduce(afterStep, unplayed(board));

export const anyBoard = fc
  .array(fc.constantFrom(...'....**3xx'), {minLength: 49, maxLength: 49})
  .map((letters) => boardOf(`.${letters.join('')}`));

/** `choose` gives a bet, or a decision if a miss waits. */
export function playedBy(choose, board, seed) {
  const random = randomFor('made-up card', seed);
  let card = unplayed(board);
  while (!isFinished(card)) {
    const choice = choose(card, random);
    card = afterStep(card, card.miss ? choice : playRound(gameOf(choice), choice, random));
  }
  return card;
}

export const atRandom = ({miss}, random) =>
  miss ? ['keep', 'retry'][between(random, 0, 1)] : BETS[between(random, 0, BETS.length - 1)];

export const asSolved = (solution) => (card) => {
  if (!card.miss) return bestBetAt(solution, positionOf(card));
  const after = (decision) => worthAt(solution, positionOf(afterStep(card, decision)));
  return card.miss.gain + after('keep') >= after('retry') ? 'keep' : 'retry';
};

export const anyFinishedCard = fc
  .tuple(anyBoard, fc.nat())
  .map(([board, seed]) => playedBy(atRandom, board, seed));

/** The entry of a finished first attempt, with only what the lists and rankings read. */
export const savedCard = (code, {name = 'Ada', board = boardOf('.*3x'), ...summary} = {}) => ({
  ...{kind: 'card', name, stars: 20, par: 20, skill: 50, bestTurns: 0, ...summary},
  card: {kind: 'twins', board, par: 20, attempt: attemptAt(code), notation: '', turns: 9},
});
