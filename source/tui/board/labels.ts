import type {Advice} from '../../engine/board/advice.js';
import type {Aim} from '../../engine/board/aim.js';
import {aimOf} from '../../engine/board/aim.js';
import {type Board, squareAfter} from '../../engine/board/board.js';
import type {Landing} from '../../engine/board/card.js';
import type {JudgedChoice} from '../../engine/board/review.js';
import {BETS, gameOf} from '../../engine/games/games.js';
import {range} from '../../engine/lists.js';
import {nameOfSquare} from '../../text/board/help.js';
import {percent, signed} from '../../text/words.js';

/**
 * A role says what a label is for. `near` squares could be aimed at, `trace` is the way that the peg has just come,
 * and `went` is where a finished card took it.
 */
export type Role = 'aim' | 'near' | 'miss' | 'faint' | 'trace' | 'went' | 'peg';

/** A label is what stands in the upper row of one square. */
export interface Label {
  readonly square: number;
  readonly text: string;
  readonly role: Role;
}

/** The peg tells what it has just gained, so that the news is where the player is looking. */
export function pegLabel(square: number, gain = 0): Label {
  return {square, text: gain === 0 ? '' : `${signed(gain)} ★`, role: 'peg'};
}

/** Labels the squares ahead in the words of the chosen game: numbers, hands or chances. */
export function aimLabels(board: Board, aim: Aim): Label[] {
  const {bet, from, target, misses, walk} = aim;
  if (!target) return walk.map(({square, chance}) => ({square, text: percent(chance), role: 'near'}));
  const named = (square: number, role: Role): Label => ({square, text: nameOfSquare(aim, square), role});
  const others = BETS.filter((each) => gameOf(each) === gameOf(bet)).flatMap(
    (each) => aimOf(board, from, each).target ?? [],
  );
  const isGuess = typeof bet === 'number';
  return [
    ...(isGuess ? [named(squareAfter(from, 1), 'faint')] : []),
    ...others.map(({square}) => named(square, 'near')),
    ...misses.map(({square}) => named(square, 'miss')),
    isGuess
      ? {square: target.square, text: `${bet}  ${percent(target.chance)}`, role: 'aim'}
      : named(target.square, 'aim'),
  ];
}

export function missLabel({to}: Landing): Label {
  return {square: to, text: 'keep?', role: 'aim'};
}

/** Marks the squares between the two ends of a move. A walk stepped on them, and a hop only passed over. */
function pathLabels({kind, from, steps}: Landing, role: Role): Label[] {
  return range(1, steps - 1).map((step) => ({
    square: squareAfter(from, step),
    text: kind === 'walk' ? '→' : '·',
    role,
  }));
}

export function traceLabels(landing: Landing): Label[] {
  return [...pathLabels(landing, 'trace'), {square: landing.from, text: 'from', role: 'trace'}];
}

function walkedLabels(landing: Landing): Label[] {
  return landing.kind === 'walk' ? pathLabels(landing, 'trace') : [];
}

/** Numbers the square where each turn ended. */
export function routeLabels(turns: readonly Landing[]): Label[] {
  const stops = turns.map(({to}): Label => {
    const numbers = turns.flatMap((turn, index) => (turn.to === to ? index + 1 : []));
    return {
      square: to,
      text: `${numbers.length < 3 ? 'turn ' : ''}${numbers.slice(-4).join(',')}`,
      role: 'went',
    };
  });
  return [...turns.flatMap(walkedLabels), ...stops];
}

/** Shows what the player aimed at and where they landed, and what would have been better. */
export function reviewLabels({position, landing}: JudgedChoice, advice: Advice): Label[] {
  const aimed = advice.kind === 'bet' ? advice.chosen.target?.square : undefined;
  const landed = {hit: 'your hit', miss: advice.kind === 'bet' ? 'landed' : 'the miss', walk: 'landed'}[
    landing.kind
  ];
  return [
    ...walkedLabels(landing),
    ...(advice.next ? goalLabels(advice.next, advice.kind === 'retry' ? 'better' : 'then') : []),
    ...(advice.kind === 'bet' ? goalLabels(advice.better, 'better') : []),
    ...(aimed === undefined ? [] : [{square: aimed, text: 'your aim', role: 'went'} as const]),
    {square: landing.to, text: landed, role: 'went'},
    pegLabel(position.square),
  ];
}

/** A walk has no target, so its likelier squares are drawn as a path. */
const LIKELY_STEPS = 3;

function goalLabels({target, walk}: Aim, text: string): Label[] {
  const squares = target ? [target] : walk.slice(0, LIKELY_STEPS);
  return squares.map(({square}, place) => ({square, text: place === 0 ? text : '→', role: 'aim'}));
}
