import * as read from '../fields.js';
import type {OldRecord} from './old-format.js';

// The importer saves these notes in the current format, for later starts to read.

/** Holds the par of an imported win. */
export interface ParNote {
  readonly kind: 'par';
  readonly of: string;
  readonly par: number;
}

/**
 * A throw that contradicts its match is left as it is. Once the rest of the match has been renamed or removed it would
 * contradict nothing, so this note keeps it from being accepted.
 */
export interface Rejection {
  readonly kind: 'rejected';
  readonly of: string;
}

export type ImportNote = ParNote | Rejection;

export function parNoteIn(saved: read.Fields): ParNote {
  return {kind: 'par', of: read.text(saved.of), par: read.whole(saved.par)};
}

export function rejectionIn(saved: read.Fields): Rejection {
  return {kind: 'rejected', of: read.text(saved.of)};
}

/** Another machine may have accepted a throw and settled it. A note about the unsettled copy must not hide that one. */
export function rejectionOf({id, settled}: Pick<OldRecord, 'id' | 'settled'>): Rejection {
  return {kind: 'rejected', of: settled ? `${id}+settled` : id};
}
