import type {Move} from '../../engine/games/moves.js';
import {nameOf} from '../../text/words.js';

/** Gives a move's name, or its first three letters if the name is longer than `room`. */
export function briefMoveName(move: Move, room: number): string {
  return nameOf(move).length > room ? nameOf(move).slice(0, 3) : nameOf(move);
}
