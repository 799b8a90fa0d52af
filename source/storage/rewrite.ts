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
 * place. Gives the number of lines that were kept as they are, because they cannot be read.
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
    // A program that leaves no marker, such as `cat`, may have added to the file meanwhile.
    if (!isUnchanged(original, statOf(file))) throw new Blocked({kind: 'disturbed'});
    replace(file, copy);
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
    const pid = otherOpenGame(file, session);
    if (pid) throw new Blocked({kind: 'open-elsewhere', pid});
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

function replace(file: string, copy: string): void {
  try {
    renameSync(copy, file);
  } catch (error) {
    // A game that started meanwhile has deleted the copy, as presence.ts explains.
    throw existsSync(copy) ? error : new Blocked({kind: 'disturbed'});
  }
}
