import type {Aim} from '../../engine/board/aim.js';
import {type Board, markOn, SQUARES, starsOn} from '../../engine/board/board.js';
import type {Landing} from '../../engine/board/card.js';
import {BRANCHES} from '../../engine/games/coin-flips.js';
import {type Game, pointsOf} from '../../engine/games/games.js';
import {MOVES} from '../../engine/games/moves.js';
import {SUMS, sumOf} from '../../engine/games/number-guess.js';
import {itemAt, sum} from '../../engine/lists.js';
import {paidFlipsText} from '../games/rounds.js';
import {joined, type Line, line} from '../layout/spans.js';
import {listed, nameOf, percent} from '../words.js';
import {focusOf} from './aim.js';
import {squareName} from './board.js';

// What the full screen says of the choice that is highlighted. Every line fits the 35 columns beside a board.

/** On a board the games are tools, and go by shorter names. */
export const TOOL_NAMES: Readonly<Record<Game, string>> = {dice: 'Dice', mrpsls: 'Hands', coin: 'Coin'};

/** Gives what a square is called by a bet of this kind: how far ahead it is, or the hand whose column it is in. */
export function nameOfSquare({bet, from}: Aim, square: number): string {
  if (typeof bet === 'number') return String((square - from + SQUARES) % SQUARES);
  return nameOf(MOVES[square % MOVES.length] ?? 'rock');
}

/** Gives at most three lines. `missLook` draws a word as the board draws the squares where a miss lands. */
export function helpLines(board: Board, aim: Aim, missLook: (word: string) => Line): Line[] {
  const {bet, target, misses, bonusChance} = aim;
  if (!target) return walkLines(board, aim);
  const missed = misses.map(({square}) => nameOfSquare(aim, square));
  const hits = SUMS.filter((total) => !missed.includes(String(total)));
  const thorns = sum(
    misses.filter(({square}) => markOn(board, square) === 'thorn').map(({chance}) => chance),
  );
  const [toHit, toMiss, perfect] =
    typeof bet === 'number'
      ? [
          `Roll ${hits[0]} to ${hits.at(-1)}`,
          joined(missLook('Miss'), ': land on what you roll.'),
          `Exactly ${bet}`,
        ]
      : ['Win or tie', joined(missLook('Lose'), `: land on ${listed(missed, 'or')}.`), 'A win'];
  const bonus = bonusChance > 0 && (thorns > 0 ? `${perfect}: +1 ★.` : `${perfect} pays a bonus star.`);
  const extra = [bonus, thorns > 0 && `Risk of -1: ${percent(thorns)}.`].filter(Boolean).join(' ');
  return [
    joined(
      line(`${toHit} (${percent(target.chance)}): land on `, 'strong'),
      line(nameOfSquare(aim, target.square), 'chosen'),
    ),
    toMiss,
    ...(extra ? [line(extra, 'quiet')] : []),
  ];
}

function walkLines(board: Board, aim: Aim): Line[] {
  const {square, chance} = focusOf(board, aim);
  const prize = starsOn(board, square) > 0 && `${percent(chance)} to reach the ${squareName(board, square)}.`;
  return [
    line('You collect every square you pass.', 'strong'),
    line('A % is the chance to get there.'),
    line(prize || 'No stars are within an easy walk.', 'quiet'),
  ];
}

/** Says how a round fell, before saying where it took the peg. */
export function fallText({round, kind, isPerfect}: Landing): string {
  switch (round.kind) {
    case 'dice': {
      const hit = isPerfect ? 'exactly right' : `close enough to ${round.guess}`;
      return `Rolled ${sumOf(round.dice)}: ${kind === 'miss' ? 'a miss' : hit}`;
    }
    case 'mrpsls':
      if (kind === 'miss') return `Lost to ${nameOf(round.opponent)}: a miss`;
      return `You ${isPerfect ? 'beat' : 'tied with'} ${nameOf(round.opponent)}`;
    case 'coin': {
      const {pays, points} = BRANCHES[itemAt(round.flips, 0)];
      return pointsOf(round) === 0 ? paidFlipsText(round) : `1 step, and ${points} for each ${pays}`;
    }
  }
}

/** Stands on the felt until a round of that game is played. */
export const TOOL_WORDS: Readonly<Record<Game, string>> = {
  dice: 'Aim 2 to 12 squares ahead.',
  mrpsls: 'Aim at the next row.',
  coin: 'A longer streak walks further.',
};
