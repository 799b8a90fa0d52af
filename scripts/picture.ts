import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {KEY} from '../source/terminal/keys.js';
import {FRAME_MS} from '../source/tui/hooks/use-frames.js';
import {GAME, PseudoTerminal} from './pseudo-terminal.js';
import {drawRows, type Frame, filmOf} from './svg.js';

// Plays the built game in a pseudo-terminal and films it for the README.

const TITLE =
  'The Game Room menu, a roll of the dice, a run of coins, a board and its review, and a call against the Mule';

/** With this seed the first roll is a 7, the first run of coins is short and sweet, and the Mule favours Rock. */
const SEED = '28';

const home = mkdtempSync(join(tmpdir(), 'game-room-picture-'));
const frames: Frame[] = [];

/** Nothing in the game pauses this long while it moves. */
const STILL_MS = 500;

interface Camera {
  /** Films until the screen is still, and then holds the last frame. */
  film(keys: string, holdMs: number): Promise<void>;
  offCamera(keys: string, sign: RegExp): Promise<void>;
}

async function scene(args: readonly string[], direct: (camera: Camera) => Promise<void>): Promise<void> {
  const terminal = new PseudoTerminal({args: [GAME, '--name', 'Ada', ...args], env: {GAME_ROOM_HOME: home}});
  async function film(keys: string, holdMs: number): Promise<void> {
    let changedAt = performance.now();
    const watching = terminal.emulator.onWriteParsed(() => {
      changedAt = performance.now();
      if (!terminal.emulator.modes.synchronizedOutputMode)
        frames.push({rows: drawRows(terminal.emulator), ms: FRAME_MS});
    });
    terminal.type(keys);
    while (performance.now() - changedAt < STILL_MS) await setTimeout(FRAME_MS);
    watching.dispose();
    frames.push({rows: drawRows(terminal.emulator), ms: holdMs});
  }
  async function offCamera(keys: string, sign: RegExp): Promise<void> {
    terminal.type(keys);
    await terminal.until(sign);
  }
  try {
    await offCamera('', /Enter/);
    await direct({film, offCamera});
  } finally {
    await terminal.close();
  }
}

async function tables({film}: Camera): Promise<void> {
  // A viewer that cannot animate shows only the first frame, so the film opens on the banner and the menu.
  await film('', 2500);
  await film(KEY.enter, 900);
  await film(KEY.enter, 1000);
  await film(KEY.up, 900);
  await film(KEY.enter, 1600);
}

/** Board 1 is played perfectly until its last turn, so that the review has one thing to teach. */
async function board({film, offCamera}: Camera): Promise<void> {
  await film('', 1800);
  await film(KEY.down, 700);
  await film(KEY.right, 500);
  await film(KEY.right, 1200);
  await film(KEY.enter, 1200);
  await offCamera(`${KEY.up}9\r11\rretry\r11\r8\r${KEY.up}`, /\[Coin/);
  await film('', 1200);
  await film(KEY.enter, 1500);
  await offCamera(`flip\r${KEY.up}lizard\rrock\r${KEY.up}7\rkeep\r`, /Skill[\s\S]*Enter choose/);
  await film('', 3000);
  await film(KEY.up, 4000);
}

async function call({film, offCamera}: Camera): Promise<void> {
  await offCamera('paper\rpaper\r', /Result +\+ +\+/);
  await film('', 1500);
  await film(KEY.tab, 1500);
  await film('2', 500);
  await film('2', 500);
  await film('2', 600);
  await offCamera('', /You beat/);
  await film('', 3500);
}

try {
  await scene(['--seed', SEED], tables);
  await scene(['board', '1'], board);
  await scene(['ladder', 'mule', '--seed', SEED], call);
  writeFileSync('docs/picture.svg', filmOf(frames, TITLE));
} finally {
  rmSync(home, {recursive: true, force: true});
}
