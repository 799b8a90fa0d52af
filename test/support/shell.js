// Stands in for a shell, on any system. It fills the window, runs Node with its own arguments, and says how that ended.
import {execFileSync, spawnSync} from 'node:child_process';

/** Windows has no `stty`. macOS sets PENDIN by itself when raw mode ends, so that flag is no part of the settings. */
function settings() {
  if (process.platform === 'win32') return '';
  return execFileSync('stty', ['-a'], {stdio: ['inherit'], encoding: 'utf8'})
    .replace(/-?pendin/, '')
    .replace(/\s+/g, ' ');
}

for (let line = 1; line <= 40; line++) console.log(String(line));
const before = settings();
const {status} = spawnSync(process.execPath, process.argv.slice(2), {stdio: 'inherit'});
console.log(`status ${status}`);
if (settings() === before) console.log('same settings');
// A terminal that is closed at once can lose its last output.
process.stdin.resume();
