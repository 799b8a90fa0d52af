import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {benchBoards} from './boards.js';
import {benchLadder} from './ladder.js';
import {benchLadderList} from './ladder-list.js';
import {MACHINE} from './probes.js';
import {benchAgainstBaseline, benchLimit, benchRewrite, benchScale} from './scale.js';
import {benchHeap, benchTerminal} from './terminal.js';

const PARTS = {
  terminal: benchTerminal,
  heap: benchHeap,
  scale: benchScale,
  baseline: benchAgainstBaseline,
  rewrite: benchRewrite,
  limit: benchLimit,
  wins: benchLadderList,
  boards: benchBoards,
  ladder: benchLadder,
};
const wanted = process.argv.slice(2);
const unknown = wanted.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

console.log(`${MACHINE}\n`);
const scratch = mkdtempSync(join(tmpdir(), 'game-room-bench-'));
try {
  for (const [part, run] of Object.entries(PARTS))
    if (wanted.length === 0 || wanted.includes(part)) await run(scratch);
} finally {
  rmSync(scratch, {recursive: true, force: true});
}
