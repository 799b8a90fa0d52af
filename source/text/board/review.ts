import {type Advice, adviceOn, type Reason} from '../../engine/board/advice.js';
import type {Aim} from '../../engine/board/aim.js';
import {type Board, starsOn} from '../../engine/board/board.js';
import {type CardReview, gradeOf, type JudgedChoice, mistakesIn} from '../../engine/board/review.js';
import type {Bet} from '../../engine/games/games.js';
import {nameOf} from '../words.js';
import {aSquare, gainText, retriesText} from './board.js';

// What both front ends say of each mistake, once a card is over.

export interface ChoiceWords {
  /** What the player chose, and how that turned out. */
  readonly chosen: string;
  readonly verdict: string;
  readonly better: string;
  readonly why: string;
}

export function choiceHeading({position: {turn, retries}}: JudgedChoice): string {
  return `Turn ${turn + 1}, with ${retriesText(retries)} in hand`;
}

export function choiceWords({solution}: CardReview, choice: JudgedChoice): ChoiceWords {
  const {board} = solution;
  return {
    chosen: chosenText(board, choice),
    verdict: verdictText(choice),
    ...betterWords(board, adviceOn(solution, choice)),
  };
}

function chosenText(board: Board, {chosen, landing}: JudgedChoice): string {
  const square = aSquare(board, landing.to);
  if (chosen === 'keep') return `Your miss landed on ${square}, and you kept it.`;
  if (chosen === 'retry') return `Your miss landed on ${square}, and you retried.`;
  if (chosen === 'flip') return `You flipped, and walked ${landing.steps} for ${gainText(landing.gain)}.`;
  const bet = typeof chosen === 'number' ? `guessed ${chosen}` : `threw ${nameOf(chosen)}`;
  return `You ${bet}${landing.kind === 'hit' ? '' : ', missed'} and landed on ${square}.`;
}

const GRADE_WORDS = {best: 'Nearly best', slip: 'A slip', blunder: 'A blunder'};

export function briefVerdict({givenUp}: JudgedChoice): string {
  return `${GRADE_WORDS[gradeOf(givenUp)]}: -${givenUp.toFixed(1)} ★`;
}

function verdictText({givenUp}: JudgedChoice): string {
  return `${GRADE_WORDS[gradeOf(givenUp)]}: ${givenUp.toFixed(1)} stars worse on average.`;
}

function order(bet: Bet): string {
  if (bet === 'flip') return 'flip the coin';
  return typeof bet === 'number' ? `guess ${bet}` : `throw ${nameOf(bet)}`;
}

function orderWithGoal(board: Board, aim: Aim): string {
  const square = aim.target?.square;
  return square !== undefined && starsOn(board, square) > 0
    ? `${order(aim.bet)}, for ${aSquare(board, square)}`
    : order(aim.bet);
}

function betterWords(board: Board, advice: Advice): Pick<ChoiceWords, 'better' | 'why'> {
  const then = advice.next && orderWithGoal(board, advice.next);
  switch (advice.kind) {
    case 'retry':
      return {
        better: `Better: retry${then ? `, then ${then}` : ''}.`,
        why: advice.isSpare ? 'You had retries to spare.' : 'A new try would have averaged more.',
      };
    case 'keep':
      return {
        better: 'Better: keep it.',
        why: then ? `That saves the retry. Next, ${then}.` : 'That square was good enough.',
      };
    case 'bet':
      return {
        better: `Better: ${orderWithGoal(board, advice.better)}.`,
        why: then
          ? `It sets up later turns. Next, ${then}.`
          : reasonText(advice.reason, advice.chosen, advice.better),
      };
  }
}

const REASONS: Readonly<Record<Reason, string>> = {
  'more-stars': 'It averages more stars right now.',
  'safer-misses': 'Its misses land on better squares.',
  'earns-retry': 'It will likely miss, and keeping that earns a retry.',
  'better-placed': 'It sets up the stars further on.',
};

function reasonText(reason: Reason, chosen: Aim, better: Aim): string {
  if (reason !== 'more-stars') return REASONS[reason];
  if (!better.target) return 'A walk takes every star on the way.';
  if (better.target.square !== chosen.target?.square) return REASONS[reason];
  return better.target.chance > chosen.target.chance
    ? 'It lands there more often.'
    : 'It wins the bonus there more often.';
}

/** Line mode explains every mistake, one to a line. Each is indented, or a script might take it for the fixed `Turn` line. */
export function reviewLines(review: CardReview): string[] {
  return mistakesIn(review).map(
    (choice) => `  ${choiceHeading(choice)}. ${Object.values(choiceWords(review, choice)).join(' ')}`,
  );
}
