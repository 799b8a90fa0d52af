import {existsSync, statSync} from 'node:fs';
import {dirname} from 'node:path';
import {getSystemErrorMap} from 'node:util';
import type {Obstacle} from '../engine/records/problems.js';

/** Thrown when we know what is in the way. Any other error is looked into by `obstacleIn`. */
export class Blocked extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle.kind);
  }
}

function nearestThatExists(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestThatExists(dirname(path));
}

/** Error codes for these differ between systems and versions of Node, so we look for ourselves. */
export function wrongKindOnTheWayTo(file: string): Obstacle | undefined {
  const path = nearestThatExists(file);
  const stats = statSync(path, {throwIfNoEntry: false});
  if (!stats) return undefined;
  if (path === file) return stats.isFile() ? undefined : {kind: 'not-a-file', path};
  return stats.isDirectory() ? undefined : {kind: 'not-a-folder', path};
}

/** Works out why the file could not be read or written. */
export function obstacleIn(error: unknown, file: string): Obstacle {
  if (error instanceof Blocked) return error.obstacle;
  const {code, errno, message, path = file} = error as NodeJS.ErrnoException;
  const wrongKind = wrongKindOnTheWayTo(file);
  if (wrongKind) return wrongKind;
  if (code === 'EACCES' || code === 'EPERM') return refusalAt(nearestThatExists(path), file);
  const cause = (errno && getSystemErrorMap().get(errno)?.[1]) || message;
  return {kind: code === 'ENOSPC' || code === 'EDQUOT' ? 'full' : 'other', path: file, cause};
}

/**
 * A run under sudo leaves root owning the file, its folder, or a folder that it made inside one of the player's.
 * Any other folder is the system's, and nobody must be told to take that.
 */
function refusalAt(path: string, file: string): Obstacle {
  const isOurs = (each: string): boolean => statSync(each).uid === (process.getuid?.() ?? 0);
  const isMadeByTheGame = path === file || path === dirname(file) || isOurs(dirname(path));
  return {kind: isMadeByTheGame && !isOurs(path) ? 'foreign' : 'forbidden', path};
}
