import {PseudoTerminal} from '../scripts/pseudo-terminal.js';

// Pipes never load the full screen, so an installed copy has to be played in a terminal too.
const terminal = new PseudoTerminal({command: process.argv[2], args: ['--name', '李', '--seed', 'ci']});
try {
  terminal.type('1\r7\r');
  await terminal.until(/You rolled/);
  console.log('ok: its full screen');
} finally {
  await terminal.close();
}
