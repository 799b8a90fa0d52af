import {existsSync} from 'node:fs';
import {isAbsolute, join, resolve} from 'node:path';
import envPaths from 'env-paths';

export interface Location {
  readonly file: string;
  /** A history lies at this path too, under a relative XDG_DATA_HOME, and is not being used. */
  readonly ignoredFile?: string;
}

const inDataFolder = (): string => join(envPaths('game-room', {suffix: ''}).data, 'history.jsonl');

export function locateHistory(): Location {
  const {GAME_ROOM_HOME} = process.env;
  if (GAME_ROOM_HOME) return {file: resolve(GAME_ROOM_HOME, 'history.jsonl')};
  const given = inDataFolder();
  if (isAbsolute(given)) return {file: given};
  // The XDG specification says to ignore a relative path. env-paths does not, and reads the variable itself.
  delete process.env.XDG_DATA_HOME;
  const file = inDataFolder();
  return {file, ignoredFile: existsSync(given) && resolve(given) !== file ? resolve(given) : undefined};
}
