import {existsSync, readFileSync} from 'node:fs';
import type {Command} from 'commander';
import * as v from 'valibot';
import type {NumberedHands} from '../../source/mind-reader/cycle.js';

export type Recording = readonly NumberedHands[];

const LETTERS = 'RPS';
const moves = v.pipe(v.string(), v.regex(/^[RPS]+$/, 'moves must be the letters R, P and S'));
const GAME = v.pipe(
  v.object({player: moves, opponent: moves}),
  v.check(({player, opponent}) => player.length === opponent.length, 'both sides must have as many moves'),
);

/** A file that is missing or misspelled ends the command with one line. */
export function readRecordings(file: string, command: Command): Recording[] {
  if (!existsSync(file))
    command.error(
      `There is no file ${file}. The recordings are not in this repository: see docs/predictor.md.`,
    );
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      try {
        return line.trim() === '' ? [] : [recordingIn(line)];
      } catch (error) {
        return command.error(`${file}, line ${index + 1}: ${(error as Error).message}`);
      }
    });
}

/** One game a line: `{"player": "PRS…", "opponent": "SPR…"}`. */
function recordingIn(line: string): Recording {
  const {player, opponent} = v.parse(GAME, JSON.parse(line.trim()));
  return [...player].map((letter, round) => ({
    player: LETTERS.indexOf(letter),
    opponent: LETTERS.indexOf(opponent.charAt(round)),
  }));
}
