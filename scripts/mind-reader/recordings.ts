import {readFileSync} from 'node:fs';
import * as v from 'valibot';
import type {Exchange} from '../../source/mind-reader/cycle.js';

export type Recording = readonly Exchange[];

const LETTERS = 'RPS';
const moves = v.pipe(v.string(), v.regex(/^[RPS]+$/, 'moves must be the letters R, P and S'));
const GAME = v.pipe(
  v.object({player: moves, opponent: moves}),
  v.check(({player, opponent}) => player.length === opponent.length, 'both sides must have as many moves'),
);

/** One game a line: `{"player": "PRS…", "opponent": "SPR…"}`. */
export function readRecordings(file: string): Recording[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      if (line.trim() === '') return [];
      try {
        const {player, opponent} = v.parse(GAME, JSON.parse(line.trim()));
        return [
          [...player].map((letter, round) => ({
            player: LETTERS.indexOf(letter),
            computer: LETTERS.indexOf(opponent.charAt(round)),
          })),
        ];
      } catch (error) {
        throw new Error(`${file}, line ${index + 1}: ${(error as Error).message}`);
      }
    });
}
