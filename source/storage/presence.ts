import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';

// A game that saves keeps an empty marker beside the history, and a rewrite builds its new copy there. Both are named
// after their process, so what a killed game leaves behind is known at once for what it is. Lock libraries go by a
// file's age instead, and would keep the player waiting.

interface Sidecar {
  readonly path: string;
  readonly kind: 'open' | 'new';
  readonly pid: number;
  readonly isLive: boolean;
}

const SIDECAR = /^([1-9]\d*)-(\d+)-\w+\.(open|new)$/;

const UNKNOWN_START = '0';

/**
 * Says when a process started, which tells it from an earlier one with the same id. Only Linux knows, and no clock
 * can disturb its answer. A process that has ended gives nothing.
 */
function startTimeOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return undefined;
  }
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'latin1')
      .replace(/^.*\) /s, '')
      .split(' ');
    // A zombie has ended, and only waits for its parent to notice.
    return state === 'Z' ? undefined : fields[18];
  } catch {
    return UNKNOWN_START;
  }
}

/** In doubt a game counts as open: a wrong refusal names its cure, but a rewrite under a live game splits a player. */
function mayBeLive(pid: number, start: string): boolean {
  const found = startTimeOf(pid);
  return found !== undefined && (found === start || [found, start].includes(UNKNOWN_START));
}

export function sidecarPath(file: string, session: string, kind: Sidecar['kind']): string {
  return `${file}.${process.pid}-${startTimeOf(process.pid)}-${session}.${kind}`;
}

function sidecarsOf(file: string): Sidecar[] {
  const prefix = `${basename(file)}.`;
  return readdirSync(dirname(file)).flatMap((name): Sidecar[] => {
    const [, pid, start, kind] = (name.startsWith(prefix) && SIDECAR.exec(name.slice(prefix.length))) || [];
    if (!start || (kind !== 'open' && kind !== 'new')) return [];
    return [{path: join(dirname(file), name), kind, pid: Number(pid), isLive: mayBeLive(Number(pid), start)}];
  });
}

/** Gives the marker of another game that has the file open, if there is one. */
export function otherOpenGame(file: string, session: string): Sidecar | undefined {
  const own = sidecarPath(file, session, 'open');
  return sidecarsOf(file).find(({path, kind, isLive}) => kind === 'open' && isLive && path !== own);
}

export function clearLeftovers(file: string): void {
  for (const {path, isLive} of sidecarsOf(file)) if (!isLive) rmSync(path, {force: true});
}

/**
 * Marks the file as open, and gives the marker's path. A rewrite that begins later sees the marker and is refused.
 * One that is under way loses its copy, and so cannot replace the file. Neither side ever waits.
 */
export function markOpen(file: string, session: string): string {
  const marker = sidecarPath(file, session, 'open');
  writeFileSync(marker, '', {mode: 0o600});
  for (const {path, kind} of sidecarsOf(file)) if (kind === 'new') rmSync(path, {force: true});
  return marker;
}
