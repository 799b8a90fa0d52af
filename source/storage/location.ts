import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import {isAbsolute, join, resolve} from 'node:path';

export interface Location {
  /** Without a file, the history lasts as long as the process. */
  readonly file?: string;
  /** There is no file because the system could not say where the player's home folder is. */
  readonly hasNoHomeFolder?: boolean;
  /** A history lies at this path too, under a relative XDG_DATA_HOME, and is not being used. */
  readonly ignoredFile?: string;
}

const NAME = 'history.jsonl';

export function locateHistory(): Location {
  const {GAME_ROOM_HOME, LOCALAPPDATA, XDG_DATA_HOME = ''} = process.env;
  if (GAME_ROOM_HOME) return {file: resolve(GAME_ROOM_HOME, NAME)};
  if (process.platform === 'darwin') return under(inHome('Library/Application Support'), 'game-room');
  if (process.platform === 'win32') return under(LOCALAPPDATA || inHome('AppData/Local'), 'game-room/Data');
  if (isAbsolute(XDG_DATA_HOME)) return under(XDG_DATA_HOME, 'game-room');

  // The XDG specification says to ignore a relative path.
  const usual = under(inHome('.local/share'), 'game-room');
  const ignoredFile = resolve(XDG_DATA_HOME, 'game-room', NAME);
  return XDG_DATA_HOME && ignoredFile !== usual.file && existsSync(ignoredFile)
    ? {...usual, ignoredFile}
    : usual;
}

function under(data: string | undefined, folder: string): Location {
  return data ? {file: join(data, folder, NAME)} : {hasNoHomeFolder: true};
}

function inHome(folder: string): string | undefined {
  try {
    return isAbsolute(homedir()) ? join(homedir(), folder) : undefined;
  } catch {
    return undefined;
  }
}
