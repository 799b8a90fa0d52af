import type {Advice} from '../../engine/board/advice.js';
import type {Aim} from '../../engine/board/aim.js';
import {type Board, type Mark, markOn, squareAfter} from '../../engine/board/board.js';
import type {Landing} from '../../engine/board/card.js';
import {range} from '../../engine/lists.js';
import {focusOf} from '../../text/board/aim.js';
import {squareName} from '../../text/board/board.js';
import type {Pointer, Role} from '../../text/board/review.js';
import type {Tone} from '../../text/layout/spans.js';
import {percent, signed} from '../../text/words.js';

/** A label is what one square of the board shows. */
export interface Label {
  readonly square: number;
  readonly text: string;
  readonly tone: Tone;
}

/**
 * Each mark has a shape of its own, so that the board can be read without colour. A single star is not yellow,
 * because that all but vanishes on a light theme.
 */
export const MARK_LOOKS: Readonly<Record<Mark | 'empty', Omit<Label, 'square'>>> = {
  star: {text: '★', tone: 'strong'},
  triple: {text: '★★★', tone: 'gilded'},
  thorn: {text: 'x', tone: 'bad'},
  empty: {text: '·', tone: 'quiet'},
};

export function markLabel(board: Board, square: number): Label {
  return {square, ...MARK_LOOKS[markOn(board, square) ?? 'empty']};
}

function wrapped(board: Board, square: number, [open, close]: string, tone?: Tone): Label {
  const mark = markLabel(board, square);
  return {square, text: `${open}${mark.text}${close}`, tone: tone ?? mark.tone};
}

/** The peg tells what it has just gained, so that the news is where the player is looking. */
export function pegLabel(square: number, gain = 0): Label {
  return {square, text: gain === 0 ? ' YOU ' : `YOU${signed(gain).padStart(3)}`, tone: 'peg'};
}

/** Only the cursor has a figure, and only the cursor fills its square. */
function cursorLabel(board: Board, aim: Aim): Label {
  const {square, chance} = focusOf(board, aim);
  const mark = markLabel(board, square).text;
  return {square, text: mark.padStart(2).padEnd(3) + percent(chance).padStart(4), tone: 'highlight'};
}

/** Shows the aim as a cursor, and puts brackets round the other squares that the peg may come to. */
export function aimLabels(board: Board, aim: Aim): Label[] {
  const others = [...aim.misses, ...aim.walk].map(({square}) => wrapped(board, square, '()'));
  return [...others, cursorLabel(board, aim)];
}

export function missLabel(board: Board, {to}: Landing): Label {
  return wrapped(board, to, '[]', 'highlight');
}

/** The squares that a walk went over on the way, and took the marks of. */
export function trailLabels(board: Board, {kind, from, steps}: Landing): Label[] {
  const passed = kind === 'walk' ? range(1, steps - 1) : [];
  return passed.map((step) => {
    const {square, text} = markLabel(board, squareAfter(from, step));
    return {square, text: text.length === 1 ? `─${text}─` : text, tone: 'heading'};
  });
}

/** Numbers the square where each turn ended. `isNarrow` leaves out the marks, for which there is then no room. */
export function routeLabels(board: Board, turns: readonly Landing[], isNarrow: boolean): Label[] {
  const stops = turns.map(({to}): Label => {
    const numbers = turns
      .flatMap((turn, index) => (turn.to === to ? index + 1 : []))
      .slice(-2)
      .join(',');
    const mark = isNarrow || !markOn(board, to) ? '' : ` ${markLabel(board, to).text}`;
    const text = isNarrow ? numbers : `#${numbers}${numbers.length > 1 ? mark.trim() : mark}`;
    return {square: to, text: text.length <= (isNarrow ? 1 : 4) ? ` ${text} ` : text, tone: 'peg'};
  });
  return [...turns.flatMap((turn) => trailLabels(board, turn)), ...stops];
}

/** Draws what `pointerOn` names. */
export function adviceLabels(board: Board, advice: Advice): Label[] {
  if (advice.kind === 'none') return aimLabels(board, advice.chosen);
  const better = advice.kind === 'bet' ? advice.better : advice.next;
  const chosen = advice.kind === 'bet' ? focusOf(board, advice.chosen).square : advice.miss.to;
  const next = advice.kind === 'bet' && advice.next ? [focusOf(board, advice.next).square] : [];
  const aimed = better ? aimLabels(board, better) : [];
  return [
    ...aimed,
    ...next.map((square) => roleLabel(board, square, 'next')),
    roleLabel(board, chosen, 'chosen'),
    ...(better ? [cursorLabel(board, better)] : []),
  ];
}

export function pointerOn(board: Board): Pointer {
  return (square, role) =>
    role === 'better'
      ? `the lit ${squareName(board, square)}`
      : `the ${squareName(board, square)} ${roleLabel(board, square, role).text}`;
}

function roleLabel(board: Board, square: number, role: Exclude<Role, 'better'>): Label {
  return wrapped(board, square, role === 'chosen' ? '[]' : '►◄', 'heading');
}
