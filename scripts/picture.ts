import {writeFileSync} from 'node:fs';
import {KEY} from '../source/terminal/keys.js';
import {FRAME_MS} from '../source/tui/hooks/use-frames.js';
import {GAME, PseudoTerminal} from './pseudo-terminal.js';
import {drawRows, type Frame, filmOf} from './svg.js';

// Plays the built game in a pseudo-terminal and films it for the README.

/** With this seed, best play opens with a bonus, a miss and a walk over a run of stars, and goes on to beat par. */
const SEED = '10779';
const TITLE =
  'The Game Room menu, then a throw that hits with a bonus, a guess that misses, a coin that walks the peg, and the result';

/** The last six turns. */
const OFF_CAMERA = [
  `${KEY.up}paper\rkeep\r`,
  `${KEY.up}7\r`,
  `${KEY.down}spock\rretry\rspock\rretry\rspock\r`,
  `${KEY.down}flip\r`,
  `${KEY.up}spock\r`,
  `lizard\rretry\r${KEY.down}flip\r`,
];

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
  await film(KEY.down, /► 2/, 900);
  await film(KEY.enter, /\[Rock/, 1500);
  for (const move of ['Paper', 'Scissors']) await film(KEY.right, new RegExp(`\\[${move}`), 500);
  await film(KEY.right, /\[Lizard/, 1500);
  await film(KEY.enter, /Turn 2 of/, 2000);
  await film(KEY.up, /\[7\]/, 600);
  await film(KEY.right, /\[8\]/, 1200);
  await film(KEY.enter, /\[Keep/, 2500);
  await film(KEY.enter, /Turn 3 of/, 900);
  await film(KEY.up, /─ Coin Flips/, 1500);
  await film(KEY.enter, /Turn 4 of/, 2000);
  terminal.type(OFF_CAMERA.join(''));
  await terminal.until(/Skill[\s\S]*Enter choose/);
  // The last frame is held, so it waits for the confetti to leave the top row.
  await film('', /^╭.*\n│ +│\n[\s\S]*Skill/, 6000);
  writeFileSync('docs/picture.svg', filmOf(frames, TITLE));
} finally {
  await terminal.close();
}
