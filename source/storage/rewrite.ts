import {
  closeSync,
  existsSync,
  fchownSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import type {NameChange} from '../engine/records/name-change.js';
import {withNameChanged} from './change-names.js';
import {bytesOf, ensureWritable, isUnchanged, statOf} from './disk.js';
import {Blocked} from './obstacles.js';
import {otherOpenGame, sidecarPath} from './presence.js';

/**
 * Renames or removes a player, all at once or not at all: a whole new copy is written, and then takes the file's
 * place. Gives the number of lines that were kept as they are, because they cannot be read or are not accepted.
 */
export function rewrite(link: string, session: string, change: NameChange): number {
  ensureWritable(link);
  // A symbolic link stays a link, because it is the file behind it that is replaced.
  const file = realpathSync(link);
  const copy = sidecarPath(file, session, 'new');
  try {
    // The copy must exist before we look for other games, so that one which starts later finds it.
    const descriptor = openSync(copy, 'wx', 0o600);
    const {original, kept} = fillCopy(descriptor, file, session, change);
    replace(file, copy, original);
    return kept;
  } finally {
    rmSync(copy, {force: true});
  }
}

function fillCopy(
  descriptor: number,
  file: string,
  session: string,
  change: NameChange,
): {original: Stats; kept: number} {
  try {
    const other = otherOpenGame(file, session);
    if (other) throw new Blocked({kind: 'open-elsewhere', pid: other.pid, marker: other.path});
    const original = statOf(file);
    if (!original) throw new Blocked({kind: 'disturbed'});
    const {bytes, kept} = withNameChanged(bytesOf(file, 0, original.size), change);
    writeFileSync(descriptor, bytes);
    // Under sudo, the file must stay its player's.
    if (process.getuid?.() === 0) fchownSync(descriptor, original.uid, original.gid);
    fsyncSync(descriptor);
    return {original, kept};
  } finally {
    closeSync(descriptor);
  }
}

/** On Windows, a virus scanner holds a new file for a moment. These pauses come to about a second and a half. */
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800];

function replace(file: string, copy: string, original: Stats, pauses = PAUSES_MS): void {
  // A program that leaves no marker, such as `cat`, may have added to the file meanwhile.
  if (!isUnchanged(original, statOf(file))) throw new Blocked({kind: 'disturbed'});
  try {
    renameSync(copy, file);
  } catch (error) {
    // A game that started meanwhile has deleted the copy, as presence.ts explains.
    if (!existsSync(copy)) throw new Blocked({kind: 'disturbed'});
    const {code} = error as NodeJS.ErrnoException;
    if (code !== 'EBUSY' && code !== 'EPERM' && code !== 'EACCES') throw error;
    const [pause, ...later] = pauses;
    if (pause === undefined) throw refusalToReplace(error as NodeJS.ErrnoException);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    replace(file, copy, original, later);
  }
}

/** We could write the file and its folder, so on Windows no permission is lacking. Elsewhere only a mount is busy. */
function refusalToReplace(error: NodeJS.ErrnoException): Error {
  if (process.platform === 'win32') return new Blocked({kind: 'in-use'});
  return error.code === 'EBUSY' ? new Blocked({kind: 'mounted'}) : error;
}
