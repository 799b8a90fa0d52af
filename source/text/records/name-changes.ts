import type {NameChange} from '../../engine/records/name-change.js';
import {counted} from '../words.js';

/** The player is asked to confirm only a removal, or a rename that joins two players. */
export function changeQuestion(change: NameChange): [question: string, consequences: string] {
  return change.kind === 'remove'
    ? [
        `Remove ${change.name} and erase their scores and history?`,
        'Anyone who played them keeps those wins and losses. This cannot be undone.',
      ]
    : [
        `${change.to} already plays here. Make ${change.name} and ${change.to} one player?`,
        'Matches between the two will no longer count. Where both have finished the same board, only the earlier result counts. This cannot be undone.',
      ];
}

export function changeReport(change: NameChange, kept: number): string {
  const done =
    change.kind === 'remove' ? `${change.name} has been removed.` : `${change.name} is now ${change.to}.`;
  if (kept === 0) return done;
  return `${done} ${counted(kept, 'unreadable line')} ${kept === 1 ? 'was' : 'were'} kept, and may still hold the name.`;
}

export const NOTHING_CHANGED = 'Nothing was changed.';

export const PLAYER_COMMANDS = 'Type a name, rename OLD to NEW, or remove NAME.';
