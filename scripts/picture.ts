import {writeFileSync} from 'node:fs';
import {KEY} from '../source/terminal/keys.js';
import {FRAME_MS} from '../source/tui/hooks/use-frames.js';
import {GAME, PseudoTerminal} from './pseudo-terminal.js';
import {drawRows, type Frame, filmOf} from './svg.js';

// Plays the built game in a pseudo-terminal and films it for the README.

const SEED = '47';
const TITLE =
  'The Game Room banner and menu, then Number Guess, Modified RPSLS and Coin Flips played to a bullseye';

const terminal = new PseudoTerminal({args: [GAME, '--name', 'Ada', '--seed', SEED]});
const frames: Frame[] = [];

/** Films until the sign shows, and then holds the last frame. */
async function film(keys: string, sign: RegExp, holdMs: number): Promise<void> {
  terminal.type(keys);
  await terminal.until(() => {
    if (terminal.emulator.modes.synchronizedOutputMode) return false;
    const rows = drawRows(terminal.emulator);
    if (terminal.screen.trim() && rows.join() !== frames.at(-1)?.rows.join())
      frames.push({rows, ms: FRAME_MS});
    return sign.test(terminal.screen);
  });
  frames.push({rows: drawRows(terminal.emulator), ms: holdMs});
}

try {
  // A viewer that cannot animate shows only the first frame, so the film opens on the banner and the menu.
  await film('', /Welcome/, 2500);
  await film(KEY.enter, /Guess the sum/, 700);
  await film(KEY.enter, /1 turn,/, 1400);
  await film(KEY.tab + KEY.left, /\[Spock/, 900);
  await film(KEY.enter, /2 turns,/, 1600);
  await film(KEY.escape, /VERSUS/, 2200);
  await film(KEY.down + KEY.down, /► 3/, 700);
  await film(KEY.enter, /under par/, 4000);
  writeFileSync('docs/picture.svg', filmOf(frames, TITLE));
} finally {
  await terminal.close();
}
