// Installs and builds whatever is missing or stale, so that `npm start`, `npm test` and every kind of install work
// on a fresh clone.
import {spawnSync} from 'node:child_process';
import {isBuilt, isInstalled, nodeProblem} from './freshness.js';

/**
 * Standard input and output are the game's, so npm gets no input and speaks on standard error.
 * @param {string} doing
 * @param {string} command
 * @returns {void}
 */
function run(doing, command) {
  console.error(`${doing}...`);
  const {status} = spawnSync(command, {shell: true, stdio: ['ignore', 2, 2]});
  if (status === 0) return;
  console.error(`${doing} failed. To try it by hand: ${command}`);
  process.exit(1);
}

const problem = nodeProblem(process.versions.node);
if (problem) {
  console.error(problem);
  process.exit(1);
}
// npm hands its own flags down to a script, so those that would send the tools elsewhere or leave them out are undone.
const HERE = '--global=false --prefix=. --dry-run=false --include=dev --include=optional';
if (!isInstalled()) run('Installing', `npm ci ${HERE} --ignore-scripts --no-audit --no-fund`);
if (!isBuilt()) run('Building', 'npm run --silent build');
