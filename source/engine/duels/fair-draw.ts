import {ladderSetup} from './duel.js';
import {housePlay} from './house-reader.js';
import {FIRST_DRAW, strangerOn} from './opponents.js';

export const STRANGER_SETUP = ladderSetup('rps', 'stranger');

/** About one Stranger in thirty-five slips so badly that even the house runs out of lives, and its code is drawn again. */
export function fairDrawOf(code: string): number {
  let draw = FIRST_DRAW;
  while (housePlay(STRANGER_SETUP, strangerOn(code, draw)).outOfLivesAt) draw += 1;
  return draw;
}
