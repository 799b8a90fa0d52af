import {type Aim, aimOf, type SquareChance} from '../../engine/board/aim.js';
import {type Board, markOn, squareAfter, starsOn} from '../../engine/board/board.js';
import {type Card, isLastTurn, type Landing, positionOf, starsOf} from '../../engine/board/card.js';
import {MOST_RETRIES, TURNS} from '../../engine/board/position.js';
import {BETS, type Bet} from '../../engine/games/games.js';
import {MOVES} from '../../engine/games/moves.js';
import {SUMS} from '../../engine/games/number-guess.js';
import {itemAt, mostBy, range, sum} from '../../engine/lists.js';
import {counted, listed, nameOf, percent, stars} from '../words.js';
import {gainText, kindText, MARK_NAMES, retriesText, squareName} from './board.js';

function betName(bet: Bet): string {
  if (typeof bet === 'number') return `Guess ${bet}`;
  return nameOf(bet === 'flip' ? 'coin' : bet);
}

/** Gives the square to look at. Coin Flips has no target, so it is the most promising square of the walk. */
export function focusOf(board: Board, {target, walk}: Aim): SquareChance {
  if (target) return target;
  const promising = walk.filter(({square}) => starsOn(board, square) > 0);
  return promising.length > 0
    ? mostBy(promising, ({square, chance}) => chance * starsOn(board, square))
    : itemAt(walk, 0);
}

export const HOW_TO_AIM =
  'A guess aims that many squares ahead, and a hand aims at its own column in the next row. Coin Flips walks, and takes every mark on the way. Type board for the chances.';

export function standingText(card: Card): string {
  const {turn, square, retries} = positionOf(card);
  const left = counted(TURNS - turn, 'turn');
  return `You are on square ${square} with ${stars(starsOf(card))}, ${retriesText(retries)} and ${left} left. Par is ${card.par}.`;
}

/** Choosing a game keeps a waiting miss first, so the next aim starts where that lands. After the last turn's, only a retry aims again. */
function startOfAim(card: Card): number {
  return card.miss && !isLastTurn(card) ? card.miss.to : positionOf(card).square;
}

/** Lists the marks that a guess can reach. One in the next row is followed by the hand that aims at it. */
export function aheadText(card: Card): string {
  const from = startOfAim(card);
  const hands = new Map(MOVES.map((move) => [aimOf(card.board, from, move).target?.square, nameOf(move)]));
  const marks = range(1, Math.max(...SUMS)).flatMap((steps) => {
    const square = squareAfter(from, steps);
    const mark = markOn(card.board, square);
    return mark
      ? `${MARK_NAMES[mark]} at +${steps}${hands.has(square) ? ` (${hands.get(square)})` : ''}`
      : [];
  });
  return `Ahead of square ${from}: ${marks.join(', ') || 'nothing within reach'}.`;
}

export function missWords(card: Card, {to, gain}: Landing): string[] {
  const earned = !isLastTurn(card) && card.retries < MOST_RETRIES ? ' and earn a retry' : '';
  return [
    `You missed. Type keep to land on square ${to} for ${gainText(gain)}${earned}, or retry to stay and aim again.`,
    'Choosing a game keeps the miss first.',
  ];
}

/** Says all that the board's screen would show, for every choice. */
export function boardWords(card: Card): string[] {
  const aims = BETS.map((bet) => aimOf(card.board, startOfAim(card), bet));
  return [
    kindText(card.kind),
    standingText(card),
    ...(card.miss ? [startText(card)] : []),
    ...aims.map((aim) => `  ${betName(aim.bet)}: ${aimWords(card.board, aim)}.`),
  ];
}

function startText(card: Card): string {
  const start = `A miss is waiting. These aims start from square ${startOfAim(card)}`;
  return isLastTurn(card)
    ? `${start}, where a retry leaves you.`
    : `${start}, where keeping it takes you. After a retry they would start from square ${positionOf(card).square}.`;
}

function aimWords(board: Board, aim: Aim): string {
  const {target, bonusChance, misses, walk} = aim;
  if (!target) {
    const steps = walk.map(({square, chance}) => `${squareName(board, square)} ${percent(chance)}`);
    return `steps on ${listed(steps, 'and')}`;
  }
  const thorns = misses.filter(({square}) => markOn(board, square) === 'thorn');
  return [
    `${percent(target.chance)} to land on the ${squareName(board, target.square)} at ${target.square}`,
    ...(bonusChance > 0 ? [`${percent(bonusChance)} for the bonus`] : []),
    ...(thorns.length > 0 ? [`${percent(sum(thorns.map(({chance}) => chance)))} to miss onto a thorn`] : []),
  ].join(', ');
}
