// Plain JavaScript with no dependencies: this runs before anything is installed.
import {createHash} from 'node:crypto';
import {existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

const STAMP = 'dist/.built-from';

/**
 * @param {string} file
 * @returns {{version?: string, packages?: Record<string, {version?: string, optional?: boolean}>}}
 */
function readJson(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/** @returns {boolean} whether every locked package is there at its locked version */
export function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages ?? {}).every(
    ([folder, {version, optional}]) =>
      !folder || optional || readJson(join(folder, 'package.json')).version === version,
  );
}

/** @returns {string} a hash of all that the build reads. Contents, since a checkout changes file times. */
function fingerprint() {
  const trees = ['source', 'scripts/build'].flatMap((root) =>
    readdirSync(root, {recursive: true, encoding: 'utf8'}).map((path) => join(root, path)),
  );
  const hash = createHash('sha256');
  for (const file of ['package.json', 'package-lock.json', 'tsconfig.json', ...trees.sort()]) {
    if (statSync(file, {throwIfNoEntry: false})?.isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** @returns {boolean} */
export function isBuilt() {
  return existsSync('dist/cli.js') && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();
}

/** @returns {void} */
export function markBuilt() {
  writeFileSync(STAMP, fingerprint());
}
