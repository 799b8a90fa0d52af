import {type Advice, adviceOn, type Reason} from '../../engine/board/advice.js';
import type {Aim} from '../../engine/board/aim.js';
import type {Board} from '../../engine/board/board.js';
import type {Landing} from '../../engine/board/card.js';
import {TURNS} from '../../engine/board/position.js';
import {type CardReview, costliestTurn, starsOverPar} from '../../engine/board/review.js';
import {itemAt} from '../../engine/lists.js';
import type {CardResult} from '../../engine/results.js';
import {againstPar} from '../par.js';
import {capitalised, signed} from '../words.js';
import {betName, focusOf} from './aim.js';
import {squareName} from './board.js';

// What both front ends say of a finished card.

export function parVerdict(review: CardReview): string {
  const lead = starsOverPar(review);
  return lead < 0 ? againstPar(lead) : `${capitalised(againstPar(lead))}!`;
}

/** Flawless play is praised whatever the stars, because it is the part that the player controls. */
export function praiseOf({review, isNewBest}: CardResult): string | undefined {
  if (review.bestTurns < TURNS) return isNewBest ? 'Your best card yet!' : undefined;
  if (isNewBest) return 'Flawless, and your best card yet!';
  return starsOverPar(review) < 0 ? 'Flawless! Only luck let you down.' : 'Flawless play!';
}

/** Each square in a piece of advice has one of these parts to play. */
export type Role = 'chosen' | 'better' | 'next';

/** Names a square, by its look on the full screen or by its number in line mode. */
export type Pointer = (square: number, role: Role) => string;

/** Advice quotes no figures, so it can never disagree with its picture. */
export function adviceWords(board: Board, advice: Advice, at: Pointer): string[] {
  const goal = (aim: Aim): number => focusOf(board, aim).square;
  const aimed = (aim: Aim, role: Role): string =>
    `${betName(aim.bet)}, ${aim.target ? 'aimed at' : 'towards'} ${at(goal(aim), role)}`;
  // The cursor hides any other label on its square, so a miss that landed there is named by the cursor.
  const missed = ({to}: Landing, next?: Aim): string =>
    at(to, next && goal(next) === to ? 'better' : 'chosen');
  switch (advice.kind) {
    case 'none':
      return [`You chose ${aimed(advice.chosen, 'better')}.`, 'Nothing was much better.'];
    case 'retry':
      return [
        `You kept a miss on ${missed(advice.miss, advice.next)}.`,
        `Better: a retry${advice.next ? `, and then ${aimed(advice.next, 'better')}` : ''}. ${advice.isSpare ? 'You had retries to spare.' : 'A new try averages more.'}`,
      ];
    case 'keep':
      return [
        `You retried a miss on ${missed(advice.miss, advice.next)}.`,
        `Better: keep it${advice.next ? `, and go on with ${aimed(advice.next, 'better')}` : ''}.`,
      ];
    case 'bet': {
      const {chosen, better, next, reason} = advice;
      const isSameGoal = goal(chosen) === goal(better);
      const isSetUp = next !== undefined && goal(next) !== goal(better);
      const isBackedUp =
        reason === 'safer-misses' && better.misses.some(({square}) => square === goal(chosen));
      const why =
        (isSetUp && `It sets up ${aimed(next, goal(next) === goal(chosen) ? 'chosen' : 'next')}.`) ||
        (isBackedUp && `Even a miss may land on ${at(goal(chosen), 'chosen')}.`) ||
        reasonText(reason, chosen, better);
      return [
        `You chose ${isSameGoal ? betName(chosen.bet) : aimed(chosen, 'chosen')}.`,
        `Better: ${aimed(better, 'better')}. ${why}`,
      ];
    }
  }
}

const REASONS: Readonly<Record<Reason, string>> = {
  'more-stars': 'It takes more stars on average.',
  'safer-misses': 'Its misses, in ( ), land better.',
  'earns-retry': 'Even a miss moves you on, and earns a retry.',
  'better-placed': 'It is better placed for the stars further on.',
};

function reasonText(reason: Reason, chosen: Aim, better: Aim): string {
  if (reason !== 'more-stars') return REASONS[reason];
  if (!better.target) return 'Its walk takes every star on the way.';
  if (better.target.square !== chosen.target?.square) return REASONS[reason];
  return better.target.chance > chosen.target.chance
    ? 'It lands there more often.'
    : 'It earns the bonus there more often.';
}

export function luckText({luck}: CardReview): string {
  return `${signed(luck, 1)} stars`;
}

export function reviewWords(result: CardResult): string[] {
  const {review} = result;
  const praise = praiseOf(result);
  const figures = `${capitalised(againstPar(starsOverPar(review)))}. Skill: ${review.skill}%. Luck: ${luckText(review)}.`;
  return [praise ? `${figures} ${praise}` : figures, ...costliestTurnWords(result)];
}

function costliestTurnWords({card, review}: CardResult): string[] {
  const index = costliestTurn(review);
  if (index === undefined) return [];
  const advice = adviceOn(review.solution, itemAt(review.turns, index));
  const words = adviceWords(
    card.board,
    advice,
    (square) => `the ${squareName(card.board, square)} on ${square}`,
  );
  return [`You gave up most on turn ${index + 1}. ${words.join(' ')}`];
}
