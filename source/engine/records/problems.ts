/** Counts the lines of the file that could not be read, by cause. */
export interface Skipped {
  damaged: number;
  newer: number;
  misencoded: number;
}

export const noneSkipped = (): Skipped => ({damaged: 0, newer: 0, misencoded: 0});

export function totalSkipped({damaged, newer, misencoded}: Skipped): number {
  return damaged + newer + misencoded;
}

/** An obstacle is what keeps the history from being read or written. Each kind has its own cure. */
export type Obstacle =
  /** The path is that of the thing in the way, which may be a folder above the file. */
  | {readonly kind: 'not-a-folder' | 'not-a-file' | 'foreign' | 'forbidden'; readonly path: string}
  | {readonly kind: 'full' | 'other'; readonly path: string; readonly cause: string}
  | {readonly kind: 'oversized'; readonly path: string; readonly limit: number}
  | {readonly kind: 'open-elsewhere'; readonly pid: number; readonly marker: string}
  | {readonly kind: 'no-home-folder' | 'not-saving' | 'disturbed' | 'in-use' | 'mounted'};

/** None of these problems with the saved history stops play. `unchanged` is a rename or removal that was refused. */
export type HistoryProblem =
  | {readonly kind: 'unwritable' | 'unreadable' | 'unchanged'; readonly obstacle: Obstacle}
  | {readonly kind: 'misplaced'; readonly file: string; readonly ignoredFile: string}
  | {readonly kind: 'skipped'; readonly skipped: Skipped};
