import {
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import {dirname} from 'node:path';
import {Blocked, wrongKindOnTheWayTo} from './obstacles.js';

/** Some 900,000 records, which fit in a heap of 1 GiB. A larger file is added to, but not read. */
export const SIZE_LIMIT = 256 * 2 ** 20;

/** Gives nothing if there is no file yet, and throws if what is there cannot be read as a history. */
export function statOf(file: string): Stats | undefined {
  const stats = statSync(file, {throwIfNoEntry: false});
  const wrongKind = stats?.isFile() ? undefined : wrongKindOnTheWayTo(file);
  if (wrongKind) throw new Blocked(wrongKind);
  if (stats && stats.size > SIZE_LIMIT) throw new Blocked({kind: 'oversized', path: file, limit: SIZE_LIMIT});
  return stats;
}

export function isUnchanged(one: Stats | undefined, other: Stats | undefined): boolean {
  return one?.ino === other?.ino && one?.size === other?.size && one?.mtimeMs === other?.mtimeMs;
}

export function bytesOf(file: string, start: number, end: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
  } finally {
    closeSync(descriptor);
  }
}

/** Without O_NONBLOCK, opening a named pipe would wait for a reader. */
const APPEND = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | constants.O_NONBLOCK;

/**
 * A single write in append mode, so a local disk never mixes it with another window's, and killing the program
 * afterwards cannot lose it.
 */
export function appendTo(file: string, text: string): void {
  const descriptor = openSync(file, APPEND, 0o600);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Blocked({kind: 'not-a-file', path: file});
    // A file that `cat >>` made is readable by everyone. Only its owner can change that.
    if (stats.mode & 0o077 && stats.uid === process.getuid?.()) makePrivate(descriptor);
    writeFileSync(descriptor, text);
  } finally {
    closeSync(descriptor);
  }
}

function makePrivate(descriptor: number): void {
  try {
    fchmodSync(descriptor, 0o600);
  } catch {
    // Some file systems, such as FAT, have no permissions. That is no reason to lose a round.
  }
}

/** Makes the file and its folders if they are missing. Throws if the file cannot be written. */
export function ensureWritable(file: string): void {
  mkdirSync(dirname(file), {recursive: true, mode: 0o700});
  appendTo(file, '');
}
