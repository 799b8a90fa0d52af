import {writeFileSync} from 'node:fs';
import {KEY} from '../source/terminal/keys.js';
import {FRAME_MS} from '../source/tui/hooks/use-frames.js';
import {GAME, PseudoTerminal} from './pseudo-terminal.js';
import {drawRows, type Frame, filmOf} from './svg.js';

// Plays the built game in a pseudo-terminal and films it for the README.

const SEED = '1786';
const TITLE =
  'The Game Room banner and menu, then Modified RPSLS, Number Guess and Coin Flips moving a peg round the board';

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
  await film(KEY.down, /► 2/, 1200);
  await film(KEY.enter, /\[Rock/, 600);
  await film(KEY.enter, /Turn 2 of/, 1200);
  await film(KEY.shiftTab + KEY.left.repeat(5), /\[2\]/, 1000);
  await film(KEY.enter, /Turn 3 of/, 1200);
  await film(KEY.shiftTab, /first flip/, 900);
  await film(KEY.enter, /Turn 4 of/, 1000);
  await film(KEY.tab + KEY.right.repeat(4), /\[6\]/, 900);
  await film(KEY.enter, /Turn 5 of/, 2000);
  // The last five turns are played off camera.
  terminal.type(`7\r\trock\rrock\rrock\r${KEY.shiftTab}6\r`);
  await terminal.until('Enter choose');
  await film('', /Biggest miss/, 6000);
  writeFileSync('docs/picture.svg', filmOf(frames, TITLE));
} finally {
  await terminal.close();
}
