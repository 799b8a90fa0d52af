import {printable} from '../../engine/input/plain-text.js';
import type {HistoryProblem, Obstacle, Skipped} from '../../engine/records/problems.js';
import {widthOf} from '../layout/width.js';
import {counted, listed} from '../words.js';

export function skippedText({damaged, newer, misencoded}: Skipped): string | undefined {
  const kinds = [
    ...(damaged > 0 ? [counted(damaged, 'damaged line')] : []),
    ...(newer > 0 ? [`${counted(newer, 'record')} from a newer version`] : []),
    ...(misencoded > 0 ? [`${counted(misencoded, 'line')} not saved as UTF-8`] : []),
  ];
  return kinds.length === 0 ? undefined : `History: skipped ${listed(kinds, 'and')}, left in place.`;
}

/** Quotes a path where a shell would need that. */
function forShell(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`;
}

const OR_ELSEWHERE = 'Set GAME_ROOM_HOME to another folder, or';

/** A path ends its sentence with no full stop, so that it can be copied. */
function causeAndCure(obstacle: Obstacle): [cause: string, cure: string] {
  switch (obstacle.kind) {
    case 'not-a-folder':
      return ['not a directory', `${OR_ELSEWHERE} move the file ${obstacle.path}`];
    case 'not-a-file':
      return ['not an ordinary file', `${OR_ELSEWHERE} move ${obstacle.path}`];
    case 'foreign':
      return [
        'it belongs to another user',
        `If that came of using sudo, take it back: sudo chown -R "$USER" ${forShell(obstacle.path)}`,
      ];
    case 'forbidden':
      return ['permission denied', `${OR_ELSEWHERE} change the permissions of ${obstacle.path}`];
    case 'full':
      return [obstacle.cause, `Make room on the disk that holds ${obstacle.path}`];
    case 'other':
      return [obstacle.cause, `${OR_ELSEWHERE} check ${obstacle.path}`];
    case 'oversized':
      return [
        `too large to read, limit ${obstacle.limit / 2 ** 20} MiB`,
        `To start afresh, move ${obstacle.path}`,
      ];
    case 'no-home-folder':
      return ['no home folder was found', 'Set GAME_ROOM_HOME to a folder.'];
    case 'in-use':
      return [
        'another program is using the history',
        'Close it, or wait if it is a virus scanner, and try again.',
      ];
    case 'mounted':
      return ['the history is mounted as a single file', 'Mount the folder that holds it instead.'];
    case 'open-elsewhere':
      return [
        'another game has the history open',
        `Quit that game, and try again. If process ${obstacle.pid} is no game, delete ${obstacle.marker}`,
      ];
    case 'disturbed':
      return ['another game or program opened the history meanwhile', 'Quit it, and try again.'];
    case 'not-saving':
      return ['this game saves nothing', 'Start it without --no-save or --seed.'];
  }
}

export function historyProblemText(problem: HistoryProblem): string {
  if (problem.kind === 'skipped') return skippedText(problem.skipped) ?? '';
  if (problem.kind === 'misplaced')
    return `XDG_DATA_HOME is a relative path, so it is ignored. Nothing is lost: to keep your play, add ${printable(problem.ignoredFile)} to the end of ${printable(problem.file)}`;
  const [cause, cure] = causeAndCure(problem.obstacle).map(printable);
  switch (problem.kind) {
    case 'unwritable':
      return `Warning: cannot save (${cause}), but play goes on. ${cure}`;
    case 'unreadable':
      return `Cannot read the history (${cause}). ${cure}`;
    case 'unchanged':
      return `Nothing was changed (${cause}). ${cure}`;
  }
}

/** The full screen would cut a longer name short. Only a link to a history with a long name leads to one. */
const LONGEST_MARKER_NAME = 64;

function markerText(path: string): string {
  const name = printable(path.replace(/^.*[/\\]/s, ''));
  return widthOf(name) <= LONGEST_MARKER_NAME
    ? name
    : `the file ending in ${name.split('.').slice(-2).join('.')}`;
}

/**
 * The full screen has no room for a path, and a marker's name that is cut short would seem to be the history's, so the
 * name begins a row. If reading or saving failed, the whole text is printed when the player quits.
 */
export function briefProblemText(problem: HistoryProblem): string {
  if (!('obstacle' in problem)) return historyProblemText(problem);
  const [cause] = causeAndCure(problem.obstacle).map(printable);
  if (problem.obstacle.kind === 'open-elsewhere')
    return `Nothing was changed (another game is open). Quit it. If there is none, delete this beside the history:\n${markerText(problem.obstacle.marker)}`;
  if (problem.kind === 'unchanged') return historyProblemText(problem);
  const what = problem.kind === 'unwritable' ? 'Warning: cannot save' : 'Cannot read the history';
  return `${what} (${cause}). Quit to see the cure.`;
}
