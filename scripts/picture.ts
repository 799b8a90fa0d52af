import {writeFileSync} from 'node:fs';
import {KEY} from '../source/terminal/keys.js';
import {GAME, PseudoTerminal} from './pseudo-terminal.js';
import {drawScreen, sheetOf} from './svg.js';

// Plays the built game in a pseudo-terminal and draws four of its screens for the README.

const terminal = new PseudoTerminal({args: [GAME, '--name', 'Ada', '--seed', '134', '--no-animation']});

async function screenAfter(keys: string, sign: string | RegExp): Promise<string> {
  terminal.type(keys);
  await terminal.until(sign);
  return drawScreen(terminal.emulator);
}

try {
  const dice = await screenAfter('2\rspock\r\rback\r3\rback\r1\r6\r7\r', /Rounds +5/);
  const coin = await screenAfter('back\r3\r', /Rounds +6/);
  const menu = await screenAfter(`back\r${KEY.up}${KEY.up}`, '► 1');
  const throws = `${'rock\rpaper\rscissors\r'.repeat(4)}rock\rpaper\rspock\r`;
  const duel = await screenAfter(`duel\rrpsls\rmind\r${throws}`, 'Player chooses Spock');
  const title = 'The menu, Number Guess, a duel with the Mind Reader, and Coin Flips';
  writeFileSync('docs/picture.svg', sheetOf([menu, dice, duel, coin], title));
} finally {
  await terminal.close();
}
