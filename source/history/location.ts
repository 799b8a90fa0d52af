import {join, resolve} from 'node:path';
import envPaths from 'env-paths';

export function historyFile(home: string | undefined): string {
  return join(home ? resolve(home) : envPaths('game-room', {suffix: ''}).data, 'history.jsonl');
}
