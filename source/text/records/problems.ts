import {printable} from '../../engine/input/plain-text.js';
import type {HistoryProblem, Skipped} from '../../engine/records/history.js';
import {counted, listed} from '../words.js';

export const READING = 'Reading the history...';

export function skippedText({damaged, newer, misencoded}: Skipped): string | undefined {
  const kinds = [
    ...(damaged > 0 ? [counted(damaged, 'damaged line')] : []),
    ...(newer > 0 ? [`${counted(newer, 'record')} from a newer version`] : []),
    ...(misencoded > 0 ? [`${counted(misencoded, 'line')} not saved as UTF-8`] : []),
  ];
  return kinds.length === 0 ? undefined : `History: skipped ${listed(kinds, 'and')}, left in place.`;
}

export function historyProblemText(problem: HistoryProblem): string {
  if (problem.kind === 'skipped') return skippedText(problem.skipped) ?? '';
  const file = printable(problem.file);
  switch (problem.kind) {
    case 'unwritable':
      return `Warning: cannot save (${problem.cause}), but play goes on. History file: ${file}`;
    case 'unreadable':
      return `Cannot read the history (${printable(problem.cause)}): ${file}`;
    case 'misplaced':
      return `XDG_DATA_HOME is a relative path, so it is ignored. Nothing is lost: to keep your play, add ${printable(problem.ignoredFile)} to the end of ${file}`;
    case 'oversized':
      return `The history is too large to read (limit ${problem.limit / 2 ** 20} MiB). Play and saving go on. To start afresh, move ${file}`;
  }
}
