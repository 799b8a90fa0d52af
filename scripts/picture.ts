import {writeFileSync} from 'node:fs';
import {movesOf, stepOn} from '../source/engine/games/moves.js';
import {HistoryFile} from '../source/history/history-file.js';
import {openSession} from '../source/session.js';
import {KEY} from '../source/terminal/keys.js';
import {FRAME_MS} from '../source/tui/hooks/use-frames.js';
import {GAME, PseudoTerminal} from './pseudo-terminal.js';
import {drawRows, type Frame, filmOf} from './svg.js';

// Plays the built game in a pseudo-terminal and films it for the README.

const SEED = '126';
/** The match begins with throws that read nothing: a tie, a loss and a tie. */
const OPENING_STEPS = [0, 2, 0];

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
  await film('', /Welcome/, 1500);
  await film(KEY.enter + KEY.right, /\[8\]/, 500);
  await film(KEY.enter, /Exactly right/, 1500);
  await film(KEY.escape, /Game:/, 100);
  await film('3\r', /ended the run/, 1300);
  await film(KEY.escape, /Game:/, 100);
  await film('ladder\r', /THE MULE/, 900);
  await film(KEY.up, /THE CLOCK/, 1200);
  await film(KEY.enter, /LIVES/, 600);

  // A twin of the game, which knows what the Clock will throw.
  const destination = {kind: 'ladder', rules: 'rps', opponent: 'clock'} as const;
  const twin = openSession({
    seed: SEED,
    name: 'Ada',
    destination,
    file: new HistoryFile(),
    now: () => new Date(),
  });
  for (let {screen} = twin.state; screen.kind === 'duel'; {screen} = twin.state) {
    const {held, throws} = screen.duel;
    const move = stepOn('rps', held.rival ?? 'rock', OPENING_STEPS[throws.length] ?? 1);
    const isOver = twin.send({type: 'answer', text: move}).screen.kind !== 'duel';
    const sign = isOver ? /You read/ : new RegExp(`Result( +[-+=]){${throws.length + 1}}`);
    await film(String(movesOf('rps').indexOf(move) + 1), sign, isOver ? 4500 : 350);
  }
  writeFileSync(
    'docs/picture.svg',
    filmOf(frames, 'An exact guess at the dice, a run of coins, and a match won against the Clock'),
  );
} finally {
  await terminal.close();
}
