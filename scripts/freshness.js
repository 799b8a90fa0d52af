// Plain JavaScript with no dependencies: this runs before anything is installed.
import {createHash} from 'node:crypto';
import {existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

const STAMP = 'dist/.built-from';

/** @typedef {{version?: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[]}} Locked */

/**
 * @param {string} file
 * @returns {{version?: string, engines?: {node?: string}, packages?: Record<string, Locked>}}
 */
function readJson(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/**
 * It reads only the forms that our own `engines` uses: `^20.19.0` and `>=24.0.0`.
 * @param {string} version
 * @returns {string | undefined} why this version of Node will not do, if it will not
 */
export function nodeProblem(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const range = readJson('package.json').engines?.node ?? '';
  const isAllowed = [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, sign, leastMajor, leastMinor]) =>
    major === Number(leastMajor) ? minor >= Number(leastMinor) : sign === '>=' && major > Number(leastMajor),
  );
  return isAllowed ? undefined : `Game Room needs Node ${range}, and this is Node ${version}.`;
}

/**
 * The build tools come as one optional package for each platform, and this platform's must be there.
 * @param {Locked} locked
 * @returns {boolean}
 */
function isNeededHere({optional, os, cpu, libc}) {
  if (!optional) return true;
  if (!os?.includes(process.platform) || (cpu && !cpu.includes(process.arch))) return false;
  return !libc || libc.includes(libcHere());
}

/** @type {string | undefined} */
let knownLibc;

/** @returns {string} */
function libcHere() {
  const report = /** @type {() => {header: {glibcVersionRuntime?: string}}} */ (process.report.getReport);
  knownLibc ||= report.call(process.report).header.glibcVersionRuntime ? 'glibc' : 'musl';
  return knownLibc;
}

/** @returns {boolean} whether every package that this platform needs is there at its locked version */
export function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages ?? {}).every(
    ([folder, locked]) =>
      !folder || !isNeededHere(locked) || readJson(join(folder, 'package.json')).version === locked.version,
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
