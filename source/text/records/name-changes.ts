import type {NameChange} from '../../engine/records/entry.js';

/** The player is asked to confirm only a removal, or a rename that joins two players. */
export function changeQuestion(change: NameChange): string {
  return change.kind === 'remove'
    ? `Remove ${change.name} from every list, board and statistic? Friends keep their own results. This cannot be undone.`
    : `${change.to} already plays here. Join all of ${change.name}'s play to theirs, less any matches between them? This cannot be undone.`;
}

export function changeReport(change: NameChange): string {
  return change.kind === 'remove'
    ? `${change.name} has been removed.`
    : `${change.name} is now ${change.to}.`;
}

export const NOTHING_CHANGED = 'Nothing was changed.';

export function changedElsewhereText(change: NameChange): string {
  return `In another window: ${changeReport(change)}`;
}

export const PLAYER_COMMANDS = 'Type a name, rename OLD to NEW, or remove NAME.';
