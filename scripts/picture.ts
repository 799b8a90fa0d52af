import {writeFileSync} from 'node:fs';
import {houseMatch} from '../source/engine/duels/house-reader.js';
import {movesOf} from '../source/engine/games/moves.js';
import {itemAt} from '../source/engine/lists.js';
import {openSession} from '../source/session.js';
import {HistoryFile} from '../source/storage/history-file.js';
import {KEY} from '../source/terminal/keys.js';
import {FRAME_MS} from '../source/tui/hooks/use-frames.js';
import {GAME, PseudoTerminal} from './pseudo-terminal.js';
import {drawRows, type Frame, filmOf} from './svg.js';

// Plays the built game in a pseudo-terminal and films it for the README.

const SEED = '136';
const TITLE = 'A call made against the Clock, an exact guess at the dice and a run of coins';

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

/** Plays the Clock as the house reader would. Returns the frame at which the call has one throw to go. */
async function filmMatch(): Promise<number> {
  const {screen} = openSession({
    seed: SEED,
    name: 'Ada',
    destination: {kind: 'ladder', rules: 'rps', opponent: 'clock'},
    file: new HistoryFile(),
    now: () => new Date(),
  }).state;
  if (screen.kind !== 'duel') throw new Error('The match did not open');

  let climax = 0;
  for (const {throws} of houseMatch(screen.duel.setup, screen.duel.opponent)) {
    const {player, call, callOutcome} = itemAt(throws, throws.length - 1);
    const key = String(movesOf('rps').indexOf(player) + 1);
    if (call === 1) await film(KEY.tab, /in a row/, 2200);
    if (callOutcome === 'made') await film(key, /par/i, 5000);
    else await film(key, new RegExp(`Result( +[-+=]!?){${throws.length}}`), call ? 1500 : 450);
    if (call === 2) climax = frames.length - 1;
  }
  return climax;
}

try {
  await film('', /Welcome/, 1500);
  await film(KEY.enter + KEY.right, /\[8\]/, 500);
  await film(KEY.enter, /Exactly right/, 1500);
  await film(KEY.escape, /VERSUS/, 100);
  await film('3\r', /ended the run/, 1300);
  await film(KEY.escape, /VERSUS/, 100);
  await film('ladder\r', /THE MULE/, 900);
  await film(KEY.up, /THE CLOCK/, 1200);
  await film(KEY.enter, /LIVES/, 600);
  const climax = await filmMatch();
  // The film loops, so it can begin at its best moment. That is also all that a still viewer shows.
  writeFileSync('docs/picture.svg', filmOf([...frames.slice(climax), ...frames.slice(0, climax)], TITLE));
} finally {
  await terminal.close();
}
