import {type Board, MARKS, type Mark, squareAfter, squaresWith, TURNS} from '../../engine/board/board.js';
import {type Card, parOf, pegOf, starsOf, type Turn} from '../../engine/board/card.js';
import {DISTINCT_BETS, type Landing, landingsOf, stridesOf} from '../../engine/board/strides.js';
import {type Bet, gameOf} from '../../engine/games/games.js';
import {SUMS} from '../../engine/games/number-guess.js';
import {mostBy, range} from '../../engine/lists.js';
import {counted, nameOf, percent, stars} from '../words.js';

export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  star: 'star',
  triple: 'triple star',
  thorn: 'thorn',
};

/** Without the count, a round that repeats the last one would leave the screen unchanged. */
export function againText({unpaidInARow}: Card): string {
  return unpaidInARow > 1
    ? `No points ${unpaidInARow} times in a row: go again.`
    : 'No points and no turn used: go again.';
}

/** A landing that is less likely than this is not mentioned or lit. Only a long run of coins is that rare. */
const FAINTEST_CHANCE = 0.025;

const isWorthShowing = ({chance}: {readonly chance: number}): boolean => chance >= FAINTEST_CHANCE;

export function landingsShown(bet: Bet, from: number): Landing[] {
  return landingsOf(bet, from).filter(isWorthShowing);
}

/** This fits one row of the smallest window. */
export const BRIEF_GOAL = 'Points move YOU along. Land on stars.';

export function goalText(card: Card): string {
  return `Each point you score moves you one square.\nCan you land ${stars(parOf(card))} in ${TURNS} turns?`;
}

/** Scripts read this line, so its wording cannot change. */
export function boardLine(board: Board): string {
  return `Board: ${MARKS.map((mark) => `${MARK_NAMES[mark]}s on ${squaresWith(board, mark).join(' ')}`).join('; ')}`;
}

/** Scripts read this line, so its wording cannot change. */
export function turnLine(card: Card): string {
  return `Turn ${card.turns.length}: square ${pegOf(card)}, ${stars(starsOf(card))}`;
}

/** Says what the peg landed on, if anything. */
export function landingText({gain}: Turn): string | undefined {
  if (gain < 0) return 'A thorn takes a star.';
  if (gain === 0) return undefined;
  return gain === 1 ? 'A star!' : 'A triple star!';
}

/** Names a bet as a way to move. All the moves of Modified RPSLS are the same way. */
export function betName(bet: Bet): string {
  return typeof bet === 'number' ? `Guess ${bet}` : nameOf(gameOf(bet));
}

/** Names a bet together with the guess that moves the peg in just the same way. */
export function betNameWithTwin(bet: Bet): string {
  const twin = typeof bet === 'number' ? SUMS.toReversed()[SUMS.indexOf(bet)] : bet;
  return twin === bet ? betName(bet) : `${betName(bet)} or ${twin}`;
}

export function stridesText(bet: Bet): string {
  const strides = stridesOf(bet).filter(isWorthShowing);
  return `${betNameWithTwin(bet)}: ${strides.map(({steps, chance}) => `+${steps} ${percent(chance)}`).join(', ')}`;
}

export function likeliestStrideText(bet: Bet): string {
  const {steps} = mostBy(stridesOf(bet), ({chance}) => chance);
  return `${betName(bet)} most often moves you ${counted(steps, 'square')}`;
}

export function standingText(card: Card): string {
  const left = counted(TURNS - card.turns.length, 'turn');
  return `You are on square ${pegOf(card)} with ${stars(starsOf(card))} and ${left} left. Par is ${parOf(card)}.`;
}

/** One round hardly ever pays more than this. */
const REACH = 10;

export function aheadText(card: Card): string {
  const marks = range(1, REACH).flatMap((steps) => {
    const mark = card.board[squareAfter(pegOf(card), steps)];
    return mark ? `${MARK_NAMES[mark]} at +${steps}` : [];
  });
  return `Ahead: ${marks.join(', ') || `nothing within ${REACH} squares`}.`;
}

/** Says all that the lit squares would show, for every choice. */
export function boardWords(card: Card): string[] {
  const choices = DISTINCT_BETS.map((bet) => {
    const landings = landingsShown(bet, pegOf(card)).map(({square, chance}) => {
      const mark = card.board[square];
      return `${percent(chance)} ${mark ? MARK_NAMES[mark] : 'square'} ${mark ? 'on ' : ''}${square}`;
    });
    return `  ${betNameWithTwin(bet)}: ${landings.join(', ')}`;
  });
  return [standingText(card), 'Once a round pays, it lands you here:', ...choices];
}
